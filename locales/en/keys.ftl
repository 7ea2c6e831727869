### The keyboard: the names of its keys, the board's commands, and what a screen reader is told of them.

## Keys. Name each as it is printed on the keyboards of your language, or as people call it: Entf, Pos1, Entrée.
## They stand alone in Settings, and in sentences such as "Space opens."

key-space = Space
key-enter = Enter
key-backspace = Backspace
key-delete = Delete
key-insert = Insert
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-arrow-up = Up arrow
key-arrow-down = Down arrow
key-arrow-left = Left arrow
key-arrow-right = Right arrow
# The key that opens a context menu.
key-menu = Menu

## Commands, each beside its key in Settings. They are verbs unless a comment says otherwise.

# Uncovers a cell.
key-command-open = Open
key-command-flag = Flag
# Opens the cells around a number that has all its flags.
key-command-chord = Chord
# A noun: asks for a hint.
key-command-hint = Hint
# "Read" is always aloud, by a screen reader.
key-command-neighbours = Read the neighbours
# Moves the cursor to a number that still has covered neighbours.
key-command-next-clue = Next unfinished clue
# This and the next three are the ways in which the cursor moves. Left is left in every language.
key-command-up = Up
key-command-down = Down
key-command-left = Left
key-command-right = Right
# A noun.
key-command-restart = New game
key-command-zoom-reset = Reset the zoom
key-command-zoom-in = Zoom in
key-command-zoom-out = Zoom out
key-command-undo = Undo
key-command-pause = Pause
# This and the next two start a board. Name the boards as common.ftl does.
key-command-level-1 = Beginner or Hex Easy
key-command-level-2 = Intermediate or Hex Medium
key-command-level-3 = Expert or Hex Hard
key-command-read-row = Read the row
key-command-read-counters = Read mines and time
key-command-next-mark = Jump to the hinted cell
key-command-read-safest = Read the safest cells

## Spoken by a screen reader

# As the player comes to a board. Each variable is the name of a key, such as "Space" or "F". Odds is the button that
# shows each cell's chance of a mine.
key-introduction = Arrows move. { $open } opens. { $flag } flags. { $chord } opens around a number. { $neighbours } reads the neighbours. { $row } reads the row. { $counters } gives mines and time. { $clue } goes to the next clue. { $mark } jumps to the hinted cell. { $safest } lists the safest cells when Odds is on.
# Follows that in a practice game. The variables are keys again.
key-introduction-practice = { $hint } hints. { $pause } pauses.
# There is no hinted cell to jump to.
key-no-mark = No cell is marked.
# No number has a covered neighbour.
key-no-clue = No unfinished clue.
