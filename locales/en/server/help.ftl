### The page "How to play".

## The opening

# Each variable is a link to a page, whose words are the next four messages.
help-introduction = To learn by playing, take the { $tutorial } and then the { $lessons }. { $progress } shows how you are getting on, and { $analyse } works out any position.
help-introduction-tutorial = tutorial
help-introduction-lessons = lessons
# The name of a page, as in site-tab-progress.
help-introduction-progress = Progress
# The name of a page, as in site-title-analyse.
help-introduction-analyse = Analyse

## The rules, in four panels. Each has a heading, a spoken description of its picture, and a text.

help-open-heading = Open every safe cell
help-open-picture = Blank cells bordered by numbers
# A "blank" is an open cell with no number.
help-open-text = Click or tap a cell; the first is always safe. A number counts the mines that touch it, and a blank opens its neighbours.
help-flag-heading = Flag the mines
help-flag-picture = A flag surrounded by ones
# "The switch" is the pair of buttons Open and Flag under the board.
help-flag-text = A 1 with one covered neighbour has its mine there. Right-click, Shift-click or hold to flag it, or set the switch to Flag.
help-chord-heading = Clear around a number
help-chord-picture = A 1 beside its flag, with the safe cells ticked
# "Chord" is the name of that move, which other pages use too.
help-chord-text = Once a number has all its flags, its other neighbours are safe. Click or tap the number to open them all: a chord.
# A hint tile is a special cell. It has nothing to do with the Hint button.
help-hint-tiles-heading = Find hint tiles
help-hint-tiles-picture = A hint tile with its neighbours shown
help-hint-tiles-text = Some boards hide hint tiles, which show all their neighbours, underlined in blue. A mine shown that way is harmless.

## Help in a game

help-stuck-heading = Stuck?
# "Hint", "Why?", "Odds" and "Undo" are buttons: name them as the game does. "The face" is the smiley button.
help-stuck = Hint says where a safe cell is, then which numbers prove it, then why. Why? explains any cell that you point at, and Odds shows every cell’s risk. Undo takes back a move, even one that lost. The face starts a new game. Press the board’s name at the top for other sizes, hexagons, and boards that never need a guess.
# Names of cells stay as they are. A board is never mirrored, so left and right stay too.
help-cell-names = A hint names a cell by its column’s letter and its row’s number, as in C4. On hexagons each row slopes down to the right from its number, as row 3 does here.
# Spoken: the description of a picture.
help-cell-names-picture = A hex board on which row 3 runs from A3 at the upper left to E3 at the lower right

## Scores and friends

# "3BV" stays as it is. "Opens" are moves that open a cell. "Practice" is the mode of play that is not ranked.
help-scores = 3BV is the fewest opens that clear a board, and efficiency is 3BV per move. Practice keeps your bests on this device.
help-scores-ranked = Ranked games are refereed by the server and go on the leaderboards.
# $link is a link, whose words are the next message.
help-account = If you have an account on this site, you can sign in or out, export it or delete it on the { $link }.
help-account-link = account page
# $link is a link, whose words are the next message. Practice is the mode of play that is not ranked.
help-daily = The { $link } shows your results, and lets you play a day that you missed, as practice.
help-daily-link = calendar
help-friends-heading = With friends
# "Share" is a button.
help-share = After a win, Share gives a link to that board with your time to beat.
# $link is a link, whose words are the next message.
help-race = To play one board at the same moment, open a { $link }.
help-race-link = race

## The table of keys

# The keys of a keyboard.
help-keys-heading = Keys
# "Settings" is the place of that name. Home, End, Enter and Ctrl are keys: name them as keys.ftl does.
help-keys = These are the defaults. Settings can change all but Home, End, Enter, F2 and Ctrl+Z.
# The heading of the column of actions. A row reads "To: Flag, Press: F". "Action" would do as well.
help-keys-action = To
# The heading of the column of keys.
help-keys-press = Press
# This and those below are actions. This one moves the cursor over the board.
help-action-move = Move
# Between Beginner, Intermediate and Expert.
help-action-level = Switch level
# To pause a practice game.
help-action-pause = Pause practice
help-action-neighbours = Read the neighbours aloud
help-action-row = Read the row aloud
help-action-counters = Read mines and time aloud
# "Odds" is the button that shows every cell's risk.
help-action-safest = Read the safest cells, with Odds on
# Three actions, for the keys +, − and 0.
help-action-zoom = Zoom in, out, to fit
# In the column of keys: the four arrow keys.
help-arrow-keys = Arrows
# In the column of keys. Name Ctrl as keys.ftl does.
help-undo-keys = U or Ctrl+Z
