### The page /admin, from which an administrator looks after a site.

## The overview

admin-title = Admin
# These four label a figure each, side by side.
admin-accounts = Accounts
admin-guests = Guests
admin-games = Games
admin-database = Database
admin-megabytes = { $size } MB
admin-times-are-utc = Times are UTC.

## The lists, each with what it says when it is empty

# Wins that a program may have played.
admin-suspects = Wins that look machine-made
admin-suspects-empty = None is waiting to be judged.
admin-recent-games = Recent games
admin-recent-games-empty = No refereed game has ended yet.
# The newest accounts.
admin-sign-ups = Sign-ups
admin-sign-ups-empty = There are no more.
# The record of what administrators have done.
admin-log = Log
admin-log-empty = Nothing has been done yet.
admin-see-all = See all
# Leads to the next page of a list.
admin-older = Older
# Only for screen readers, straight after “See all” or “Older”. $list is the list’s heading.
admin-of-list = : { $list }

## Finding a player

admin-find-label = A name, part of one, or an id
admin-find-placeholder = Name or id
admin-find-button = Find a player
# Only for screen readers: the name of the list of results.
admin-found = Found
admin-found-nobody = Nobody was found.
admin-found-more = There may be more. Type more of the name.
admin-find-reach =
    { $count ->
       *[other] An account older than the newest { $count } is found only by how its name begins.
    }

## Notes under a player’s name, in a row with dots between them

# The player chose to be off the leaderboards.
admin-standing-hidden = hidden
admin-standing-hidden-by-admin = hidden by an administrator
admin-standing-banned = banned
admin-standing-administrator = administrator
# $names lists the account’s earlier names.
admin-formerly = formerly { $names }

## What can be done to a player. Each button is a verb, and has a note on what it does. “They” is the one player.

# Only for screen readers: the name of the panel.
admin-actions = Actions
admin-hide = Hide
admin-hide-note = Off every list, and still able to play.
admin-unhide = Stop hiding
admin-unhide-note = Their scores come back.
admin-ban = Ban
admin-ban-note = Signed out, and off every list. The name stays taken.
admin-unban = Lift the ban
admin-unban-note = They can sign in, and their scores come back.
# Make them an administrator.
admin-promote = Promote
admin-promote-note = They can do all that you can here. That includes demoting you, and resetting your password.
admin-promote-confirm = Yes, make them an administrator
admin-demote = Demote
admin-demote-note = This page closes to them.
admin-rename = Rename
admin-new-name = New name
admin-forgotten-password = Forgotten password
admin-reset-password = Reset the password
admin-reset-password-note = This signs them out everywhere, and shows you a new password to pass on.
admin-new-password = The new password, which is shown only now:

## A game in a list

# Such as “Expert, no guess: won in 81.20 s, 212 moves”.
admin-game =
    { $outcome ->
        [won] { $board }: won in { $time }, { $moves }
        [unscored] { $board }: won (no score) in { $time }, { $moves }
        [abandoned] { $board }: abandoned in { $time }, { $moves }
       *[lost] { $board }: lost in { $time }, { $moves }
    }
# These two say why a win looks machine-made.
admin-suspicion-speed = Faster than a person
admin-suspicion-rhythm = Evenly spaced moves
# A link to the game’s recording.
admin-replay = Replay
# A button: the suspect win keeps its score.
admin-clear = Let it stand
admin-remove-score = Remove score
# A button: a score that was removed counts again.
admin-restore-score = Put back

## The log. $actor is an administrator’s name or one of the first two messages. $subject is a player’s name or one
## of the next two, and is always what is acted on. Where grammar would change it, put it after a colon.

admin-log-command-line = The command line
admin-log-former-admin = A former administrator
admin-log-guest = a guest
admin-log-former-player = a former player ({ $id })
admin-log-create = { $actor } made the account { $subject }
admin-log-promote = { $actor } promoted { $subject }
admin-log-demote = { $actor } demoted { $subject }
admin-log-ban = { $actor } banned { $subject }
admin-log-unban = { $actor } lifted the ban on { $subject }
admin-log-hide = { $actor } hid { $subject }
admin-log-unhide = { $actor } stopped hiding { $subject }
admin-log-rename = { $actor } renamed { $subject }
admin-log-rename-to = { $actor } renamed { $subject } to { $name }
admin-log-reset-password = { $actor } reset the password of { $subject }
admin-log-delete = { $actor } deleted { $subject }
admin-log-remove-score = { $actor } removed a score of { $subject }
admin-log-restore-score = { $actor } put back a score of { $subject }
admin-log-clear = { $actor } let stand a win of { $subject }

## Backups. Options such as --force, and what is in backticks, are typed as they are.

admin-backups = Backups
# $time is a date with a time of day.
admin-backup-last-good = The last good backup is from { $time }.
admin-backups-off = Daily backups are off: the server was started with --backups 0.
admin-backup-none = There is no good backup yet.
admin-backup-lost-site = There is a backup with players in it that this site does not have: { $file }. If the database was lost, stop the server and restore that file with --force. It is kept until you move or delete it.
# $problem is one of the clauses below, which have no full stop, or a technical cause in English.
admin-backup-failed = Today’s backup failed: { $problem }.
admin-backup-unwritable-folder = cannot write to { $folder }: { $cause }
admin-backup-unwritten = cannot write { $file }: { $cause }
admin-backup-no-room = there is not enough room: this needs { $needed } MB free in { $folder }, which has { $free } MB; nothing was changed
# $how is technical, and in English. $advice is the next message.
admin-backup-damaged = the database is damaged ({ $how }), so no copy was made; { $advice }
admin-backup-advice = stop the server, and restore the latest good backup with --force; if there is none, `sqlite3 FILE REINDEX` mends a damaged index
