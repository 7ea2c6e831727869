### The Settings dialog. Most messages are the labels of checkboxes.

## Looks. Four choices stand side by side on a phone, so each has room for about nine Latin letters.

settings-theme = Theme
# Light or dark, as the device is.
settings-theme-system = System
settings-theme-light = Light
settings-theme-dark = Dark
# The grey look of the old desktop game.
settings-theme-classic = Classic
settings-cell-size = Cell size
# The cells take the size that fits the screen.
settings-size-auto = Auto
settings-size-small = Small
settings-size-medium = Medium
settings-size-large = Large
# Beside a slider for the cells' size.
settings-exact-size = Exact size
settings-exact-size-chosen = Exact size: { $pixels } px
settings-sound = Sound
# Animations.
settings-motion = Motion

## Aids

# A heading: things that make the game easier.
settings-aids = Aids
# Fades a number that has nothing left to tell.
settings-dim-finished = Dim finished numbers
settings-mark-overflagged = Mark a number with too many flags
# Lets the player put a "?" on a cell.
settings-question-marks = Question marks
# Above two checkboxes. Practice is the mode that is not ranked, and a best is a personal record.
settings-aids-note = The next two play for you. They work in practice, and a game that they help sets no best.
# Puts flags on the cells that a number proves to be mines.
settings-flag-forced = Flag what a number forces
settings-open-satisfied = Open around a number that has its flags

## For speed

# A heading: settings for those who play against the clock.
settings-speed = For speed
# A panel of figures on how fast the game is played.
settings-speed-panel = Speed panel
# A chord opens the cells around a number that has all its flags.
settings-chord-feedback = Say why a chord does not fire
# Turns flags off in practice games.
settings-no-flags = No flags in practice
settings-tenths = Show tenths of a second
settings-hide-clock = Hide the clock until the end

## Touch and mouse

settings-pointer = Touch and mouse
settings-click-to-chord = Click or tap a number to open around it
settings-vibration = Vibration
# Beside a slider for how long a finger must rest on a cell.
settings-long-press = Long press: { $milliseconds } ms

## Keys. The commands and the names of keys are in keys.ftl.

# A heading: the keys of the keyboard.
settings-keys = Keys
# In the place of a key's name, while the player chooses a new one. Keep it short.
settings-press-a-key = Press a key
# A layout here is a keyboard layout, such as Russian or Arabic.
settings-keys-note = On a layout with no Latin letters, a letter means the key that has it on your Latin layout, or else on a US keyboard.
# A button.
settings-reset-keys = Reset keys
