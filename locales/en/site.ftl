### What is around every page: the header, the titles of pages, and the language picker.

## The header. What is marked as spoken is only for screen readers.

# Spoken: the name of the row of places.
site-navigation = Site
# Spoken before the board's name, on the button that opens the start screen.
site-choose-board-label = Choose a board:
# The title of the start screen.
site-choose-board = Choose a board
# In small type under the board's name.
site-board-ranked = ranked
site-board-ranked-no-guess = ranked, no guess
site-board-no-guess = no guess
site-board-no-guess-hard = no guess, hard
# In small type under "Daily": whether today's boards are still to be played. About eight Latin letters fit.
site-daily-waiting = waiting
site-daily-done = done
# In small type under "Me", for a player who has not signed in. About eight Latin letters fit.
site-guest = guest

## Titles of pages

site-title-replay = Replay
site-title-tutorial = Tutorial
site-title-drills = Drills
site-title-puzzles = Puzzles
site-title-analyse = Analyse
site-title-race = Race
site-title-offline = Offline

## The tabs under "Me"

site-tab-progress = Progress
site-tab-account = Account
site-tab-sign-in = Sign in
site-tab-admin = Admin

## The host's links at the foot of a page

# Spoken: the name of the row.
site-links = About this site
site-link-rules = Rules
site-link-contact = Contact
site-link-privacy = Privacy

## A page that cannot be fetched

site-offline-heading = You need a connection
site-offline = This page needs a connection to the server. Practice works without one.
site-unloaded-start = The start screen could not be loaded. Your game is safe.
site-unloaded-settings = The settings could not be loaded. Your game is safe.
site-unloaded-file-reader = The reader of files could not be loaded. Your game is safe.
# The title of the dialog that says why a dropped file was refused.
site-open-file = Open a file

## The language picker

language = Language
language-unreachable = The server could not be reached, so the language stays as it is. Your game is safe.
