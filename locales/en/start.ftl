### The start screen: the dialog in which the player chooses a new game or continues an old one.

## Options. Two or three choices stand side by side on a phone, so keep them short.

# Spoken name of the switch between Practice and Ranked.
start-mode = Mode
# A noun: the mode with hints and undo, which counts for no leaderboard.
start-practice = Practice
# The mode that counts for the leaderboards.
start-ranked = Ranked
start-ranked-note = The server times a ranked game, for the leaderboards. It has no hints or undo.
# A checkbox: the board can be cleared by logic alone.
start-no-guessing = No guessing
# The hardest reasoning that the board may need. The next three are its choices.
start-hardest-logic = Hardest logic
# A clue is a number on the board.
start-logic-basic = One clue
start-logic-pairs = Two clues
# Reasoning from many clues at once.
start-logic-deep = Deep
# A checkbox: the board is sure to need the chosen reasoning. Such a game is not ranked.
start-needs-logic = Always needs that logic (practice)
# Special cells. Once one is open, it shows what all its neighbours are.
start-hint-tiles = Hint tiles
# Follows "Hint tiles", after a space.
start-hint-tiles-note = (they show their neighbours)
# Only on boards of hexagons.
start-hint-tiles-hex = On hex
start-hint-tiles-always = Always
start-hint-tiles-never = Never

## Boards

# A heading over the boards of square cells.
start-squares = Squares
start-hexagons = Hexagons
# A heading over boards that are made to fill the player's screen.
start-fit = Fit the screen
# The same while Ranked is chosen, since these boards cannot be ranked.
start-fit-practice = Fit the screen, as practice
# In small type under a board's name, three side by side on a phone.
start-card-square = { $columns }×{ $rows }, { $mines } mines
start-card-hex = { $cells } cells, { $mines } mines
# Unfolds the rarer options.
start-more = Custom board and hint tiles
# A heading over the fields for a board of the player's own size.
start-custom = Custom
start-custom-practice = Custom, as practice
# A button: starts that board.
start-play-custom = Play custom
# A button: starts a game of the last one's size, with the options as they are now.
start-same-board = Same board, these options

## Today's two boards, which are the same for everyone

# Two buttons, side by side.
start-daily-squares = Daily squares
start-daily-hexagons = Daily hexagons
# Until the next daily boards. $wait is such as "3 h 20 min".
start-daily-next = Next in { $wait }
start-daily-streak = { $days }-day streak · Next in { $wait }
# "They" are the daily boards.
start-daily-unreachable = They need a connection.
# This and the next five stand in small type under a daily board's name.
start-daily-offline = Offline
start-daily-unplayed = Not played yet
start-daily-playing = Under way
start-daily-won = Cleared in { $seconds } s
# Past tense: the player did.
start-daily-lost = Hit a mine
start-daily-abandoned = Given up

## Unfinished games

start-unfinished = Unfinished games
# Once the list is longer than $games, games that have barely begun are dropped from it.
start-unfinished-limit = Past { $games } games, those of under { $moves } moves make room for new ones.
start-unfinished-ranked-note = Discarding a ranked game counts as a loss. So does leaving it for a day.
# The title of a game on the daily board of squares.
start-unfinished-daily-square = Daily square
start-unfinished-daily-hex = Daily hex
# This and the next two are buttons in the row of a game. Keep them short.
start-continue = Continue
start-discard = Discard
# Brings a discarded game back.
start-undo-discard = Undo

## In small type under an unfinished game's title

# $moves is such as "12 moves". $time is such as "40 s", or else start-progress-ranked.
start-progress = { $moves } · { $time }
# The same, after how much of the board is open.
start-progress-opened = { $percent }% · { $moves } · { $time }
# A label: it is a ranked game.
start-progress-ranked = ranked
# A friend's board, sent with their time.
start-progress-challenge = A challenge · { $seconds } s to beat
# The game has expired, or the player has signed out.
start-progress-refused = Expired, or signed out
start-discarded = Discarded
# While the server is told.
start-giving-up = Giving it up…
# The server did not answer.
start-no-answer = No answer: try again
start-given-up = Given up: it counts as a loss
start-discarded-unopened = Discarded: no cell was open, so it does not count
start-discarded-ended = Discarded: it had ended already
# "Here" is in this browser.
start-discarded-here = Discarded here only: it has expired, or you have signed out
