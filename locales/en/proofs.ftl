### Hints and their proofs, the names of patterns, the adviser's sentences and the analysis board.
###
### A proof is followed to the letter, so a loose translation is a wrong hint. Keep "at least", "at most", "only",
### "exactly", "and" and "or" exactly as strong as they are.
###
### "The { $number } at { $at }" is an open cell that shows a digit: "the 2 at C4". $number is the digit, from 0 to 8,
### and $at is the cell's name. To "touch" is to be a neighbour. "Safe" means certainly not a mine. $cell is one cell's
### name. $cells is a list of names, joined already ("A1, B1 and C1"), and $count is its length.

## Steps that use one number. $last is yes if some of its mines are in plain sight already, so that the sentence speaks
## only of the rest.

# The number needs $count mines and touches just $count covered cells, so all of those are mines.
# "The 2 at B2 has only 2 covered cells for its 2 mines, so A1 and B1 are mines."
proof-full =
    { $count ->
        [one]
            { $last ->
                [yes] The { $number } at { $at } has only { $count } covered cell for its last mine, so { $cells } is a mine.
               *[no] The { $number } at { $at } has only { $count } covered cell for its mine, so { $cells } is a mine.
            }
       *[other]
            { $last ->
                [yes] The { $number } at { $at } has only { $count } covered cells for its last { $count } mines, so { $cells } are mines.
               *[no] The { $number } at { $at } has only { $count } covered cells for its { $count } mines, so { $cells } are mines.
            }
    }
# A 0 has no mine among its neighbours, so they are safe.
proof-zero =
    { $count ->
        [one] The 0 at { $at } touches no mine, so { $cells } is safe.
       *[other] The 0 at { $at } touches no mine, so { $cells } are safe.
    }
# All the mines of the number are in plain sight, so its other neighbours are safe.
# "The 1 at A1 has its mine showing, so A2 and B2 are safe."
proof-showing =
    { $number ->
        [one] The { $number } at { $at } has its mine showing,
       *[other] The { $number } at { $at } has all its mines showing,
    } { $count ->
        [one] so { $cells } is safe.
       *[other] so { $cells } are safe.
    }
# The same in an exercise, where the mines that are given are drawn as flags.
proof-flagged =
    { $number ->
        [one] The { $number } at { $at } has its mine flagged,
       *[other] The { $number } at { $at } has all its mines flagged,
    } { $count ->
        [one] so { $cells } is safe.
       *[other] so { $cells } are safe.
    }
# Earlier steps proved that the $known_count cells of $known are mines. The number needs no more, so $cells are safe.
# "The 1 at C1 has its mine at B1, so D1 and D2 are safe."
proof-satisfied =
    { $known_count ->
        [one]
            { $last ->
                [yes] The { $number } at { $at } has its last mine at { $known },
               *[no] The { $number } at { $at } has its mine at { $known },
            }
       *[other]
            { $last ->
                [yes] The { $number } at { $at } has its last { $known_count } mines at { $known },
               *[no] The { $number } at { $at } has its { $known_count } mines at { $known },
            }
    } { $count ->
        [one] so { $cells } is safe.
       *[other] so { $cells } are safe.
    }

## Two numbers prove cells safe, in two sentences. The first says how many mines the first number must have in $shared,
## the two to four cells that touch both numbers. It is not known which of those cells are the mines. For one mine
## $shared is joined by "or". For $mines mines, which is 2 or more, it is joined by "and". $last is as above.

# The one mine that the number needs is in one of $shared.
# "The 1 at A1 has its mine in A2 or B2."
proof-has-one =
    { $last ->
        [yes] The { $number } at { $at } has its last mine in { $shared }.
       *[no] The { $number } at { $at } has its mine in { $shared }.
    }
# All the mines that the number needs are somewhere among $shared.
# "The 2 at A2 has its 2 mines among B1, B2 and B3."
proof-has-several =
    { $last ->
        [yes] The { $number } at { $at } has its last { $mines } mines among { $shared }.
       *[no] The { $number } at { $at } has its { $mines } mines among { $shared }.
    }
