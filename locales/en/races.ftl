### Races between friends: opening one, its lobby, a round, and the standings. A race has many rounds. The host is the
### player who starts them. A layout is where the mines lie. $name and $host are nicknames, of unknown gender.

## Opening and joining

# "Race" is a verb.
race-heading = Race your friends
# "None" is none of the layouts.
race-introduction = From { $fewest } to { $most } players start at the same moment, each on their own layout, equally hard. None needs a guess. You get a link and a QR code to show them. Nobody needs an account.
race-nickname = Your nickname
# The label of a list of boards.
race-board = Board
# $board is such as "Expert".
race-board-option = { $board }, { $mines } mines
# A checkbox.
race-one-layout = One layout for all
race-one-layout-note = Everyone gets the same mines, so anyone could copy from a neighbour’s screen.
# A button: makes a new race.
race-open = Open a race
race-join = Join the race
race-join-next = Join the next round
# The heading on a site that has no races.
race-none-heading = Nothing here
# The heading when the link leads to no race.
race-gone-heading = No race
# A noun: the heading of the page.
race-title = Race
race-loading = Loading the race…
race-offline = A race needs a connection.
race-offline-retry = A race needs a connection. Try again.
race-reconnecting = Reconnecting…

## Inviting

race-invite = Invite others
# Describes the picture.
race-qr-code = A QR code of the race’s link
race-link = The race’s link
# A button beside the link.
race-copy = Copy
race-link-copied = The link is copied.
# When the browser would not copy it.
race-link-selected = Copy the selected link.
race-link-local = This address works only on this computer. Open the site by its address on your network, and the link will work on phones too.

## The lobby, and between rounds

race-lobby-heading = Who is racing?
race-invited-heading = You are invited to a race
race-watching-heading = A round is under way
# Under the heading. $board is such as "Expert". "No guessing" says that logic alone clears it.
race-about = { $board }, { $mines } mines, no guessing.
race-about-round = Round { $round } · { $board }, { $mines } mines, no guessing.
race-layouts-same = Everyone has the same layout.
race-layouts-matched = Each player has their own layout, equally hard.
race-rules = A round lasts at most { $minutes } minutes. You get a point for clearing the board, and one for each rival you beat.
race-waiting-for-players = Waiting for someone else to join.
# There are at least two.
race-players-here = { $count } players are here.
race-host-away = { $host } has been away. Start, and you are the host.
race-waiting-for-start = Waiting for { $host } to start.
race-waiting-for-rematch = Waiting for { $host } to start a rematch.
race-start = Start the race
# A button: starts another round.
race-rematch = Rematch
race-in-next-round = You are in the next round.
race-unseated = You are no longer in this race. You can still watch it.

## Leaving and ending

race-leave = Leave the race
race-end = End the round for everyone
race-end-warning = Whoever is still playing is stopped where they are.
# A button: do not end the round, keep racing.
race-end-cancel = Race on
# "It" is the round.
race-end-confirm = Yes, end it

## In a round. There is one short line for these, beside the board. $cell is such as "C4".

# In large type before the countdown "3, 2, 1".
race-ready = Ready
race-first-cell = Everyone begins on the marked cell, { $cell }.
# Spoken by a screen reader as the countdown ends.
race-go-spoken = Go. Open { $cell } to begin.
race-own-go = Go! Begin on the marked cell, { $cell }.
# "2nd of 5". $place is race-place, and $racers is how many are in the round.
race-own-place = { $place } of { $racers }
# "It" is the board.
race-own-cleared = You cleared it: { $place } of { $racers }.
race-own-lost = You hit a mine.
race-own-lost-early = You hit a mine. The others race on.
race-reconnecting-moves = Reconnecting… Your moves will be sent.
# A narrow button: goes over the player's finished game.
race-review = Review
# A narrow button, and the title of its dialog: the list of players by place.
race-standings = Standings

## The standings

# Spoken name of the list.
race-players = Players
# Spoken name of the bars of those whose places are near your own.
race-nearby = Nearby racers
# An ordinal from 1 to 50, in figures: on the podium, and in race-own-place. List only the numbers that your language
# treats apart, if any.
race-place =
    { $place ->
        [1] { $place }st
        [2] { $place }nd
        [3] { $place }rd
        [21] { $place }st
        [22] { $place }nd
        [23] { $place }rd
        [31] { $place }st
        [32] { $place }nd
        [33] { $place }rd
        [41] { $place }st
        [42] { $place }nd
        [43] { $place }rd
       *[other] { $place }th
    }
# In the place of a nickname that has been removed.
race-former-player = A former player
# This and the next two are labels in small type after a nickname.
race-tag-you = you
race-tag-host = host
# The player has left the race.
race-tag-left = left
# This and the next two end a player's bar, with room for about twelve Latin letters. This player joins the next round.
race-result-waiting = next round
# The player hit a mine with this much of the board cleared.
race-result-lost = mine at { $percent }%
# The player left, or was stopped, with this much cleared.
race-result-stopped = out at { $percent }%
race-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
# Spoken name of a link to the recording of a player's game.
race-replay-of = Replay of { $name }
# Spoken name of a button that puts a player out of the race.
race-remove-player = Remove { $name }
# "They" is the one player who is about to be removed.
race-remove-warning = They cannot join again.
race-remove-confirm = Remove

## The end of a round

race-podium = Podium
race-verdict-you = You win!
race-verdict-winner = { $name } wins
# Several won in exactly the same time.
race-verdict-tie = A dead heat
race-verdict-nobody = Nobody cleared the board
# $rounds is at least 2.
race-score-you =
    { $points ->
        [one] After { $rounds } rounds, you lead with { $points } point.
       *[other] After { $rounds } rounds, you lead with { $points } points.
    }
race-score-leader =
    { $points ->
        [one] After { $rounds } rounds, { $name } leads with { $points } point.
       *[other] After { $rounds } rounds, { $name } leads with { $points } points.
    }
# $leaders is how many players, at least 2.
race-score-shared =
    { $points ->
        [one] After { $rounds } rounds, { $leaders } share the lead with { $points } point.
       *[other] After { $rounds } rounds, { $leaders } share the lead with { $points } points.
    }

## News of the players, spoken by a screen reader. $you is whether it is about the listener.

race-news-joined =
    { $you ->
        [yes] You joined.
       *[no] { $name } joined.
    }
race-news-left =
    { $you ->
        [yes] You left.
       *[no] { $name } left.
    }
# $time is such as "12.345 s".
race-news-cleared =
    { $you ->
        [yes] You cleared the board in { $time }.
       *[no] { $name } cleared the board in { $time }.
    }
race-news-lost =
    { $you ->
        [yes] You hit a mine.
       *[no] { $name } hit a mine.
    }
# $count is how many more players, at least 2.
race-news-others = There is news of { $count } others in the standings.

## A notice on other pages, for a player who is in a race

race-notice-racing = Your round is under way.
race-notice-seated = You are in a race.
race-back = Back to the race
# Spoken name of the button that closes the notice.
race-stop-following = Stop following the race
