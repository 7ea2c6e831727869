### Sync: with an account, a player’s progress follows them to each of their devices.

## Under an untouched board, once, for a player who is signed in. It is a link to Me, on one line of a phone.

sync-offer = Keep your games on every device
# Spoken: the button that closes it.
sync-offer-dismiss = Not now

## One small line under the player’s name

# Also under the board. The account was signed out from another device, or its session ended.
sync-signed-out = This device was signed out. Sign in again to see your games.
sync-status-syncing = Syncing…
sync-status-synced = Synced with your account
sync-status-waiting = No connection. Your games are safe here, and will sync later.
sync-status-off = Sync is off, so your progress stays on this device.
sync-status-full = Your account is full, so new games stay on this device. Ask this site’s host for more room.
# A sentence with the reason follows.
sync-status-failed = Sync has stopped for now.

## A question for a player who is signed in, in a browser that has games from before

sync-claim-heading = Are the games in this browser yours?
sync-claim = This browser has games or lessons that belong to no account. If you leave them, they stay here for whoever plays without signing in.
# In place of the last, after the host has restored the site from an older backup.
sync-claim-lost = This browser has the progress of an earlier account with your name, which the site no longer has.
sync-claim-yes = Yes, add them to my account
sync-claim-no = No, leave them

## The question for an account from before there was sync, and the panel on the account’s page

sync-ask-heading = Keep your progress on every device?
sync-ask-no = No, thanks
sync-heading = Sync
sync-what-is-kept = With sync, this site keeps your games, replays, bests, lessons, drills, unfinished games and settings. They are private: only ranked games ever reach a leaderboard.
# $used is such as 1.5.
sync-usage = { $used } MB of { $quota } MB used
sync-turn-on = Turn sync on
sync-turn-off = Turn sync off
sync-off-title = Turn sync off?
sync-off-warning = This deletes the copy on the site. Each device keeps what it has, and your ranked games stay.
sync-unreachable = The server could not be reached. Check your connection, and try again.

## Progress, for an account that syncs

sync-progress-empty = Finish a game, and your times, streaks and replays appear here, on each of your devices.
sync-data-limits = Your games, bests, lessons and drills are kept with your account. So are the latest { $replays } replays, up to { $megabytes } MB, and the totals outlive them.
sync-erase-warning = Every game, replay, best, lesson and drill goes from your account and from each of your devices, and cannot be brought back. The leaderboards stay.