# $own is the $own_count cells that touch this number but not the second. Even if they are all mines, one more is
# needed, in $shared.
# "The 2 at B2 can put at most 1 mine in A1, so it has at least 1 in B1 or C1."
proof-at-least-one =
    { $own_count ->
        [one] The { $number } at { $at } can put at most { $own_count } mine in { $own }, so it has at least 1 in { $shared }.
       *[other] The { $number } at { $at } can put at most { $own_count } mines in { $own }, so it has at least 1 in { $shared }.
    }
# The same, where $mines more are needed.
# "The 3 at B2 can put at most 1 mine in A1, so it has at least 2 among B1, C1 and C2."
proof-at-least-several =
    { $own_count ->
        [one] The { $number } at { $at } can put at most { $own_count } mine in { $own }, so it has at least { $mines } among { $shared }.
       *[other] The { $number } at { $at } can put at most { $own_count } mines in { $own }, so it has at least { $mines } among { $shared }.
    }
# The second sentence. "Both" and "they" are the $shared_count cells that the first sentence ends with, and not the
# numbers. Their mines are all that this second number needs, so its other neighbours are safe.
# "Both touch the 1 at B1, so C1 and C2 are safe."
proof-touch =
    { $shared_count ->
        [2] Both touch the { $number } at { $at },
       *[other] They all touch the { $number } at { $at },
    } { $count ->
        [one] so { $cells } is safe.
       *[other] so { $cells } are safe.
    }
# The same, where the second number also touches $known, which is $known_count mines that earlier steps proved.
# "Both touch the 2 at B1, which already has C1, so C2 is safe."
proof-touch-known =
    { $shared_count ->
        [2] Both touch the { $number } at { $at },
       *[other] They all touch the { $number } at { $at },
    } { $known_count ->
       *[other] which already has { $known },
    } { $count ->
        [one] so { $cells } is safe.
       *[other] so { $cells } are safe.
    }

## Two numbers prove mines, in two sentences. The first says how many mines one number has room for in $shared. $shared,
## $mines, $known and $known_count are as above.

# No more than one of $shared is a mine.
# "The 1 at C2 allows at most 1 mine in B1 or C1."
proof-at-most-one = The { $number } at { $at } allows at most 1 mine in { $shared }.
# No more than $mines of $shared are mines.
# "The 2 at C2 allows at most 2 mines among B1, C1 and D1."
proof-at-most-several = The { $number } at { $at } allows at most { $mines } mines among { $shared }.
# The number touches the proven mines $known, which leaves room for just one in $shared.
# "The 2 at C2, which already has D1, allows at most 1 mine in B1 or C1."
proof-at-most-one-known =
    { $known_count ->
       *[other] The { $number } at { $at }, which already has { $known }, allows at most 1 mine in { $shared }.
    }
# The same, with room for $mines.
# "The 3 at C2, which already has D3, allows at most 2 mines among B1, C1 and D1."
proof-at-most-several-known =
    { $known_count ->
       *[other] The { $number } at { $at }, which already has { $known }, allows at most { $mines } mines among { $shared }.
    }
# The second sentence, on the other number. It needs $count mines beyond those just allowed, and has only $cells for
# them.
# "The 2 at B2 needs 1 more, so A1 is a mine."
proof-needs-more =
    { $count ->
        [one] The { $number } at { $at } needs { $count } more, so { $cells } is a mine.
       *[other] The { $number } at { $at } needs { $count } more, so { $cells } are mines.
    }

## A proof by contradiction: a supposition, what would follow, a number that could then not be met, and the opposite of
## the supposition. Only that conclusion is true. Each sentence may have a page to itself.
##
## "Suppose D3 is a mine. Then the 1 at C2 is full, so B3 is safe. Then the 1 at B2 needs A3. That gives the 1 at A2 too
## many mines. So D3 is safe."

