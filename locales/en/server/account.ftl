### The account page: signing up and in, a guest’s data, and managing an account. Also the title of a replay.

## Picking a name, or signing in

# The page’s title and heading.
account-sign-in-title = Sign in
# The heading on a site where anyone can make an account.
account-pick-name = Pick a name
account-why-name = You need a name only to appear on the leaderboards. The games you won as a guest come along.
account-no-name-needed = You need no name to play on this site.
# Over the form that makes an account.
account-sign-up-heading = New here
account-sign-up-button = Create account
# Over the form that signs in.
account-sign-in-heading = Been here before
account-sign-in-button = Sign in
# The player’s name on the site, which need not be a real one.
account-name = Name
# A field’s label, and the heading of the form that changes it.
account-password = Password
# Under the field for a new password, which cannot be recovered by email.
account-password-note =
    { $least ->
       *[other] At least { $least } characters. There is no email, so keep it safe.
    }
# A word, given out by the site’s host, without which no account is made.
account-join-code = Join code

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
# Beside a button that deletes a guest or an account. $link is the next message, as a link. Progress is a page.
account-what-stays = Progress, bests, lessons, unfinished games and settings are kept in this browser, and stay unless you { $link }.
account-what-stays-link = erase them too

## A player who is signed in

account-title = Account
# The heading of the form by which a player leaves or joins them.
account-leaderboards = Leaderboards
account-listed = Your best games are on the leaderboards.
account-hide-button = Leave the leaderboards
account-hidden = You are off the leaderboards, and your profile is private.
account-show-button = Join the leaderboards
# The site’s host is the person who runs it.
account-hidden-by-host = The site’s host has taken you off the leaderboards, and made your profile private.
# The heading over “Sign out”.
account-device = This device
account-sign-out = Sign out
account-current-password = Current password
account-new-password = New password
account-change-password = Change password
account-delete-heading = Delete account
account-delete-caution = This deletes your name, games and scores for good. Backups that the host has already made keep them until those are deleted.
account-delete-button = Delete everything

## What a form has just done

account-password-changed = Your password is changed, and your other devices are signed out.
account-deleted = Your account and its games are deleted.
account-guest-deleted = Your games are deleted.
account-already-deleted = You are not signed in. If you have just deleted your account, it is gone.
account-guest-already-deleted = This browser has no guest games left on this site.
# “That” is the deletion.
account-browser-untouched = That did not touch what this browser keeps: Progress, bests, lessons, unfinished games and settings.
account-erase-button = Erase them too

## A player’s game, as others see it

# In place of the name of a player who has none: by itself, or as $who below.
account-a-guest = A guest
# The title of a replay, also in link previews. $board is such as “Expert”, and $time such as “12.34 s”.
# A stopped game was left unfinished in a race.
account-replay-title =
    { $outcome ->
        [won] { $who } on { $board }: Victory in { $time }
        [stopped] { $who } on { $board }: Stopped in { $time }
       *[lost] { $who } on { $board }: Game Over: Loss in { $time }
    }
