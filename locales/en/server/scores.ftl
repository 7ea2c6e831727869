### The leaderboards and a player's profile.
### 3BV is the fewest opens that clear a board, and 3BV/s is that many a second. Players write both so in any language.

## A leaderboard's title

# $board is such as "Expert, 99 mines", or the next message.
leaderboard-page-title = Scores: { $board }
leaderboard-daily-title = Daily board, { $date }
# Ends a list: "Expert, 99 mines, no guess". The board can be cleared without guessing. The space does not break.
leaderboard-title-no-guess = no{ "\u00A0" }guess

## Small buttons that choose a leaderboard

leaderboard-change-board = Change the board
# Before a row of numbers of mines.
leaderboard-mines = Mines
# Boards that may need a guess, as against the next.
leaderboard-ordinary = Ordinary
leaderboard-no-guess = No guess
leaderboard-all-time = All time
leaderboard-this-week = This week

## Measures, as five buttons across a phone and as narrow columns, on a profile too

# How long a game took.
leaderboard-time = Time
# A noun: how many moves.
leaderboard-moves = Moves
leaderboard-efficiency = Efficiency
leaderboard-speed = 3BV/s
# Wins without placing a flag.
leaderboard-no-flags = No flags

## A leaderboard's table. Each "meaning" is the tooltip of a column.

# Over the column of ranks.
leaderboard-rank = #
leaderboard-player = Player
leaderboard-bbbv = 3BV
leaderboard-bbbv-meaning = The fewest opens that clear the board
leaderboard-speed-meaning = 3BV per second
# Efficiency, over a column of about five letters.
leaderboard-efficiency-short = Eff.
leaderboard-efficiency-meaning = Efficiency: 3BV per move
# A noun, for a screen reader: the recording of a game.
leaderboard-replay = Replay
# For a screen reader, the name of a link to the recording of this player's game.
leaderboard-replay-of = Replay of { $player }
leaderboard-empty = No scores here yet. Win a ranked game to be the first.
leaderboard-empty-pick-name = No scores here yet. Win a ranked game and pick a name to be the first.
leaderboard-empty-sign-in = No scores here yet. Win a ranked game and sign in to be the first.
leaderboard-first-page = First page
leaderboard-next-page = Next page
# A button that begins a ranked game.
leaderboard-play = Play this board ranked

## The top of a profile

# The heading, for a player who has no name.
profile-guest = Guest
# Under the player's name. Ranked games are those that the server referees.
profile-ranked-only = These figures are of ranked games only, without practice.
# Follows the sentence above, for a guest or a player who has left the leaderboards.
profile-private = Only you can see this page.
# A link for an administrator.
profile-manage = Manage this player
# This and the next three are small labels of figures, four across a phone. A streak is a run of wins.
profile-games = Games
profile-win-rate = Win rate
profile-streak = Streak
profile-best-streak = Best streak
profile-unfinished-games =
    { $count ->
        [one] { $count } game is unfinished. It counts as not won until it ends.
       *[other] { $count } games are unfinished. They count as not won until they end.
    }

## A board and a kind of game, in a list: "Classic 15, no guess"

# The board's name and its number of mines, in a narrow column.
profile-classic-board = { $board } { $mines }
profile-kind-no-guess = no guess
# It is the board of the day.
profile-kind-daily = daily
# A noun: the game was a race against friends.
profile-kind-race = race

## A player's best results

profile-bests = Bests
# This and the next three are narrow columns.
profile-board = Board
profile-wins = Wins
profile-best-time = Best time
profile-fewest-moves = Fewest moves
# The heading of a chart of how long each win took. $board is such as "Expert, no guess".
profile-chart = Winning times: { $board }
# For a screen reader.
profile-chart-description = The times of the last { $count } wins, oldest first

## A player's games

profile-history = History
# "Ranked" is the name of a choice in that menu.
profile-no-games = No ranked games yet. Press the board’s name above a game, and choose Ranked.
# A narrow column, which says of one game one of the next four.
profile-result = Result
profile-won = won
profile-lost = lost
profile-unfinished = unfinished
profile-abandoned = abandoned
# Under "won", for a win that does not count on the leaderboards.
profile-no-score = no score
# One row in place of two games or more.
profile-restarts = { $count } games restarted early, which count as not won
# This and the next are buttons that lead to another page of games.
profile-newer = Newer
profile-older = Older
