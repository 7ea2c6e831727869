### The screen with the board: its counters and buttons, its messages, and the result of a game.

## The state of the game

status-playing = Playing
status-won = Victory
status-lost = Game Over: Loss

## What a site does not offer

game-replay-sealed = This replay is hidden while others can still play its layout: until a race's round ends, or a daily board's day.
game-no-races = This site has no races.
game-no-ranked = This site has no ranked play.

## The time until the next daily board, in short units. A no-break space stands before each unit.

game-wait-minutes = { $minutes } min
game-wait-hours = { $hours } h { $minutes } min

## The status bar. All but status-moves are only for screen readers.

# The mines that are left to flag.
status-mines = Mines
# The time played.
status-time = Time
status-label = Status
# Shown before the count of moves, in little room: "Moves 12". Also a label in the result.
status-moves = Moves
# Seconds, as one or two small letters after a large figure.
status-seconds-unit = s

## The screen

# The name of the game, as a heading for screen readers.
game-heading = Minesweeper
# The button with the face.
game-new = New game
# The name of the board, for screen readers.
game-minefield = Minefield
# The name of the daily board, where another would be "Expert".
game-daily-title = Daily
# A button that leaves the review.
game-leave-review = Done
# Stands in the board's place.
game-paused = Paused
# A button that ends the pause.
game-continue = Continue
# A link for a newcomer, in little room.
game-tutorial-offer = New? Learn to play
game-tutorial-dismiss = No tutorial, thanks

## The buttons under the board. Seven stand side by side on a phone, so each has room for about seven Latin letters.

game-undo = Undo
# For screen readers, the name of the switch between game-open and game-flag. It may be longer.
game-tap-switch = A tap will
# A verb: open a cell.
game-open = Open
# A verb: put a flag on a cell.
game-flag = Flag
game-hint = Hint
# Asks why a cell is safe or a mine.
game-why = Why?
# Shows each cell's chance of being a mine.
game-odds = Odds
game-pause = Pause

## The one message beside the board, which has two short lines on a phone. A ranked game is refereed by the server
## and listed in Scores; any other is practice. A layout is where the mines of a board lie.

game-intro = Open every safe cell. A number counts the mines that touch it.
game-intro-mouse = Right-click to flag a mine.
game-intro-touch = Hold a cell to flag it.
# "Hint" is the button game-hint.
game-hint-has-more = Press Hint again for more.
# A link to the lesson on the pattern of a hint.
game-hint-lesson = Lesson
# A no-guess board can be cleared by logic alone.
game-slow-deal = Looking for a no-guess board…
game-slow-hint = Looking for a hint…
game-slow-odds = Working out the odds…
# A challenge is a friend's layout, with their time to beat.
game-challenge-waiting = The challenge is waiting.
game-left-unfinished = You left a game unfinished.
# "A larger one" is a larger board.
game-deal-too-easy = No layout of this board was found that needs logic that hard. A larger one may have it.
# The search for a no-guess board.
game-deal-cancelled = The search was cancelled.
game-next-is-ranked = This game is practice. The next is ranked.
game-next-is-practice = This game is ranked. The next is practice.
game-next-differs = Your change applies to the next game.
# A streak is a run of days on which the daily board was won.
game-daily-late = This board’s day is over. A win keeps your streak, but sets no score.
game-unsaved = This browser’s storage is full or blocked, so closing the tab will lose the game.
game-daily-own-layout = Today’s board, in your own layout. Your first attempt counts.
game-daily-shared-layout = Today’s board: begin on the marked cell. Your first attempt counts.
# "Set": fixed beforehand, as by a link. "Best": a personal record.
game-known-layout = This is a set layout, played as practice: it sets no best.
# Only so many games are kept. A move in this one will discard the game with the fewest moves.
game-library-full =
    { $games ->
       *[other] { $games } games are unfinished.
    } { $moves ->
        [one] A move drops the shortest, of { $moves } move.
       *[other] A move drops the shortest, of { $moves } moves.
    }
game-challenge = A challenge: clear this board in under { $seconds } s.
game-why-choose = Choose a covered cell to see why it is safe, a mine or a risk.
game-hint-first = Open any cell: the first one is always safe.
game-hint-start = Begin on the marked cell, { $cell }: it is safe.
game-daily-new-day = A new day has begun, and this is its board. Begin on the marked cell.

## Buttons beside that message

# After game-challenge-waiting or game-left-unfinished.
game-go-back-to-it = Go back to it
game-go-back = Back to the unfinished game
# The next game.
game-start-next = Start the next
game-switch-to-practice = Switch to practice
# Settles for a board that may need a guess.
game-allow-guesses = Allow guesses
game-allow-easier = Allow an easier board
# Of a proof.
game-next-step = Next step

## A part of the program that did not arrive

unloaded-review = The review could not be loaded. Your game is safe.
unloaded-result = The result could not be loaded. Your game is safe.
unloaded-speed-panel = The speed panel could not be loaded. Your game is safe.
unloaded-ranked = Ranked play could not be loaded. Your game is safe.
# Progress is the history of the player's games. result-long-backlog follows.
unloaded-history = Progress could not be loaded.

## Ranked games, which the server referees

ranked-gone = That ranked game has expired or was given up, or you have signed out. Here is a new one.
ranked-overtaken = The game had moved on in another tab or on another device, so a move of yours was not played.
ranked-too-early = The server had yet to say how this game stands, so a move of yours was not played.
# A sentence with the reason follows.
ranked-reconnecting = Reconnecting…
ranked-needs-connection = Ranked games need a connection.

## Links in the result of a ranked game. $rank is a place on the leaderboard, and "Scores" is the page place-scores.

