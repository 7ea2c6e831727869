### The board in words, mostly for screen readers, and the solver's verdicts on moves. A cell's name, such as C4, is
### the same in every language.

## A cell's label: its name, then what it shows. $cell is a name, or a run of cells ("A1 to D1"), so choose words
## that need not agree with it in number. Keep the name first. These are heard very often: keep them short.

# Not opened yet.
cell-covered = { $cell }, covered
cell-flagged = { $cell }, flagged
# Open, with no mine next to it.
cell-empty = { $cell }, empty
# Open, with $number mines next to it.
cell-number = { $cell }, { $number }
cell-found = { $cell }, mine, shown by a hint
cell-mine = { $cell }, mine
cell-exploded = { $cell }, exploded mine
# A flag where there was no mine, shown after a loss.
cell-wrong-flag = { $cell }, wrong flag
# Neighbouring cells of a row that show the same.
cell-run = { $first } to { $last }

## Added to a cell's label, after a comma.

# A special cell, which shows all its neighbours once it is open. "A hint" here and above is such a tile.
cell-hint-tile = hint tile
cell-hinted = shown by a hint
cell-start = start here
cell-question = question mark
# A number with more flags around it than it counts.
cell-overflagged = too many flags
# The chance that it is a mine.
cell-risk = { $risk }% risk

## Read out on request. $cells is a list of labels: "A1, empty; B1, 2".

speech-row = Row { $row }: { $cells }.
speech-neighbours = Around { $cell }: { $cells }.
# The count is below zero when there are more flags than mines.
speech-mines-left =
    { $count ->
        [-1] { $count } mines left.
        [one] { $count } mine left.
       *[other] { $count } mines left.
    }
# The time played so far. It may have a decimal: 12.3.
speech-time =
    { $seconds ->
        [one] { $seconds } second.
       *[other] { $seconds } seconds.
    }
# $cells is a list of speech-risk.
speech-safest = Safest: { $cells }.
# A cell, and the chance that it is a mine.
speech-risk = { $cell }, { $risk }%
# "Odds" is the button that shows each cell's chance of being a mine.
speech-safest-needs-odds = Turn Odds on to hear the safest cells.

## Announced after a move. $label is a cell's label: "C4, 2" or "C4, flagged".

speech-lost = Mine at { $cell }. Game Over: Loss.
speech-won = Victory. Every safe cell is open.
speech-nothing-changed = { $cell }: nothing changed.
speech-cell = { $label }.
# A flag was put or taken away. $count mines are left to flag.
speech-flagged =
    { $count ->
       *[other] { $label }. { $count } left.
    }
speech-opened =
    { $count ->
       *[other] { $label }. { $count } cells opened.
    }
# A number opens its neighbours (a chord) only with exactly that many flags around it.
speech-too-few-flags =
    { $count ->
        [one] { $cell } needs { $count } more flag before it can open its neighbours.
       *[other] { $cell } needs { $count } more flags before it can open its neighbours.
    }
speech-too-many-flags =
    { $count ->
        [one] { $cell } has { $count } flag too many.
       *[other] { $cell } has { $count } flags too many.
    }

## Other announcements

speech-undone = Move undone.
speech-nothing-to-undo = There is no move to undo.
speech-new-game = New game.
# The player has put a question mark on the cell.
speech-question = { $cell }, question mark.
speech-paused = Paused.
speech-resumed = The game goes on.
speech-cannot-pause = Only a practice game that is under way can be paused.

## Verdicts on a move, after a loss and in the review. A guess is forced when no cell could be proven safe, and
## avoidable when one could. $lost is whether the move hit a mine, $risk its chance of doing so, and $best and $safe
## are other cells.

verdict-start = The first cell is always safe.
verdict-proven = Proven safe.
# A sentence about a better guess follows it.
verdict-forced =
    { $lost ->
        [yes] Bad luck: a forced guess at { $risk }% risk.
       *[no] A forced guess at { $risk }% risk.
    }
verdict-forced-best =
    { $lost ->
        [yes] Bad luck: a forced guess at { $risk }% risk, and the best there was.
       *[no] A forced guess at { $risk }% risk, and the best there was.
    }
# "Looks", here and below: the solver has estimated it, and is not certain.
verdict-forced-looks-best =
    { $lost ->
        [yes] Bad luck: a forced guess at { $risk }% risk, and it looks as good as any.
       *[no] A forced guess at { $risk }% risk, and it looks as good as any.
    }
verdict-forced-worse =
    { $lost ->
        [yes] Bad luck: a forced guess at { $risk }% risk, though { $best } was better.
       *[no] A forced guess at { $risk }% risk, though { $best } was better.
    }
verdict-forced-looks-worse =
    { $lost ->
        [yes] Bad luck: a forced guess at { $risk }% risk, though { $best } looks better.
       *[no] A forced guess at { $risk }% risk, though { $best } looks better.
    }
# $least is the risk of $best.
verdict-forced-riskier =
    { $lost ->
        [yes] Bad luck: a forced guess at { $risk }% risk, though { $best } had only { $least }%.
       *[no] A forced guess at { $risk }% risk, though { $best } had only { $least }%.
    }
verdict-forced-unproven =
    { $lost ->
        [yes] Bad luck: a forced guess at { $risk }% risk, with no cell proven safe.
       *[no] A forced guess at { $risk }% risk, with no cell proven safe.
    }
verdict-certain-mine = A mistake: that had to be a mine, while { $safe } was safe.
verdict-avoidable =
    { $lost ->
        [yes] A mistake: an avoidable guess at { $risk }% risk, while { $safe } was safe.
       *[no] An avoidable guess at { $risk }% risk, while { $safe } was safe.
    }
verdict-proven-mine =
    { $lost ->
        [yes] A mistake: an avoidable guess, as the numbers proved a mine there.
       *[no] An avoidable guess, as the numbers proved a mine there.
    }
verdict-unknown = The solver gave up on the move at { $cell }.
