### Learn: the lessons, their exercises, the tutorial, the drills and the puzzles.

## The lessons. Each has a title, a gist of one line for the list, and a text that stands beside an example board.
## A phone has room for about 240 Latin letters of text. "Ringed" cells have a ring drawn on them, and a "tick" is
## the check mark on a safe cell. "A 1" is an open cell that shows that digit. Digits on the board and names of
## cells, such as B2, stay as they are. A board is never mirrored, so left and right stay too.

lesson-counting-title = Counting
lesson-counting-gist = Find a mine from one number.
lesson-counting-text = A number counts the mines that touch it, corners included. The ringed 1 touches only one covered cell, so that cell is a mine. The ringed 2 touches only two, so both are.

# A number is "satisfied" when all its mines are flagged.
lesson-satisfied-title = Satisfied numbers
lesson-satisfied-gist = A number that has its mines makes the rest safe.
lesson-satisfied-text = The ringed 1 already touches a flag, and that is its one mine. A number like that is satisfied: every other cell that it touches is safe to open.

# This title and the next three are patterns, named after the numbers that stand side by side.
# A "wall" is a straight edge of covered cells.
lesson-1-1-title = 1-1
lesson-1-1-gist = Two 1s along a wall of covered cells.
lesson-1-1-text = The 1 at A3 touches only two covered cells, A2 and B2, so one of them is a mine. The 1 at B3 touches both, so either way that is its one mine too. Its third cell, C2, is safe.

lesson-1-2-title = 1-2
lesson-1-2-gist = A 1 beside a 2 along a wall.
lesson-1-2-text = The ringed 1 and 2 share C2 and D2, and the 1 allows only one mine there. So the 2's other mine is in its third cell, E2. That leaves one in the shared cells, so the 1's third cell, B2, is safe.

lesson-1-2-1-title = 1-2-1
lesson-1-2-1-gist = The best-known pattern of all.
lesson-1-2-1-text = This is a 1-2 from each side at once. The mines are always in front of the two 1s. The cell in front of the 2 is safe, and so is the next one at each end.

lesson-1-2-2-1-title = 1-2-2-1
lesson-1-2-2-1-gist = The mines are in the middle.
lesson-1-2-2-1-text = Here too there is a 1-2 from each side. The mines are always in front of the two 2s, and every other cell that these four numbers touch is safe.

# To "reduce" a number is to subtract the flags beside it.
lesson-reduction-title = Reducing numbers
lesson-reduction-gist = Take known mines off, and a pattern shows.
lesson-reduction-text = Take 1 off a number for each flag that it touches. Each ringed number touches the flag, so this 2-3-2 still needs 1, 2 and 1 mines. It is a 1-2-1 in disguise.

# A "hole" is one open cell that reaches into a wall of covered ones.
lesson-corners-title = Corners and holes
lesson-corners-gist = Any two numbers that share cells.
lesson-corners-text = Numbers need no wall to be compared. The lower ringed 1 has its mine on the left or the right of the hole. The 1 in the hole touches both of those cells, so its other three are safe.

# A "clue" is an open cell with a number.
lesson-chains-title = Chains of clues
lesson-chains-gist = Suppose a mine, and follow what it forces.
lesson-chains-text = When no two numbers decide a cell, suppose that it is a mine. A mine on the tick fills the ringed 1 above it. The ringed 2 then needs both cells at the top left, which is too many for the top ringed 1. So the tick is safe.

lesson-hexagons-title = Hexagons
lesson-hexagons-gist = Six neighbours, and no corners.
lesson-hexagons-text = A hexagon touches six cells, each along a side, and you count just as on squares. The ringed 1 on the right touches one covered cell, which is a mine. That satisfies the other, so its second cell is safe.

lesson-hex-pairs-title = Hexagon pairs
lesson-hex-pairs-gist = Two numbers across a gap.
lesson-hex-pairs-text = Two hexagons share at most two cells. The lower ringed 1 touches only the two cells that it shares with the other, so the mine of both is there. The other's remaining cells are safe.

lesson-hex-chains-title = Hexagon chains
lesson-hex-chains-gist = One cell decides the next, along the edge.
lesson-hex-chains-text = Along an edge of hexagons each number shares one cell with the next, so a supposed mine runs on like falling dominoes. Suppose a mine on a ticked cell, and follow it through the ringed numbers until one cannot be met.

# How many mines are left on the whole board, which the "counter" shows.
lesson-mine-count-title = The mine count
lesson-mine-count-gist = Near the end, the counter is a clue too.
lesson-mine-count-text = Two mines are left, and each ringed 2 needs one more beside it. That uses up both, so the cell in the middle is safe, although no number touches it.

