### Why a file, a link or pasted text of another Minesweeper program cannot be read or written. On the page these
### follow "That did not open.", so "it" is whatever the player gave. EVF, RMV and the like are kinds of file.

## Reading

file-empty = There is nothing in it.
file-too-large = It is larger than the limit of { $megabytes } MB.
file-too-long =
    { $count ->
       *[other] The replay has more than the limit of { $count } clicks.
    }
file-foreign = This is not a Minesweeper replay, board, position or link of any kind that can be read here.
# Its end is missing.
file-cut-short = It is cut short.
# $board is notation such as 300x2/10. A sentence that gives the reason follows.
file-unplayable-board = Its board is { $board }, which cannot be played here.
# $tiling is a pattern of cells as Simon Tatham's Mines names it, such as t2 (Honeycomb).
file-other-tiling = This game ID is for the tiling { $tiling }. Only plain squares can be read here.
# $line and $column are a place in the text, not on a board.
file-bad-json = It is damaged: its JSON has a fault at line { $line }, column { $column }.
file-utf-16 = It is in UTF-16. Save it as UTF-8.
file-several-boards = It holds several boards. Give one at a time.
# Keep "10 mines" in English: it is what the program reads.
file-no-total = A position needs its total of mines. Add a line such as: 10 mines
# A seed is the number from which another program deals a random board.
file-link-has-seed = A link with a seed does not say where the mines are.
file-link-has-no-board = This link does not say which board it is for.
# Mines is the name of Simon Tatham's game, whose menu calls this ID "Specific".
file-id-has-no-mines = This game ID has no mines yet. Open a cell in Mines, and then copy its specific ID.
file-replay-set = It is a set of replays (EVFS). Save one of them as an EVF, and open that.
file-later-rmv = It is an RMV replay of a later version than 2.

## Other rules

# $which is one of the clauses in this group.
file-other-rules = The game was played by other rules: { $which }.
file-rules-spreading = its chords or flags spread by themselves
# Marathon is the name of a mode in another program.
file-rules-marathon = it is a marathon
file-rules-cheat = a cheat was on

## Damage

# $how is one of the clauses in this group, which have no full stop of their own.
file-damaged = It is damaged: { $how }.
# $cell is a cell's name, such as C4.
file-doubled-mine = it has two mines at { $cell }
file-number-over-8 = the number at { $cell } is over 8
# $said and $found are both numbers of mines.
file-wrong-total =
    { $said ->
       *[other] it says that it has { $said } mines, and has { $found }
    }
# $said and $found are both sizes, such as 9x9.
file-wrong-size = it says that it is { $said }, and its rows are { $found }
file-too-many-rows =
    { $count ->
       *[other] it has more than the { $count } rows that it says
    }
file-missing-number =
    { $of ->
        [columns] it does not give its number of columns
        [rows] it does not give its number of rows
       *[mines] it does not give its number of mines
    }
# $line is the number of a line of the text.
file-bad-row =
    { $count ->
       *[other] line { $line } is not a row of { $count } cells
    }
# An event is a recorded movement or click of the mouse. $example is such a line: 1.250 lc 3 1 (40 8).
file-bad-event = line { $line } is not an event such as { $example }
# $code is the number by which the file names the kind.
file-unknown-event = it has an event of the unknown kind { $code }
# $keyword is a keyword of the file, such as width.
file-not-whole-number = its { $keyword } is not a whole number
file-mine-off-board = a mine lies off the board
file-too-many-cells = it has more cells than its board
file-two-totals = it gives two totals of mines
# The start is the cell that is opened first.
file-bad-start = its start is not a cell
file-bad-position-character = its position has a character that means nothing
file-bad-link-character = it has a character that is neither a letter nor a digit
# b is the name of a part of the link.
file-bad-pttacg-size = its b is not a board's size
# m is the name of a part of the link. Keep the Latin letters.
file-bad-pttacg-mines = its m has a character other than 0 to 9 and a to v
file-bad-unplaced-mines = what follows its + is not a number of mines
file-bad-hexadecimal = its mines are not hexadecimal
# A layout says where the mines are, and a position what the player sees.
file-mixed-array = it has both a layout's -1 and a position's numbers over 8
file-no-cell-size = its cells have no size
# Minesweeper Clone is the name of a program.
file-unknown-mvf = it is of no known version of Minesweeper Clone
# Keep Width and Height: they are keywords of the file.
file-no-size = it does not give both a Width and a Height

## Writing

file-game-has-no-mines = The game has no mines yet.
file-board-is-no-replay = A board has no moves, so it is no replay.
file-position-has-no-mines = A position does not say where its mines are.
file-no-hexagons = Other programs have no hexagons.
