### Why the server refuses a request, or cannot answer it. These show on pages, and in the replies of the API.

## The heading of a page that shows one of the messages below

error-title-not-found = Nothing here
error-title-rate-limited = Just a moment
# Over a replay that cannot be watched until later.
error-title-sealed = Not yet
error-title-other = That did not work

## Any request

error-no-page = There is no page at this address.
# A route is an address of the API. Keep the path as it is.
error-no-route = There is no such route. /api/v1/openapi.json lists them.
error-too-large = The request is too large.
error-cross-site = Requests from other sites are refused.
# An HTTP method, such as POST.
error-method = That method is not allowed here.
error-timeout = The request took too long.
# “s” is the short unit for seconds.
error-rate-limited = Too many requests. Try again in { $seconds } s.
# Practice is play that needs no server.
error-unavailable = The server cannot use its database just now. Practice still works.
# $cause is technical, and in English.
error-bad-json = The JSON cannot be used: { $cause }
# A form was sent without saying what it is for.
error-no-action = The form names no action.

## Accounts

error-signed-out = Sign in first.
error-wrong-password = That name and password do not match.
# A recovery code is a one-time code that a player wrote down, with which they can set a forgotten password.
error-wrong-recovery-code = That name and recovery code do not match. A code works once, and not after the password has changed.
# A device is a browser in which the player is signed in.
error-no-device = That is not the id of a device.
# The site’s host is the person who runs it. $name is the account’s new name.
error-renamed = This site’s host has renamed your account. Sign in as “{ $name }”, with the same password.
error-name-taken = That name is taken.
error-name-invisible = A name cannot hold control or invisible characters.
error-name-length =
    { $most ->
       *[other] A name is from 1 to { $most } characters long.
    }
error-password-length =
    { $most ->
       *[other] A password is from { $least } to { $most } characters long.
    }
error-no-guests = This site has no ranked play and no races.
# A join code is a word that a site asks for before it makes an account.
error-wrong-join-code = That is not this site’s join code. Its host has it.
error-banned = This account is banned.

## Ranked games, which the server referees

error-no-game = There is no such game, or it is someone else's and still being played.
error-still-playing = That game is still being played.
error-out-of-turn = The game has moved on, perhaps in another tab: its next move is number { $number }.
error-game-over = The game is over.
error-daily-was-given-up = You gave up today’s board. The next comes at midnight.
# A no-guess layout is a placing of the mines that can be solved by logic alone.
error-no-layout = No no-guess layout was found from that cell. Try again, or start elsewhere.
# $board is notation, such as 10x10/15. Presets are the boards that have names, such as Expert.
error-not-a-preset = { $board } is not one of this server's presets, so it cannot be ranked or raced.
error-too-many-moves =
    { $most ->
       *[other] A ranked game on this board is limited to { $most } moves.
    }
# $cell is a cell’s name, such as C4.
error-marked-start = This board begins on the marked cell, { $cell }.

## Why a win is not on the leaderboards, beside its result

error-unscored-untimed = This win sets no score: the server restarted or its clock changed, so the time is unsure.
# Of a daily board. The streak is the run of days on which the player has won one.
error-unscored-day-over = This win keeps your streak, but sets no score: its day ended at midnight.
# A guest began a daily board, and then signed in to an account that had played it.
error-unscored-extra-attempt = This win sets no score: your account had its own attempt at this board.

## Races. A race’s host is the player who leads it.

error-race-time-up = The race’s time is up.
error-race-not-started = The race has not started yet.
error-no-race = There is no such race. A race is kept for a day after its last round.
error-not-race-host = Only the race’s host can do that.
error-nickname-taken = Someone in this race has that nickname.
error-race-full = This race is full. You can watch it, and join if someone leaves.
error-race-under-way = The race is under way.
error-too-few-racers = A race needs at least two players.
error-removed-from-race = You were removed from this race.
error-host-not-removable = The host cannot be removed, but can leave.
error-no-nickname = Nobody in this race has that nickname.

## Profiles and leaderboards

error-no-profile = There is no such player, or their profile is private.
# A history is the list of a player’s games.
error-bad-history-page = That is no page of a history.
# “after” and “next” are names in the API, and are not translated.
error-bad-after = The value of after must be the next of an earlier page.
# “daily” is a name in the API. Neither it nor the date is translated.
error-bad-daily = The value of daily must be a date such as 2026-12-25.
# In this and the next three, “day” and “offset_minutes” are names in the API, and are not translated.
error-day-not-today = The value of day must be a date that is today somewhere on Earth.
error-day-not-at-offset = The value of day must be today’s date in the time zone that offset_minutes gives.
error-day-not-past = The value of day must be a date before today.
error-bad-offset = The value of offset_minutes must be from -720 to 840.
error-no-scoring-win = You have no win with that id that sets a score.

## What an administrator may be told

error-no-player = There is no such player.
# An administrator tried to ban or demote their own account.
error-locks-out = That would lock you out.
error-command-line-only = Only the command line can do that.
error-no-game-with-id = There is no game with that id.
error-sets-no-score = That game sets no score: it is a race’s, a late or second try at a daily board, or untimed.
error-account-changed = The account changed meanwhile. Try again.
error-no-subject = The form names no player or game.
error-bad-list-page = That is no page of a list.

## Sync, by which a player’s progress follows them between devices

error-no-sync = This site has no sync.
error-sync-off = Sync is off for this account.
error-other-account = This browser is now signed in to another account.
# For a programmer. “Key”, “rank” and “content” are the names of fields.
error-bad-sync-items = Send at most { $count } items, each with a short ASCII “key” and “rank”, and up to { $kilobytes } KB of JSON as its “content”.
error-too-many-accounts = Ask about at most { $count } accounts at once.
