//! A proof as the search finds it, before it is put into words, and the clues that proofs are made from.

use crate::{Cell, Logic};

/// More earlier steps than this are summed up as one, and a longer list is cut short.
pub(super) const MOST_LISTED: usize = 6;

pub(super) struct Proof {
    pub cell: Cell,
    pub logic: Logic,
    /// Each step is given only mines from the steps before it.
    pub steps: Vec<Deduction>,
}

impl Proof {
    /// Of several proofs, the player gets the one for which this is least.
    pub fn effort(&self) -> (Logic, usize, usize) {
        (self.logic, self.steps.len(), self.steps.iter().map(Deduction::size).sum())
    }
}

/// An open number. `need` leaves out the mines that are showing.
#[derive(Clone, Copy, Debug)]
pub(super) struct Number {
    pub at: Cell,
    pub value: u8,
    pub need: usize,
}

impl Number {
    /// Whether some of its mines are showing, so that those it needs are its last.
    pub fn has_mines_showing(self) -> bool {
        self.need < usize::from(self.value)
    }
}

/// A number and its covered cells.
#[derive(Clone, Debug)]
pub(super) struct ClueCell {
    pub number: Number,
    pub cells: Vec<Cell>,
}

/// A [`Step`](super::Step) that has no words yet. The search makes many, and few are told.
#[derive(Clone)]
pub(super) struct Deduction {
    pub clues: Vec<Cell>,
    pub given: Vec<Cell>,
    pub mines: Vec<Cell>,
    pub safe: Vec<Cell>,
    pub kind: Kind,
}

/// How a deduction goes.
#[derive(Clone)]
pub(super) enum Kind {
    /// The number has just as many covered cells as it needs mines.
    Full(Number),
    /// The number's mines are all known.
    Satisfied(Number),
    /// The cells that touch only `b` are safe, but for those that are given.
    PairSafe(Pair),
    /// The cells that touch only `a` are mines.
    PairMines(Pair),
    /// The contrary of the claim forces one thing after another, until a number cannot be met.
    Contradiction(Claim, Vec<Consequence>),
    /// The claim holds however the numbers are met.
    EveryWay(Claim, Vec<Number>),
    /// The claim holds however the numbers are met with the mines that are left.
    MineCount { claim: Claim, numbers: Vec<Number>, left: usize, touches_a_number: bool },
    /// Many earlier steps, summed up.
    Summary,
}

/// Number `a` must put in the shared cells all the mines that number `b` has room for.
#[derive(Clone)]
pub(super) struct Pair {
    pub a: Number,
    pub b: Number,
    pub shared: Vec<Cell>,
    pub only_a: Vec<Cell>,
}

impl Pair {
    pub fn mines_shared(&self) -> usize {
        self.a.need - self.only_a.len()
    }
}

/// What a deep proof shows.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    pub cell: Cell,
    pub is_mine: bool,
}

/// A number forces `cells` to be mines or safe. With no cells, it has too many mines or too few.
#[derive(Clone)]
pub(super) struct Consequence {
    pub number: Number,
    pub cells: Vec<Cell>,
    pub mine: bool,
}

/// The cells as the mines or as the safe ones of a pair of lists.
pub(super) fn as_mines_or_safe(cells: Vec<Cell>, are_mines: bool) -> (Vec<Cell>, Vec<Cell>) {
    if are_mines { (cells, Vec::new()) } else { (Vec::new(), cells) }
}

impl Deduction {
    pub fn uses_mine_count(&self) -> bool {
        matches!(self.kind, Kind::MineCount { .. })
    }

    /// See [`Step::size`](super::Step::size).
    pub fn size(&self) -> usize {
        let listed = |count: usize| count.min(MOST_LISTED + 2);
        let (given, proven) = (self.given.len(), self.mines.len() + self.safe.len());
        let (cells, numbers, facts) = match &self.kind {
            Kind::Full(_) => (proven, 1, 3),
            Kind::Satisfied(_) => (given + proven, 1, 2),
            Kind::PairSafe(Pair { shared, only_a, .. }) => {
                let asides = usize::from(given > 0) + if only_a.is_empty() { 0 } else { 2 };
                (shared.len() + only_a.len() + given + proven, 2, 3 + asides)
            }
            Kind::PairMines(pair) => (pair.shared.len() + given + proven, 2, 3 + usize::from(given > 0)),
            Kind::Contradiction(_, chain) => (
                2 + chain.iter().map(|link| link.cells.len()).sum::<usize>(),
                chain.len(),
                2 + chain.len() * 3 / 2,
            ),
            Kind::EveryWay(_, numbers) => (2, listed(numbers.len()), 3),
            Kind::MineCount { numbers, .. } => (1, listed(numbers.len()), 4),
            Kind::Summary => (listed(proven), 0, 2),
        };
        cells + 3 * numbers + 4 * facts
    }
}
