### Words that many screens share.

## Buttons and links

cancel = Cancel
close = Close
try-again = Try again
reload = Reload
# Leads to the board.
play = Play
play-a-game = Play a game
play-a-normal-game = Play a normal game
loading = Loading…

## Figures

percent = { $value }%
# Seconds, as a short unit after a figure.
seconds-short = { $seconds } s
moves-count =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
mines-count =
    { $count ->
        [one] { $count } mine
       *[other] { $count } mines
    }

## The places of the site, in the header and as the titles of pages. Six stand side by side on a phone, so each
## has room for about nine Latin letters.

place-daily = Daily
place-learn = Learn
place-friends = Friends
place-scores = Scores
# The player's own pages.
place-me = Me
place-settings = Settings

## A part of the program that did not arrive

unloaded-page = This page could not be loaded. Your game is safe.
unloaded-solver = The solver could not be loaded. Your game is safe.
unloaded-part = This part could not be loaded. Your game is safe.

## Boards

board-classic = Classic
board-beginner = Beginner
board-intermediate = Intermediate
board-expert = Expert
board-dense = Dense
# Boards of hexagons.
board-hex-easy = Hex Easy
board-hex-medium = Hex Medium
board-hex-hard = Hex Hard