# Opens a proof that the cell is safe.
proof-suppose-mine = Suppose { $cell } is a mine.
# Opens a proof that the cell is a mine.
proof-suppose-safe = Suppose { $cell } is safe.
# "Full": the number would have all its mines, so $cells would be safe.
proof-then-safe =
    { $count ->
        [one] Then the { $number } at { $at } is full, so { $cells } is safe.
       *[other] Then the { $number } at { $at } is full, so { $cells } are safe.
    }
# Every one of $cells would have to be a mine, for the number to have enough.
proof-then-mines =
    { $count ->
       *[other] Then the { $number } at { $at } needs { $cells }.
    }
# The contradiction: the number could not get enough mines.
proof-too-few = That leaves the { $number } at { $at } short of mines.
# The contradiction: the number would touch more mines than it shows.
proof-too-many = That gives the { $number } at { $at } too many mines.
# The conclusion, straight after the contradiction.
proof-so-safe = So { $cell } is safe.
# The opposite conclusion.
proof-so-mine = So { $cell } is a mine.

## Proofs that try every way to place mines. To "satisfy" a number is to give it exactly its mines. $numbers is a list
## of two or more of proof-number-to-satisfy: "the 1 at A1, the 2 at B2 and the 1 at C1".

# An item of $numbers in the four messages that say "satisfy". Give it the case that they need.
proof-number-to-satisfy = the { $number } at { $at }
# Each placing of mines that fits all these numbers at once has a mine on $cell.
proof-every-way-mine = Every way to satisfy { $numbers } together uses { $cell }, so { $cell } is a mine.
# No placing of mines that fits all these numbers at once has a mine on $cell.
proof-every-way-safe = Every way to satisfy { $numbers } together leaves { $cell } empty, so { $cell } is safe.

## Proofs from the mine count, which is the total of mines on the board. $left is how many of them are neither in sight
## nor proven. "With that many" means with exactly $left mines on the whole of the covered board.

# There are just as many undecided cells as mines, so each of them is a mine.
proof-count-no-room =
    { $left ->
        [one] { $left } mine is left to find, and there is no other room, so { $cell } is a mine.
       *[other] { $left } mines are left to find, and there is no other room, so { $cell } is a mine.
    }
# Every mine of the board is accounted for. "Others" are other mines.
proof-count-none-left = By the mine count there are no others, so { $cell } is safe.
# Each placing of the $left mines that fits the number has a mine on $cell.
# "Exactly 2 mines are left to find. Every way to satisfy the 1 at A1 with that many uses C1, so C1 is a mine."
proof-count-mine-one-number =
    { $left ->
        [one] Exactly { $left } mine is left to find.
       *[other] Exactly { $left } mines are left to find.
    } Every way to satisfy the { $number } at { $at } with that many uses { $cell }, so { $cell } is a mine.
# The same for several numbers.
proof-count-mine =
    { $left ->
        [one] Exactly { $left } mine is left to find.
       *[other] Exactly { $left } mines are left to find.
    } Every way to satisfy { $numbers } with that many uses { $cell }, so { $cell } is a mine.
# No placing of the $left mines that fits the numbers has a mine on $cell.
proof-count-safe =
    { $left ->
        [one] Exactly { $left } mine is left to find.
       *[other] Exactly { $left } mines are left to find.
    } No way to satisfy { $numbers } with that many uses { $cell }, so { $cell } is safe.
# All the mines that are left must touch the number. $cell does not touch it, so it is safe.
# "Only 1 mine is left to find, and the 1 at A1 needs it, so C1 is safe."
proof-count-needed-one-number =
    { $left ->
        [one] Only { $left } mine is left to find, and the { $number } at { $at } needs it, so { $cell } is safe.
       *[other] Only { $left } mines are left to find, and the { $number } at { $at } needs them all, so { $cell } is safe.
    }
