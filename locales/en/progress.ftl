### The Progress page, which holds the history of the games played in this browser, and the line under a win.
### 3BV is the fewest opens that clear a board, and 3BV/s is that many a second. Players write both so in any language.

## The top of the page

progress-empty = Finish a game, and your times, streaks and replays appear here. They stay in this browser, and need no account.
# This and the next two are small labels under a figure, three across a phone.
progress-games-played = Games played
progress-games-won = Games won
progress-days-in-a-row = Days in a row
# A button. A drill is a position in which the player went wrong, which comes back for practice.
progress-drills-due =
    { $count ->
        [one] { $count } drill from your games
       *[other] { $count } drills from your games
    }
# The label of a list from which to choose a kind of game.
progress-board = Board

## The options of a kind of game, in a list after its board: "Expert, no guess, hint tiles"

# It is the board of the day.
progress-option-daily = daily
# The board can be cleared without guessing.
progress-option-no-guess = no guess
# The same, and by logic no harder than this level: basic (one number at a time) or pairs (two numbers together).
progress-option-no-guess-up-to =
    { $logic ->
        [basic] no guess up to basic
       *[pairs] no guess up to pairs
    }
# The board needs at least this level of logic. Deep is more than two numbers, or the count of mines.
progress-option-needs =
    { $logic ->
        [basic] needs basic
        [pairs] needs pairs
       *[deep] needs deep
    }
# Special cells that give a hint when they are opened.
progress-option-hint-tiles = hint tiles

## The figures of one kind of game. The labels are small, three across a phone.

# How many games.
progress-board-played = Played
# How many games.
progress-board-won = Won
# The figure for Won: "7 (87%)".
progress-won-share = { $count } ({ $share })
progress-wins-in-a-row = Wins in a row
# The longest run of wins.
progress-most-wins-in-a-row = Most in a row
# The mean time of the last 5, or 12, wins.
progress-average-of = Average of { $count }

## Measures, as headings, as narrow columns and as small buttons that sort

# How long a game took.
progress-time = Time
progress-time-in-seconds = Time, s
progress-speed = Speed
progress-bbbv = 3BV
progress-bbbv-per-second = 3BV/s
# $speed is such as 1.25.
progress-speed-amount = { $speed } 3BV/s
# 3BV for each move.
progress-efficiency = Efficiency
# Efficiency, over a column of about five letters.
progress-efficiency-short = Eff.
# Games played without placing a flag.
progress-no-flags = No flags
progress-date = Date

## The charts, which always have two wins or more

progress-no-charts = Two wins without help begin the charts of your time and speed.
# Seconds, as the unit at the top of an axis.
progress-chart-seconds = s
# Under the axis, between two dates.
progress-chart-wins = { $count } wins
# It neither rises nor falls.
progress-trend-level = Trend over { $count } wins: level
# $amount has its unit: "2.50 s" or "0.12 3BV/s".
progress-trend-up = Trend over { $count } wins: up { $amount }
progress-trend-down = Trend over { $count } wins: down { $amount }
# For a screen reader. "s" is seconds, and $trend is one of the three lines above.
progress-chart-of-time = Time of each win in s. { $trend }.
progress-chart-of-speed = Speed of each win in 3BV/s. { $trend }.
# Unfolds the chart's figures.
progress-as-a-table = As a table
# The column of times or speeds.
progress-value = Value

## The best ten wins

progress-best-ten = Best ten
# For a screen reader, the name of the buttons Time, 3BV/s and No flags.
progress-best-by = Best by
# Over the column of places, 1 to 10.
progress-place = #
# In place of the date of a best time that is older than the history.
progress-earlier = Earlier
progress-no-such-win = No such win yet.
# For a screen reader, the name of a link. $date is such as "Jan 4, 2027" or "Jan 4, 2027, 3:05 PM".
progress-replay-of = Replay of { $date }

## How games were lost. Each way has a count, and a note in small letters after its name.

progress-losses = How games were lost
progress-loss-mistake = A mistake
# They proved that the cell was a mine.
progress-loss-mistake-note = the numbers showed that mine
progress-loss-avoidable-guess = An avoidable guess
progress-loss-avoidable-guess-note = another cell was safe
progress-loss-bad-luck = Bad luck
progress-loss-bad-luck-note = nothing was safe
# Games that were left unfinished.
progress-loss-given-up = Given up
# The pattern that the player overlooked most often. $lesson is a link with the title of its lesson.
progress-missed-most =
    { $count ->
        [one] Missed most (once): { $lesson }
       *[other] Missed most ({ $count } times): { $lesson }
    }

## The list of games

