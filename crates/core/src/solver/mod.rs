//! The exact solver. It takes a position, ignores its flags, and gives every covered cell's
//! chance of being a mine, or says that the position is impossible or too much work.
//!
//! `knowledge` applies the one- and two-clue rules. What is left becomes a `frontier`, is put in
//! `order` and swept into a `graph`, whose paths `weigh` counts. `docs/solver.md` has the method.

mod clash;
pub(crate) mod frontier;
pub(crate) mod graph;
pub(crate) mod knowledge;
mod order;
pub(crate) mod prover;
pub(crate) mod survey;
pub(crate) mod weigh;
pub(crate) mod wide;
mod witness;

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

pub use self::clash::Clash;
use self::{knowledge::Knowledge, survey::Survey};
use crate::{Budget, Cell, CellMap, Position, budget::Exhausted};

/// How hard a deduction is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Logic {
    /// One clue at a time.
    Basic,
    /// Two clues together.
    Pairs,
    /// More clues, or the mine count.
    Deep,
}

/// The text does not name a level of logic.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The logic is basic, pairs or deep.")]
pub struct ParseLogicError;

impl Logic {
    /// Every level, easiest first.
    pub const ALL: [Self; 3] = [Self::Basic, Self::Pairs, Self::Deep];

    /// Its name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Basic => "basic",
            Self::Pairs => "pairs",
            Self::Deep => "deep",
        }
    }
}

impl fmt::Display for Logic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Logic {
    type Err = ParseLogicError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |logic: &Self| logic.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or(ParseLogicError)
    }
}

/// Why the solver has no answer. It never gives an estimate in place of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SolveError {
    /// No layout fits the position.
    #[error("The position is impossible: no layout fits its numbers and its mine count.")]
    Impossible,
    /// The work or the memory needed is past the limit.
    #[error("The solver gave up: an exact answer for this position is past its budget.")]
    GaveUp,
}

impl From<Exhausted> for SolveError {
    fn from(_: Exhausted) -> Self {
        Self::GaveUp
    }
}

/// Everything that follows from a position, if all layouts that fit it are equally likely.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    risk: CellMap<Option<f64>>,
}

impl Analysis {
    /// The chance of a mine at a covered cell. It is 0 or 1 only when that is certain.
    pub fn risk(&self, cell: Cell) -> Option<f64> {
        *self.risk.get(cell)?
    }

    /// The covered cells that cannot be mines, in reading order.
    pub fn safe(&self) -> impl Iterator<Item = Cell> {
        self.with_risk(0.0)
    }

    /// The covered cells that must be mines, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Cell> {
        self.with_risk(1.0)
    }

    /// The covered cell least likely to be a mine; the first in reading order among equals.
    pub fn safest(&self) -> Option<(Cell, f64)> {
        let covered = self.risk.iter().filter_map(|(cell, risk)| Some((cell, (*risk)?)));
        // Equal chances can differ in their last bits.
        covered.reduce(|best, next| if next.1 < best.1 * (1.0 - 1e-12) { next } else { best })
    }

    fn with_risk(&self, value: f64) -> impl Iterator<Item = Cell> {
        self.risk.iter().filter(move |(_, risk)| **risk == Some(value)).map(|(cell, _)| cell)
    }
}

impl Position {
    /// Solves the position exactly.
    pub fn solve(&self, budget: &mut Budget) -> Result<Analysis, SolveError> {
        budget.spend(self.grid().area())?;
        let survey = Survey::of(Knowledge::of_position(self)?, budget)?;
        let (knowledge, risks) = (&survey.knowledge, survey.risks());
        let risk = CellMap::from_fn(self.grid(), |cell| {
            self.tiles()[cell].is_covered().then(|| risks[usize::from(knowledge.key(cell))])
        });
        Ok(Analysis { risk })
    }
}
