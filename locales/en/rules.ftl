### Why the rules, the dealer or the solver refuse something.

## Notation. The examples, and the words basic, pairs and deep, are typed by the player and are not translated.

rules-cell-notation = A cell is a column letter and a row number, such as C4.
rules-move-notation = A move is milliseconds, then o, f or c, then a cell, such as 1250oC4.
rules-logic-notation = The logic is basic, pairs or deep.
rules-board-notation = A board is written like 10x10/15 (columns x rows / mines) or hex6/22 (radius / mines).

## The size of a board. $most is the upper limit.

rules-board-side = Each side must be from 2 to { $most } cells.
# Of a board of hexagons.
rules-board-radius = The radius must be from 1 to { $most }.
rules-board-mines = A board of this size holds from 1 to { $most } mines.

## A layout is where the mines lie. $cell is a cell's name, such as C4.

rules-layout-damaged = The layout is damaged or belongs to a board of another size.
# Both are counts of mines.
rules-layout-mine-count = The layout has { $found } mines, but the board has { $expected }.
rules-layout-hint-on-mine = { $cell } cannot be both a mine and a hint tile.
# The start is the cell that is opened first.
rules-layout-start = The start, { $cell }, must be a safe cell on the board.

## A board that is written as rows of characters

# $row is the number of a row.
rules-rows-ragged = Row { $row } is not as long as row 1.
rules-rows-not-hexagon = A hex board is written as an odd number of rows, each that many characters long.
rules-rows-character = '{ $character }' cannot stand at { $cell }.

## Moves

rules-game-over = The game is over.
rules-off-board = { $cell } is not on the board.
rules-no-layout = The mines have not been placed yet.
rules-wrong-layout = That layout does not belong to this game.

## Placing the mines. The levels of logic are, from the easiest: basic (one number at a time), pairs and deep.

rules-deal-not-found = No layout that can be cleared without a guess was found. Fewer mines would help.
rules-deal-too-easy =
    { $logic ->
        [basic] No layout of this board that needs basic logic was found.
        [pairs] No layout of this board that needs pairs logic was found.
       *[deep] No layout of this board that needs deep logic was found.
    } Try a larger board or another number of mines.
# The lowest level of logic that was asked for is above the highest that was allowed.
rules-deal-levels = The least logic cannot be above the hardest.

## The solver

rules-position-impossible = The position is impossible: no layout fits its numbers and its mine count.
# The budget is how much work it may do.
rules-solver-gave-up = The solver gave up: an exact answer for this position is past its budget.
