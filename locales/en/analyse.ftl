### The analysis board, where a player draws or opens a position and sees its odds, proofs and best guess.

## Over the board

# The name of the page, and a button that leads to it.
analyse-title = Analyse
# For screen readers, before notation such as 9x9/10.
analyse-size-label = Size and mines:
# A narrow button, and the title of the dialog that it opens.
analyse-open-file = Open a file
analyse-undo = Undo
analyse-copy-link = Copy the link
analyse-link-copied = The link is copied.
# When the browser would not copy it.
analyse-link-is-address = This page’s address is the link.

## Under the board

# While the solver thinks.
analyse-working = Working it out…
# For screen readers: the name of the row of tools, of which one is chosen. They are 0 to 8, Cover, Flag and Why?
analyse-brushes = A press on a cell will
# A verb: makes a cell unopened. A narrow button.
analyse-brush-cover = Cover
# A verb.
analyse-brush-flag = Flag

## The dialog for the board's size

analyse-size = Size and mines
# A verb: applies the size.
analyse-set-size = Set
analyse-cover-all = Cover every cell

## Opening a file

# The words in capitals are kinds of file. Tatham’s Mines and JSMinesweeper are programs, and "here" is this site.
analyse-file-kinds = A replay (EVF, AVF, RMV, MVF, RAWVF), a board (MBF, a PTTACG link, a game ID of Tatham’s Mines), or a position from JSMinesweeper or from here. It stays on this device. You can also drop or paste it on the page.
analyse-choose-file = Choose a file
# The label of a text box. Rows are a board written out as lines of text.
analyse-paste = Or paste a link, a game ID or rows
analyse-open-text = Open the text
# Of a file, a link or pasted text. The reason follows, from formats.ftl.
analyse-not-opened = That did not open.
analyse-unreadable = That could not be read. Choose one file, not a folder.
