### The page of the daily boards. Each day there is one of squares and one of hexagons.

daily-squares = Squares
daily-hexagons = Hexagons
# In a list: "256 cells, 40 mines".
daily-cells =
    { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }
# This and the next two are buttons. The shape is that of the cells.
daily-play =
    { $shape ->
        [hex] Play the hex board
       *[square] Play the square board
    }
daily-continue =
    { $shape ->
        [hex] Continue the hex board
       *[square] Continue the square board
    }
daily-see-game =
    { $shape ->
        [hex] See your hex game
       *[square] See your square game
    }
# "It" is the board. $time has its unit: "34.120 s".
daily-cleared = You cleared it in { $time }.
daily-lost = Your attempt hit a mine.
daily-given-up = You gave up your attempt.
# "It" is the board. Guests, who have no name, are not listed.
daily-nobody = Nobody with a name has cleared it yet.
daily-how-it-works = Each day has two boards that need no guess. You get one attempt at each, in a layout of your own that is as hard as everyone else’s. Clear either to keep your streak. New boards come at your midnight.
daily-unreachable = The daily boards need a connection.
# A link to the day's whole leaderboard, under its first five places.
daily-whole-ranking = Whole ranking

## An earlier day

# This and the next are said of one board.
daily-missed = You did not play this one.
daily-unfinished = You have not finished your attempt.
# A button. Practice is the mode of play that is not ranked.
daily-practise =
    { $shape ->
        [hex] Practise the hex board
       *[square] Practise the square board
    }
daily-practice-note = A past day is played as practice: it sets no score and does not count for your streak.
# A button that leads back to today's boards.
daily-go-to-today = Today’s boards

## The calendar

# For screen readers, the names of two arrows.
daily-previous-month = Previous month
daily-next-month = Next month
# This and the next two explain the calendar's icons: how the player's attempt at a board went.
daily-mark-cleared = Cleared
daily-mark-hit-mine = Hit a mine
daily-mark-unfinished = Not finished
# For screen readers, after a date. $result is one of the three above.
daily-day-result =
    { $shape ->
        [hex] Hexagons: { $result }
       *[square] Squares: { $result }
    }