# The same for several numbers, which need the mines between them. Here $numbers is a list of proof-number-that-needs.
proof-count-needed =
    { $left ->
        [one] Only { $left } mine is left to find, and { $numbers } need it, so { $cell } is safe.
       *[other] Only { $left } mines are left to find, and { $numbers } need them all, so { $cell } is safe.
    }
# An item of $numbers in proof-count-needed, where it is the subject.
proof-number-that-needs = the { $number } at { $at }

## Long proofs

# Stands for many earlier steps, which proved that $cells are mines.
# "The numbers already prove 3 mines: A1, B3 and C1."
proof-summary =
    { $count ->
        [one] The numbers already prove { $count } mine: { $cells }.
       *[other] The numbers already prove { $count } mines: { $cells }.
    }
# The last item of a list of cells that is cut short: "A1, B1, C1, D1, E1, F1 and 3 more". $count is 3 or more.
proof-more-cells = { $count } more
# The same for a list of numbers. It ends lists in every case, so choose a form that does not decline.
proof-more-numbers = { $count } more
# What a proof of several pages will show, before its first step.
hint-cell-is-safe = { $cell } is safe.
hint-cell-is-mine = { $cell } is a mine.
# One page of such a proof. $step is one or two whole sentences from above.
hint-step = Step { $index } of { $count }: { $step }

## The first press of Hint says roughly where to look. Left and right are as on the screen: the board is never mirrored.

hint-nudge-safe =
    { $region ->
        [top-left] There is a safe cell at the top left.
        [top] There is a safe cell at the top.
        [top-right] There is a safe cell at the top right.
        [left] There is a safe cell on the left.
        [right] There is a safe cell on the right.
        [bottom-left] There is a safe cell at the bottom left.
        [bottom] There is a safe cell at the bottom.
        [bottom-right] There is a safe cell at the bottom right.
       *[middle] There is a safe cell in the middle.
    }
# A flag stands on a cell that is provably safe.
hint-nudge-wrong-flag =
    { $region ->
        [top-left] One of your flags at the top left is wrong.
        [top] One of your flags at the top is wrong.
        [top-right] One of your flags at the top right is wrong.
        [left] One of your flags on the left is wrong.
        [right] One of your flags on the right is wrong.
        [bottom-left] One of your flags at the bottom left is wrong.
        [bottom] One of your flags at the bottom is wrong.
        [bottom-right] One of your flags at the bottom right is wrong.
       *[middle] One of your flags in the middle is wrong.
    }
# No cell can be proven safe.
hint-nudge-guess = Nothing is certainly safe, so you have to guess.
# The same, before the adviser's choice.
hint-nothing-safe = Nothing is certainly safe.
# $risk is a percentage.
hint-least-risky = The least risky cell is { $cell }, with a { $risk }% chance of a mine.
# Ends the proof that a flagged cell is safe.
hint-flag-is-wrong = Your flag on { $cell } is wrong.

## The second press says what the proof rests on. The mine count is the counter of mines above the board.

hint-look-at-number = Look at the { $number } at { $at }.
hint-look-at-mine-count = Look at the mine count.
# $clues is a list of two or more of the next two messages: "Look at the mine count, the 1 at C1 and the 1 at A1."
hint-look-at-several = Look at { $clues }.
# An item of $clues. Give it the case that hint-look-at-several needs.
hint-number-to-look-at = the { $number } at { $at }
# Likewise. It comes first in the list.
hint-mine-count-to-look-at = the mine count

## Why a move was not certain, or was wrong. The board shows one possible placing of all the mines, drawn faintly.

# $risk is a percentage.
hint-could-be-mine = { $cell } could be a mine: the risk is { $risk }%. The faint mines are one layout that fits every number.
hint-must-be-mine = { $cell } has to be a mine, so it must not be opened. The faint mines are one layout that fits.
# "Leave it out": none of the faint mines is on $cell.
hint-could-be-safe = { $cell } could be safe. The faint mines fit every number, and leave it out.
hint-must-be-safe = { $cell } cannot be a mine. The faint mines fit every number, and leave it out.