# Two cells with one mine between them, each as likely as the other.
lesson-fifty-fifty-title = The 50/50
lesson-fifty-fifty-gist = When no number will ever help.
lesson-fifty-fifty-text = One mine is in the two ringed cells. They are walled in by mines and edges, so no new number can ever tell them apart. That is a 50/50. You will have to guess, so do it early, before you spend time on the rest.

lesson-guessing-title = Choosing a guess
lesson-guessing-gist = When you must guess, take the least risk.
lesson-guessing-text = Share out a number's missing mines among its covered cells. Beside the 3, that is 3 in 8. Beside the ringed 1 it is only 1 in 8, so guess there. For cells that touch no number, share out the mines that are left over.

# A "chord" is a press on a number that has all its flags, which opens its other neighbours.
lesson-fewer-moves-title = Fewer moves
lesson-fewer-moves-gist = Flag only where a chord pays for it.
lesson-fewer-moves-text = Opening the five ticked cells one by one takes five moves. Flag the mine and then press the ringed 1, and they all open in two. That press is a chord. A flag is a move too, so place only those that a chord pays for.

## What an exercise asks for. It stands beside a small board.

exercise-flag-mines =
    { $count ->
        [one] Flag the one mine that you can be sure of.
       *[other] Flag the { $count } mines that you can be sure of.
    }
exercise-open-safe =
    { $count ->
        [one] Open the one safe cell that you can be sure of.
       *[other] Open the { $count } safe cells that you can be sure of.
    }
exercise-find-certain = Open each cell that must be safe, and flag each that must be a mine.
# The position is from one of the player's own games, and the ring marks their mistake.
exercise-redo-flag = You once played the ringed cell here. Flag the nearest cell that must be a mine.
exercise-redo-open = You once played the ringed cell here. Open the nearest one that must be safe.
exercise-fifty-fifty = Find the 50/50, and open either of its two cells.
exercise-guess = Nothing is certain here. Open the cell with the least risk.
# $count is at least 4, and $moves is from 2 to 5.
exercise-within = Open the { $count } safe cells in { $moves } moves. Flags count as moves.

## Replies to a move in an exercise

# "Given": it was on the board from the start.
exercise-flag-given = That flag was given: there is a mine under it.
exercise-already-open = That cell is open already. Choose a covered one.
# "Right" means correct. "Flag" is the button game-flag, and "it" is the cell.
exercise-mine-opened = Right cell, but a mine is flagged and never opened. Choose Flag below, and press it again.
exercise-pressed-number = That is a number. Open or flag the covered cells beside it.
exercise-safe-elsewhere = That is safe too, but it is not what you missed. Look nearer to the ringed cell.
exercise-mine-elsewhere = Right, that is a mine. Now find what you missed, near the ringed cell.
exercise-no-flag-needed = No flag is needed here. Open a cell.
# $most is the number of moves that was allowed, from 2 to 5.
exercise-too-many-moves = That took { $moves } moves, and { $most } are enough. Try again.
# "Move" is a noun. $left counts cells: "Move 1 of 3. 5 still to open."
exercise-move-count = Move { $number } of { $most }. { $left } still to open.
# "Right" means correct. $left counts cells.
exercise-right = Right. { $left } more to find.
# Safe cells get a check mark at first, and show their numbers only once all are found.
exercise-right-ticked = Right. { $left } more to find, and then the ticked cells open.
# The player chose a wrong cell.
exercise-wrong = Not that one.
exercise-unproven = The numbers do not prove that.

## Help in an exercise

# A button that asks for help, here and in the tutorial. It shares a row with two others on a phone.
exercise-show-me = Show me
exercise-help-fifty-fifty = One of these two is a mine, and no number will ever say which.
exercise-help-guess = The risk is least here.
# To "chord" is to press a number that has all its flags, which opens its other neighbours.
exercise-help-within = Flag the marked mines, chord on each ringed number, and open any safe cell that is left.
exercise-no-answer = The solver has no answer just now.

## The tutorial, in the order in which it is played. $touch says whether the player has a touch screen or a mouse.
## $chord is their gesture for a chord: a press on a number that has all its flags, which opens its other neighbours.
## A phone has room for about 240 Latin letters.

tutorial-open-first =
    Mines hide under some of these covered cells. You win by opening all the others. { $touch ->
        [yes] Tap the cell with the tick to open it.
       *[no] Click the cell with the tick to open it.
    }
# "Blanks" are open cells with no number. "The other one" is the other covered cell on the board.
tutorial-open-second =
    Blanks touch no mine, so they opened their neighbours. A number counts the mines at its sides and corners. The ringed 1 touches one covered cell: the mine. { $touch ->
        [yes] Tap the other one.
       *[no] Click the other one.
    }