# A guest has won, and gets the place by making an account.
ranked-sign-up-for-rank = Pick a name for rank { $rank }
ranked-sign-in-for-rank = Sign in for rank { $rank }
ranked-sign-up = Pick a name to be ranked
ranked-sign-in = Sign in to be ranked
ranked-rank = Rank { $rank } in Scores
# The game is not listed, but this would be its place.
ranked-would-rank = Would rank { $rank } in Scores
# A noun: the recording of the game.
ranked-replay = Replay

## The result of a game. $seconds, $target and $gap are times, such as 12.345.

# The name of the panel, for screen readers.
result-label = Result
result-ranked-win = A ranked win!
result-won = You cleared the board!
result-lost = You hit a mine.
# After a loss on a daily board that others are still playing. "Everywhere" is in every time zone.
result-sealed-everywhere = The other mines show once this day is over everywhere.
# Both the best time and the fewest moves.
result-new-bests = New personal best
result-new-best-time = New best time
result-new-fewest-moves = New fewest moves
# $best, here and in the next two, is result-best-figures or result-no-best.
result-best = Personal best: { $best }
result-best-too-easy = Personal best: { $best } (this layout was too easy to set one)
# The player had help, or knew the layout.
result-best-not-set = Personal best: { $best } (this game sets none)
result-best-figures =
    { $moves ->
        [one] { $seconds } s, { $moves } move
       *[other] { $seconds } s, { $moves } moves
    }
result-no-best = none yet
# $target is a friend's time on the same layout.
result-challenge-ahead = You beat { $target } s, by { $gap } s.
result-challenge-behind = To beat: { $target } s. You were { $gap } s behind.
result-challenge-tie = A dead heat with { $target } s.
result-challenge-lost = To beat: { $target } s.
# It follows a sentence on why the history cannot be stored. "It" is the history.
result-long-backlog = So many games are waiting for it that the oldest will soon be dropped.

## The figures of a result, four side by side on a phone. 3BV is the fewest clicks that clear a board, and is not
## translated.

# The share of the safe cells that were opened.
result-cleared = Cleared
result-bbbv = 3BV
# 3BV per second.
result-rate = 3BV/s
# 3BV per click, as a percentage.
result-efficiency = Efficiency
# How much of the 3BV was done before a loss.
result-bbbv-part = { $cleared }/{ $total }
# For screen readers, the name of a button with a question mark.
result-more-figures = More figures, and what they mean
# The title of the dialog that it opens: statistics.
result-figures = Figures

## The buttons of a result. With game-undo, five stand side by side on a phone.

# Goes through the game move by move.
result-review = Review
# Plays the same layout again.
result-retry = Retry
# A verb.
result-share = Share
# Starts a new game.
result-play-again = Play again
result-go-back = Back to my game

## Sharing a result

result-copied = Copied
# Before the text, if the browser would not copy it.
result-copy-this = Copy this
# For screen readers, the name of the box with the text.
result-share-field = To share
# This and the next three are short lines of a daily result, to send to friends. $site is the site's name.
result-daily-title = { $site } daily · { $date }
# The shape is that of the board's cells.
result-daily-won =
    { $shape ->
        [hex] Hexagons cleared in { $seconds } s
       *[square] Squares cleared in { $seconds } s
    }
# $cleared is how much of the board was done by then.
result-daily-lost =
    { $shape ->
        [hex] Hexagons: hit a mine at { $cleared }%
       *[square] Squares: hit a mine at { $cleared }%
    }
# Days in a row with a daily board cleared: 2 or more.
result-daily-streak = 🔥 { $days }-day streak

## The speed panel, a narrow column of live figures. A sitting is the games played since the tab was opened.

speed-label = Speed
speed-clicks = Clicks
# The time that the game will take at this pace.
speed-projected = Projected
# A figure of a game that is not over.
speed-estimate = ≈{ $figure }
# Counts of games.
speed-tally =
    { $won ->
       *[other] This sitting: { $won } won of { $played }
    }
# The name of the table of games, for screen readers.
speed-sitting = This sitting
speed-board = Board
# Efficiency, in about four letters.
speed-efficiency = Eff.
# After the name of a board: how that game ended.
speed-won = won
speed-lost = lost

## The form for a custom board

# The name of the form, for screen readers.
custom-label = Custom
custom-shape = Shape
custom-squares = Squares
custom-hexagons = Hexagons
# Of a board of hexagons, in cells.
custom-radius = Radius
custom-columns = Columns
custom-rows = Rows
# How many mines.
custom-mines = Mines
custom-density =
    { $cells ->
       *[other] { $cells } cells, { $percent }% of them mines.
    }
# A box is a field of the form.
custom-needs-numbers = Each box needs a whole number.

## How hard a board that fills the screen is

custom-fit-easy = Easy
custom-fit-medium = Medium
custom-fit-hard = Hard

## A link to a game that cannot be followed. min_logic, no_guess, square and hex are parts of the link, and are not
## translated.

# The title over one of the others.
link-broken = This link does not work
# $name is a part of the link, such as hint_tiles.
link-bad-switch = The value of { $name } must be 1 or 0.
link-bad-daily = The daily board is square or hex.
link-no-board = This link does not say which board it is for.
link-no-mines = This link does not say where the mines are.
link-bad-time = The time to beat must be a whole number of milliseconds.
link-bad-levels = The level of min_logic cannot be above that of no_guess.
# A seed is the number from which a random layout is made.
link-bad-seed = The seed must be a whole number.
link-not-rankable = Only the preset boards can be ranked, and never with a seed or min_logic.