## How a cell is highlighted, for a screen reader. Each is an item of a cell's label ("C4, covered, ringed") and also
## the $mark of the two sentences below, so choose a form that suits one cell or many.

# A number that a proof uses has a ring around it.
hint-mark-clue = ringed
hint-mark-mine = marked as a mine
# It has a check mark.
hint-mark-safe = ticked as safe
hint-mark-guess = marked as the best guess
# The cell that the player pressed has a ring around it.
hint-mark-played = ringed as played
# A faint mine, which may not be a real one.
hint-mark-supposed = supposed mine
# "A1, B1: ringed."
hint-marked-cells = { $cells }: { $mark }.
# $count is 9 or more.
hint-marked-many = { $count } cells: { $mark }.

## The pattern that a proof rests on. Use the names that the lessons have.

# A number has just as many covered cells as it needs mines.
pattern-counting = This is plain counting.
# A number has all its mines.
pattern-satisfied = This is a satisfied number.
# $numbers is 1-1, 1-2, 1-2-1 or 1-2-2-1. $reduced is yes if the pattern shows only once the known mines are subtracted
# from the numbers.
pattern-along-a-wall =
    { $reduced ->
        [yes] This is a { $numbers }, less the known mines.
       *[no] This is a { $numbers }.
    }
# Two numbers share cells.
pattern-overlap = This is an overlap.
# Three or more numbers are needed together.
pattern-chain = This is a chain of clues.
# The proof uses the total of mines.
pattern-mine-count = This is a mine count.
# Two cells hold one mine, and nothing will ever tell which.
pattern-fifty-fifty = This is a 50/50.

## The best move. $risk is its chance of being a mine, and $win the chance of winning the game, both as percentages.

advice-safe = { $cell } is safe.
advice-safe-exact = { $cell } is safe, and best play wins { $win }% of the time.
# "Looks like": this is an estimate, and must not sound certain.
advice-guess = { $cell } looks like the best guess, with a { $risk }% chance of a mine.
# This one is certain. It has a $win% chance of winning.
advice-guess-exact = { $cell } is the best guess: a { $risk }% chance of a mine, and { $win }% of winning.

## The best move, $cell, beside another, $other. $risk and $other_risk are their chances of being a mine, and $standing
## compares those. $cell is the subject throughout.

# $cell wins $win% of games, and $other wins $other_win%.
advice-wins-more =
    { $standing ->
        [safer] { $cell } is safer than { $other } ({ $risk }% against { $other_risk }%), and wins { $win }% of games to its { $other_win }%.
        [as-safe] { $cell } is as safe as { $other }, and wins { $win }% of games to its { $other_win }%.
       *[riskier] { $cell } is riskier than { $other } ({ $risk }% against { $other_risk }%), but wins { $win }% of games to its { $other_win }%.
    }