tutorial-open-won = Every cell but the mine is open, so you have won. Opening a mine loses the game.
tutorial-flag-first =
    The ringed 1 touches only one covered cell, so that is a mine. { $touch ->
        [yes] Press and hold that cell to put a flag on it, as a reminder.
       *[no] Right-click that cell to put a flag on it, as a reminder.
    }
tutorial-flag-second =
    This ringed 1 touches your flag, so its one mine is found. { $touch ->
        [yes] Its other covered cell must be safe: tap it.
       *[no] Its other covered cell must be safe: click it.
    }
tutorial-flag-won =
    That is the whole game: find a mine from one number, and use it to clear around another. { $touch ->
        [yes] If a flag is wrong, press and hold it again to take it off.
       *[no] If a flag is wrong, right-click it again to take it off.
    }
tutorial-chord-first =
    The ringed 2 touches two covered cells, so both are mines. { $touch ->
        [yes] Press and hold each to flag it.
       *[no] Right-click each to flag it.
    }
tutorial-chord-second =
    A shortcut: the ringed 1 has its flag, so the rest around it is safe. { $chord ->
        [tap] Tap the 1 itself to open it all at once.
        [hold] Press and hold the 1 itself to open it all at once.
        [middle-click] Middle-click the 1 itself to open it all at once.
       *[click] Click the 1 itself to open it all at once.
    }
tutorial-chord-third =
    That is called a chord. { $chord ->
        [tap] The ringed 2 has both its flags, so do it again: tap the 2.
        [hold] The ringed 2 has both its flags, so do it again: press and hold the 2.
        [middle-click] The ringed 2 has both its flags, so do it again: middle-click the 2.
       *[click] The ringed 2 has both its flags, so do it again: click the 2.
    }
tutorial-chord-won = A chord trusts your flags, so be sure of them first.
# "Open" and "Flag" are the buttons game-open and game-flag.
tutorial-free-play =
    Now clear this board by yourself. Look for a number that touches only as many covered cells as it has mines, or one that has all its flags. { $touch ->
        [yes] Open and Flag, below, choose what a tap does.
       *[no] Open and Flag, below, choose what a click does.
    }
tutorial-free-won = You cleared it, and now you know the rules. In a real game the first cell is always safe.

## Replies to a move in the tutorial

tutorial-hold-to-flag = A quick tap would open the mine. Keep your finger on it until the flag appears.
# The mouse's right-hand button, or the key on the keyboard that flags.
tutorial-right-click-to-flag = That would open the mine. Use the right button, or the flag key.
tutorial-flag-elsewhere =
    Not there. { $touch ->
        [yes] Press and hold the cell that shows a mine.
       *[no] Right-click the cell that shows a mine.
    }
tutorial-needs-no-flag =
    This one is safe and needs no flag. { $touch ->
        [yes] Just tap it.
       *[no] Just click it.
    }
tutorial-would-lose =
    That is the mine, and opening it would lose. { $touch ->
        [yes] Tap the cell with the tick.
       *[no] Click the cell with the tick.
    }
tutorial-open-elsewhere =
    Not there. { $touch ->
        [yes] Tap the cell with the tick.
       *[no] Click the cell with the tick.
    }
tutorial-chord-elsewhere =
    { $chord ->
        [tap] Tap the ringed number itself.
        [hold] Press and hold the ringed number itself.
        [middle-click] Middle-click the ringed number itself.
       *[click] Click the ringed number itself.
    }
# "Here it is taken back": in the tutorial, the move is undone.
tutorial-chord-hit-mine =
    The ringed flag is wrong, so that chord opened a mine. Here it is taken back. { $touch ->
        [yes] Press and hold the flag to take it off.
       *[no] Right-click the flag to take it off.
    }
tutorial-hit-mine =
    That was a mine, which ends a real game. { $touch ->
        [yes] Here it is taken back: press and hold it to flag it.
       *[no] Here it is taken back: right-click it to flag it.
    }
tutorial-chord-refused = A number opens its neighbours only when it touches that many flags.
tutorial-wrong-flag =
    The ringed flag is wrong. { $touch ->
        [yes] Press and hold it to take it off.
       *[no] Right-click it to take it off.
    }
# Here and in the next, $number is the digit that a cell shows, such as 2.
tutorial-advice-open =
    The ringed { $number } has all its flags. { $touch ->
        [yes] Tap what is ticked.
       *[no] Click what is ticked.
    }
tutorial-advice-flag =
    The ringed { $number } has no other place for a mine. { $touch ->
        [yes] Press and hold what is marked.
       *[no] Right-click what is marked.
    }

## The tutorial by keyboard

# $cells is a list of $count cells, such as "C1 and C2". $key is the name of a key, such as "Space" or "F".
tutorial-keys-task =
    { $count ->
       *[other] By keys: go to { $cells } with the arrows, and press { $key }.
    }