progress-games = Games
# For a screen reader, the name of the buttons that sort.
progress-sort-by = Sort by
# A button that puts the newest games first.
progress-newest = Newest
# For a screen reader, the name of the buttons that filter.
progress-show-only = Show only
# This and the next two are filters: only games that were won, were ranked, or needed no guess.
progress-only-won = Won
progress-only-ranked = Ranked
progress-only-no-guess = No guessing
# A column, which says of one game one of the next three.
progress-result = Result
progress-result-won = Won
progress-result-lost = Lost
progress-result-given-up = Given up
progress-no-such-game = No such game on this board.
progress-games-note = These are the games of this size and number of mines, with any options. A date leads to the replay. A game with help or a known layout stays out of the records.
progress-more-games = More games

## Notes on one game, in a list after its result: "Lost  bad luck, ranked, with help"

progress-note-mistake = mistake
progress-note-avoidable-guess = avoidable guess
progress-note-bad-luck = bad luck
progress-note-ranked = ranked
# The layout was too easy for the time to count as a record.
progress-note-too-easy = too easy for a best
progress-note-helped = with help
# The player could have known where the mines were.
progress-note-known-layout = known layout

## The calendar

progress-days-played = Days played
# For a screen reader. $count is how many days, and their dates follow.
progress-days-lately = Days played in the last { $weeks } weeks: { $count }.
# This and the next two are small labels under a figure, three across a phone.
progress-days-this-year = Days this year
# The longest run of days.
progress-most-days-in-a-row = Most in a row
# Days in a row on which the board of the day was cleared.
progress-daily-streak = Daily board streak

## The player's data

progress-data = Your data
progress-data-limits = Your games, bests, lessons and drills are in this browser alone. It keeps the latest { $replays } replays, up to { $megabytes } MB, and the totals outlive them.
# Follows the message above: "them" is the games, bests, lessons and drills.
progress-may-be-cleared = This browser has not promised to keep them: it may clear them when it is short of room, or after a time away. Export a copy now and then.
# This and the next three are buttons in one row. CSV downloads a spreadsheet, and the others are verbs.
progress-export = Export
progress-import = Import
progress-csv = CSV
progress-erase = Erase
progress-working = Working…
# $file is the name of a file.
progress-downloaded = Your download is { $file }.
# $known is how many games of the file this browser had already.
progress-imported =
    { $added ->
        [one] Imported { $added } new game; { $known } already here.
       *[other] Imported { $added } new games; { $known } already here.
    }
progress-erase-title = Erase all progress?
progress-erase-warning = Every game, replay, best, lesson and drill in this browser goes, and cannot be brought back. The leaderboards stay.
# A checkbox: erase these too.
progress-erase-everything = Also my unfinished games, settings and nickname
# This and the next are buttons. "It" is the progress.
progress-erase-cancel = Keep it
progress-erase-confirm = Erase it all
progress-erased = Everything was erased.

## Trouble with the browser's storage. "Progress" is the name of the page.

progress-storage-full = Storage is full, so new games wait to enter Progress.
progress-storage-blocked = Storage is blocked, so games cannot enter Progress.
progress-storage-damaged = What this browser has stored is damaged, or is from a later release. Reload, or else erase it.
progress-unloaded = Progress could not be loaded. Your games are safe.

## A file that cannot be imported

# Follows each of the others.
progress-nothing-changed = Nothing was changed.
progress-file-too-large = The file is larger than { $megabytes } MB.
progress-file-unreadable = The file could not be read.
progress-file-empty = The file is empty.
# "Export" is the button's name.
progress-file-foreign = This is not a progress file: choose the .json that Export made, in UTF-8.
progress-file-cut-short = The file is cut short.
progress-file-later-version = The file is of version { $version }, from a later release than this site's.
progress-file-too-many-kinds = The file has more than { $count } kinds of board.
progress-file-damaged = The file is damaged: its JSON has a fault at line { $line }, column { $column }.
# $number is the game's place in the file.
progress-file-bad-game = The file is damaged: game { $number } has a bad id or date.
progress-file-bad-replay = The file is damaged: game { $number } does not agree with its replay.
progress-file-too-many-lessons = The file is damaged: it lists too many lessons.
progress-file-bad-drills = The file is damaged: its drills are not positions.

## One short line on the result of a win. A "best" is a best time, and $seconds is such as 1.25.

progress-win-first = Your first win on this board
progress-win-under-best = { $seconds } s under your old best
progress-win-under-average = { $seconds } s under your average
# $place is from 2 to 10.
progress-win-nth-best =
    { $place ->
        [2] Your second best
        [3] Your third best
        [4] Your fourth best
        [5] Your fifth best
        [6] Your sixth best
        [7] Your seventh best
        [8] Your eighth best
        [9] Your ninth best
       *[10] Your tenth best
    }
# $count is 2 or more.
progress-win-streak = { $count } wins in a row
# Both count games: "7 of 8 won on this board".
progress-win-tally = { $won } of { $played } won on this board
