### What the commands `minesweeper play` and `minesweeper solve` print in a terminal.

## Playing

# What the player types is not translated: C4, 3,4, f C4, c C4, hint, help and quit. To chord is to open all around a
# number that has its flags.
command-help = Type a cell to open it (C4 or 3,4), f C4 to flag, c C4 to chord, hint, help or quit.
# Followed by command-help.
command-not-a-move = That is not a move.
# "It" is the line that was typed.
command-move-too-long = That is not a move: it is longer than the limit of { $mebibytes } MiB.
# The hint before the first move.
command-open-any = Open any cell: the first one is always safe.
# Under the board: the mines left to flag, the moves made, and one word for how the game stands. Two spaces part them.
command-counters = Mines: { $mines }  Moves: { $moves }  { $status }
# After a game. 3BV is the least number of clicks that the board needs, of which $cleared were done. It and 3BV/s are
# not translated.
command-figures = Time { $seconds } s, moves { $moves }, 3BV { $cleared }/{ $bbbv }, 3BV/s { $rate }, efficiency { $efficiency }%.

## Reading a file with one JSON object on each line. As is usual in a terminal, these follow a colon, and so have no
## capital and no full stop.

# Stands where a file's name would.
command-standard-input = standard input
command-endless-line = a line goes on for over { $mebibytes } MiB
# $line is the number of the line. $error is one of the messages below, or a sentence of rules.ftl.
command-line-error = line { $line }: { $error }
# At the end. $first is a command-line-error.
command-lines-failed = { $count } of the lines had an error; the first is { $first }
# "It" is the line, here and in the next.
command-line-too-long = it is longer than the limit of { $mebibytes } MiB
command-line-not-utf8 = it is not UTF-8 text, perhaps because it was saved as ANSI (Windows-1252) or as UTF-16 with no byte order mark; save it again with the encoding UTF-8
command-line-is-comment = comments are not allowed in JSON lines
command-line-not-object = each line must be one JSON object, in braces
# $detail comes from the JSON parser, and is always in English: "missing field `rows` at line 1 column 11". In another
# language, put words such as "invalid JSON:" before it. $comment is yes if the line seems to hold a comment.
command-line-bad-json =
    { $comment ->
        [yes] { $detail }; comments are not allowed in JSON lines
       *[no] { $detail }
    }