# Each variable is the name of a key.
tutorial-keys-free-play = By keys: arrows move, { $open } opens, { $flag } flags and { $jump } goes to a marked cell.
# The Tab key.
tutorial-keys-won = Tab leads to the next step.

## The tutorial's page

# In small type beside the heading: "Board 2 of 4".
tutorial-board = Board { $number } of { $total }
# A button.
tutorial-next-board = Next board
# A button.
tutorial-first-lesson = First lesson

## The list on the Learn page

# The title of the help page, and the button that leads there.
learn-how-to-play = How to play
# Each gist is the line under an entry: Tutorial, Drills, Puzzles or Analyse.
learn-tutorial-gist = The rules, played on four small boards.
learn-drills-gist = Your own mistakes, to try again.
# A "run" is a streak of puzzles solved in a row. They get harder.
learn-puzzles-gist = An endless run that hardens as you go.
# $best and $run count puzzles.
learn-puzzles-gist-best = An endless run. Your longest is { $best }.
learn-puzzles-gist-running = You are on { $run } in a row. Your longest is { $best }.
learn-analyse-gist = Any position, or a replay from another program.
learn-lessons = Lessons
# In small type after the heading "Lessons".
learn-lessons-done = { $done } of { $total } done
# A short badge on a lesson, or the tutorial, that the player has finished.
learn-done = Done
# A short badge on the lesson, or the tutorial, to take next.
learn-up-next = Next
learn-unsaved = This browser’s storage is full or blocked, so closing the tab will lose what you learn here.

## Around every board in Learn

# The button back to the list.
learn-all-lessons = All lessons
# In small type beside the heading. With too many flags, $count is negative.
learn-mines-left =
    { $count ->
        [1] { $count } mine left
       *[other] { $count } mines left
    }
# A button that leads to the next exercise, drill or puzzle.
exercise-next = Next
# While an exercise is being generated.
exercise-finding = Finding a position…
exercise-unloaded = The exercise could not be loaded. Your game is safe.

## A lesson's page

lesson-unknown-title = No such lesson
lesson-unknown = There is no lesson of that name.
# In small type beside the heading, while the board shows the example.
lesson-example = Example
# "Try it" is the button lesson-try-it.
lesson-only-example = This is only the example. Press Try it.
# A button that begins the exercises.
lesson-try-it = Try it
# A button back to the game that the player left.
lesson-my-game = My game
# $count counts exercises.
lesson-target = Solve { $count } with no mistake and no help to finish the lesson.
# In small type beside the heading. It counts exercises.
lesson-tally = { $solved } of { $total } solved
# $left counts exercises.
lesson-solved = Solved. { $left } more to finish the lesson.
lesson-finished = Solved. You have finished this lesson.
lesson-solved-with-help = Solved, but with a mistake or help. Now try one without.
# This and the next two are buttons, which stand two to a row on a phone.
lesson-see-example = See the example
# Another exercise.
lesson-another = Another
lesson-next = Next lesson

## Drills: positions in which the player went wrong in their own games. Each is "due" again after a wait, which grows
## each time it is solved "cleanly", with no mistake and no help.

# In small type beside the heading. It counts drills.
drill-due-count = { $count } due
# $reason is a whole sentence on why the result could not be stored.
drill-solved-unsaved = Solved. { $reason }
drill-solved-last = Solved cleanly. You have learnt this one, so it does not come back.
drill-solved-cleanly = Solved cleanly. Each time it comes back later, and after the fourth not at all.
drill-solved-with-help = Solved, but not cleanly, so it comes back in ten minutes.
drill-due =
    { $count ->
        [one] { $count } position from your own games to try again.
       *[other] { $count } positions from your own games to try again.
    }
drill-next-in-minutes =
    { $count ->
        [one] None is due. The next comes back in { $count } minute.
       *[other] None is due. The next comes back in { $count } minutes.
    }
drill-next-in-hours =
    { $count ->
        [one] None is due. The next comes back in { $count } hour.
       *[other] None is due. The next comes back in { $count } hours.
    }
drill-next-in-days =
    { $count ->
        [one] None is due. The next comes back in { $count } day.
       *[other] None is due. The next comes back in { $count } days.
    }
drill-none = None is due. A mistake or a needless guess in a game comes back here.
# It follows one of the five above, and counts drills.
drill-learnt = You have learnt { $count }.
# A button, shown when no drill is due.
drill-solve-puzzles = Solve puzzles

## Puzzles. A "run" or "streak" is how many were solved in a row with no mistake and no help.

# In small type beside the heading.
puzzle-standing = Level { $level } · streak { $streak }
puzzle-solved = Solved: { $run } in a row. Your longest run is { $best }.
# A "slip" is a wrong move.
puzzle-run-ended = Solved, but a slip or help ends a run. Your longest is { $best }.