# $edge is what speaks for $cell. "A shade" is by less than one percent. "Looks" marks an estimate. "The best chance in
# the end" is of winning. "Tell you something" means that its number may prove another cell safe.
advice-comparison =
    { $edge ->
        [risk-alone]
            { $standing ->
                [safer] { $cell } is safer than { $other } ({ $risk }% against { $other_risk }%).
               *[as-safe] { $cell } is a shade safer than { $other }.
            }
        [wins-as-often]
            { $standing ->
                [safer] { $cell } is safer than { $other } ({ $risk }% against { $other_risk }%), but wins no more often.
                [as-safe] { $cell } is as safe as { $other }, and wins just as often.
               *[riskier] { $cell } is riskier than { $other } ({ $risk }% against { $other_risk }%), but wins just as often.
            }
        [wins-a-shade-more]
            { $standing ->
                [safer] { $cell } is safer than { $other } ({ $risk }% against { $other_risk }%), and wins a shade more often.
                [as-safe] { $cell } is as safe as { $other }, and wins a shade more often.
               *[riskier] { $cell } is riskier than { $other } ({ $risk }% against { $other_risk }%), but wins a shade more often.
            }
        [best-in-the-end]
            { $standing ->
                [safer] { $cell } is safer than { $other } ({ $risk }% against { $other_risk }%), and gives the best chance in the end.
                [as-safe] { $cell } is as safe as { $other }, and gives the best chance in the end.
               *[riskier] { $cell } is riskier than { $other } ({ $risk }% against { $other_risk }%), but gives the best chance in the end.
            }
        [unavoidable]
            { $standing ->
                [safer] { $cell } is safer than { $other } ({ $risk }% against { $other_risk }%), and has to be guessed sooner or later.
                [as-safe] { $cell } is as safe as { $other }, and has to be guessed sooner or later.
               *[riskier] { $cell } is riskier than { $other } ({ $risk }% against { $other_risk }%), but has to be guessed sooner or later.
            }
        [tells-more]
            { $standing ->
                [safer] { $cell } is safer than { $other } ({ $risk }% against { $other_risk }%), and is more likely to tell you something.
                [as-safe] { $cell } is as safe as { $other }, and is more likely to tell you something.
               *[riskier] { $cell } is riskier than { $other } ({ $risk }% against { $other_risk }%), but is more likely to tell you something.
            }
        [spares-fifty-fifty]
            { $standing ->
                [safer] { $cell } is safer than { $other } ({ $risk }% against { $other_risk }%), and may spare you a 50/50.
                [as-safe] { $cell } is as safe as { $other }, and may spare you a 50/50.
               *[riskier] { $cell } is riskier than { $other } ({ $risk }% against { $other_risk }%), but may spare you a 50/50.
            }
        [safer-next]
            { $standing ->
                [safer] { $cell } is safer than { $other } ({ $risk }% against { $other_risk }%), and should leave a safer guess after it.
                [as-safe] { $cell } is as safe as { $other }, and should leave a safer guess after it.
               *[riskier] { $cell } is riskier than { $other } ({ $risk }% against { $other_risk }%), but should leave a safer guess after it.
            }
       *[looks-as-good]
            { $standing ->
                [safer] { $cell } is safer than { $other } ({ $risk }% against { $other_risk }%), but looks no better.
                [as-safe] { $cell } is as safe as { $other }, and looks at least as good.
               *[riskier] { $cell } is riskier than { $other } ({ $risk }% against { $other_risk }%), but looks at least as good.
            }
    }

## The analysis board, on a position that someone has built. $mines is its total of mines. Numbers "clash" if no placing
## of mines fits them all.

analysis-won = Every covered cell is a mine, so the game is won.
# More mines are in sight than the total, or there are too few covered cells for the rest.
analysis-total-alone =
    { $mines ->
        [one] Impossible. The covered cells and the mines that show cannot make a total of { $mines } mine.
       *[other] Impossible. The covered cells and the mines that show cannot make a total of { $mines } mines.
    }
analysis-number = Impossible. The number at { $at } cannot be met by the cells around it.
analysis-number-and-total =
    { $mines ->
        [one] Impossible. The number at { $at } cannot be met with a total of { $mines } mine.
       *[other] Impossible. The number at { $at } cannot be met with a total of { $mines } mines.
    }
# $cells names two to six cells.
analysis-numbers = Impossible. The numbers at { $cells } clash.
# The numbers would fit with another total.
analysis-numbers-and-total =
    { $mines ->
        [one] Impossible. The numbers at { $cells } clash with a total of { $mines } mine.
       *[other] Impossible. The numbers at { $cells } clash with a total of { $mines } mines.
    }
# $count is 7 or more. They have rings around them on the board.
analysis-many-numbers = Impossible. The { $count } ringed numbers clash.
analysis-many-numbers-and-total =
    { $mines ->
        [one] Impossible. The { $count } ringed numbers clash with a total of { $mines } mine.
       *[other] Impossible. The { $count } ringed numbers clash with a total of { $mines } mines.
    }
