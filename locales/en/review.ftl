### The review of a finished game: stepping through its moves, its timeline and figures, and replays.

## The controls

# A noun: the name of the screen, for screen readers.
review-title = Review
# A noun, for screen readers: the slider that chooses which move is shown.
review-scrubber = Move
review-previous-move = Previous move
review-next-move = Next move
# A verb: plays the game back like a film. A narrow button.
review-watch = Watch
# For screen readers: the name of the row of speeds.
review-speed = Speed
review-speed-half = ½×
# $factor is 1, 2 or 4.
review-speed-times = { $factor }×
# A narrow button, and the title of the dialog that it opens.
review-details = Details
# This and the next two share one row on a phone. It plays on from the position that is shown.
review-try-from-here = Try from here
# Asks why a cell is safe, a mine or a risk.
review-why = Why?
# Leaves the review.
review-done = Done
# A link to the lesson on the reasoning that was just shown.
review-lesson = Lesson
# Goes to the next step of a proof.
review-next-step = Next step
# Beside a progress bar.
review-judging = Judging the moves…

## What the player did, under the board. The verdict on the move follows as a sentence of its own.
## $step is the move's number, $last the number of moves, and $cell a cell's name, such as C4.

review-before-first-move = Before the first move.
review-after-move =
    { $action ->
        [flag] Move { $step } of { $last }: flag on { $cell }.
        [unflag] Move { $step } of { $last }: took the flag off { $cell }.
        [failed-flag] Move { $step } of { $last }: tried to flag { $cell }.
        [chord] Move { $step } of { $last }: chord on { $cell }.
       *[open] Move { $step } of { $last }: opened { $cell }.
    }
# The board shows the position just before the move, so that a better move can be marked on it.
review-just-before-move =
    { $action ->
        [flag] Move { $step } of { $last }, just before: flag on { $cell }.
        [unflag] Move { $step } of { $last }, just before: took the flag off { $cell }.
        [failed-flag] Move { $step } of { $last }, just before: tried to flag { $cell }.
        [chord] Move { $step } of { $last }, just before: chord on { $cell }.
       *[open] Move { $step } of { $last }, just before: opened { $cell }.
    }

## Details

review-analyse-position = Analyse this position
review-played-by = Played by { $player }
# $format is a kind of file: EVF or RAWVF.
review-save-as = Save as { $format }
# Saves a file with the mines and without the moves.
review-save-board = Save the board

## The timeline: a chart of the 3BV cleared against time, over three rows of marks

# For screen readers: what the chart shows. $seconds is a figure such as 12.5.
review-chart = { $cleared } of { $total } 3BV cleared in { $seconds } s
# The top of the chart's axis.
review-chart-top = { $total } 3BV
# The names of the three rows, each one short word. A pause is time spent without a move.
review-row-pauses = Pauses
# Moves that achieved nothing.
review-row-wasted = Wasted
review-row-guesses = Guesses
# The labels of the marks. $step is a move's number, and $seconds a figure such as 7.8.
review-pause = A pause of { $seconds } s after move { $step }
# [1] is exactly one move. Add your language's plural forms for the other counts.
review-wasted-moves =
    { $count ->
        [1] A wasted move, move { $step }
       *[other] { $count } wasted moves, from move { $step }
    }
# [1] is exactly one guess. Add your language's plural forms for the other counts.
review-guesses =
    { $count ->
        [1] A guess, move { $step }
       *[other] { $count } guesses, from move { $step }
    }

## The figures that speed players compare, each a name and a line that explains it

# A term of speed players, the same in every language.
review-figure-bbbv = 3BV
review-figure-bbbv-meaning = The fewest opens that clear the board. A loss shows how many were done.
review-figure-rate = 3BV/s
review-figure-rate-meaning = 3BV cleared per second.
# Clicks of the left mouse button.
review-figure-left = Left
review-figure-left-meaning = Clicks or taps to open a cell.
# Clicks of the right mouse button. "Those" here and below are the clicks or taps of the line before.
review-figure-right = Right
review-figure-right-meaning = Those to place a flag or take one off.
review-figure-chords = Chords
review-figure-chords-meaning = Those on a number, to open around it.
review-figure-openings = Openings
review-figure-openings-meaning = Areas of blank cells, which open at one click.
# A term of speed players, the same in every language. "About" means roughly.
review-figure-zini = ZiNi
review-figure-zini-meaning = About the fewest clicks that clear the board with flags and chords.
# Index of efficiency: a term of speed players, the same in every language.
review-figure-ioe = IOE
review-figure-ioe-meaning = 3BV cleared per click, which as a percentage is efficiency.
review-figure-correctness = Correctness
review-figure-correctness-meaning = The share of clicks that opened something or first flagged a mine.
review-figure-projected = Projected time
review-figure-projected-meaning = What the whole board would have taken at this pace.
# The 3BV of a lost game: how much was cleared, out of the board's.
review-bbbv-part = { $cleared }/{ $total }

## Replays

review-loading-replay = Loading the replay…
# The title over each of the next four.
review-no-replay = No replay
review-replay-not-kept = This browser has no replay of that game. It keeps only its own, and only the latest.
review-replay-file-gone = A replay from a file stays only in the tab that opened it, and a very long one only until a reload. Open the file again.
review-replay-offline = Replays need a connection.
review-replay-unfinished = That game is still being played.
# In place of the name of a player who has no account.
review-guest = A guest
# After the player's name. $board is such as Expert, and $seconds such as 95.120.
review-board-and-time = { $board } · { $seconds } s
review-back-to-race = Back to the race
# An administrator's buttons, which take a game off the leaderboards and return it.
review-remove-score = Remove score
review-restore-score = Put score back
