### The account page: signing up and in, getting back in, a guest’s data, and managing an account.

# The heading of the pages under “Me”, in place of a name, for a player who has not signed in.
account-guest = Guest

## Signing up and signing in

account-why-sync = With an account, your games and progress follow you to every device. You need none to play.
account-why-leaderboards = You need a name only to appear on the leaderboards.
account-no-name-needed = You need no name to play on this site.
# The site’s host is the person who runs it.
account-sign-up-closed = Only this site’s host can make an account.
# Over the form that makes an account.
account-sign-up-heading = New here
account-sign-up-kept = An account keeps your games, replays, bests, lessons, drills, unfinished games and settings on this site’s server. They are private: only ranked games ever reach a leaderboard.
account-sign-up-button = Create account
# Over the form that signs in.
account-sign-in-heading = Been here before
account-sign-in-kept = Your games, progress and settings are kept privately on this site’s server.
account-sign-in-button = Sign in
# The player’s name on the site, which need not be a real one.
account-name = Name
# A field’s label, and the heading of the form that changes it.
account-password = Password
# Under the field for a new password.
account-password-length =
    { $least ->
       *[other] At least { $least } characters.
    }
# A word, given out by the site’s host, without which no account is made.
account-join-code = Join code

## Asked while signing up or in, since a device may be shared. “They” and “them” are the games.

account-whose-games = Are the games on this device yours?
account-whose-games-note = Someone has played here as a guest. If it was you, those games and that progress join your account.
account-games-mine = Yes, they are mine
account-games-not-mine = No, leave them here

## Getting back in. A recovery code is a long secret that sets a new password, once.

account-forgot = Forgot your password?
account-recover-note = Use the recovery code that you saved. If you have none, ask this site’s host for a new password.
# A field’s label, and the heading of the form that makes one.
account-code = Recovery code
account-recover-button = Set the new password
account-recovered = Your password is changed, and your other devices are signed out. The recovery code that you used no longer works.
account-has-no-code = You have no recovery code. Make one now, so that you can get back in if you forget your password.
account-make-code = Make a recovery code
account-has-code = Lost your recovery code? Make a new one, and the old one stops working.
# For a player who left the code’s screen without pressing account-code-saved. That button is under this too.
account-code-unsaved = You have not said that you saved your recovery code. If you do not have it, make a new one now.
account-replace-code = Make a new code
account-code-heading = Your recovery code
account-code-purpose = If you forget your password, this code gets you back in. It works once, for anyone who has it.
account-code-once = Keep it somewhere safe. It will not be shown again.
account-code-copy = Copy
account-code-copied = Copied.
account-code-not-copied = This browser would not copy it. Select the code, or download it.
account-code-download = Download
# In the downloaded file, between the code and the page’s address. The words in quotes are account-forgot.
account-code-file = This is the recovery code of { $name }. To use it, choose “Forgot your password?” on this page:
# “It” is the code.
account-code-saved = I have saved it

## A guest, who plays without an account

account-guest-heading = Your games as a guest
account-guest-terms =
    { $days ->
       *[other] As a guest, you keep your ranked games and races for as long as this browser keeps its cookie. That is { $days } days from your latest game, unless it is cleared. With a name, you keep them for good.
    }
account-export = Download your data as JSON
# “Them” is the guest’s games, here and in the next message.
account-guest-delete-summary = Delete them now
account-guest-delete-caution = This deletes them from the site for good.
account-guest-delete-button = Delete my games
# Beside the button that deletes a guest. $link is the next message, as a link. Progress is a page.
account-what-stays = Progress, bests, lessons, unfinished games and settings are kept in this browser, and stay unless you { $link }.
account-what-stays-link = erase them too

## A player who is signed in

# The heading of the form by which a player leaves or joins them.
account-leaderboards = Leaderboards
account-listed = Your best games are on the leaderboards.
account-hide-button = Leave the leaderboards
account-hidden = You are off the leaderboards, and your profile is private.
account-show-button = Join the leaderboards
# The site’s host is the person who runs it.
account-hidden-by-host = The site’s host has taken you off the leaderboards, and made your profile private.
account-public-profile = See your public profile
# The same link, for a guest or a player whose profile is private.
account-private-profile = See your ranked games
# The heading over the link that downloads it.
account-data = Your data
account-current-password = Current password
account-new-password = New password
account-change-password = Change password
account-delete-heading = Delete account
account-delete-everywhere = This deletes your name, games and scores for good, and erases your progress on every device. The host’s earlier backups keep a copy until the host deletes them.
account-delete-button = Delete everything

## The devices on which an account is signed in

account-devices = Your devices
# Such as “Firefox on Android”.
account-browser-on-system = { $browser } on { $system }
account-unknown-device = Unknown device
# Under the name of the one in the player’s hand.
account-device = This device
account-device-used = Last used { $date }
account-device-since = Signed in { $date }
account-sign-out = Sign out
# In place of that button, once the device is signed out.
account-device-signed-out = Signed out

## What a form has just done

account-password-changed = Your password is changed, and your other devices are signed out.
# Follows the sentence above.
account-code-ended = Your recovery code no longer works, so make a new one.
account-deleted = Your account and its games are deleted.
account-guest-deleted = Your games are deleted.
account-already-deleted = You are not signed in. If you have just deleted your account, it is gone.
account-guest-already-deleted = This browser has no guest games left on this site.
# After “Delete my games” on a guest’s page that was left open.
account-no-longer-guest = You are signed in now, so nothing was deleted.
# “That” is the deletion.
account-browser-untouched = That did not touch what this browser keeps: Progress, bests, lessons, unfinished games and settings.
account-erase-button = Erase them too
