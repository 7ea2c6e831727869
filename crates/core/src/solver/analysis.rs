//! The solver's entry point: a position in, each covered cell's chance of a mine out.

use super::{SolveError, knowledge::Knowledge, solution::Solution};
use crate::{Budget, Cell, CellMap, Position};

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
        let solution = Solution::of(Knowledge::of_position(self)?, budget)?;
        let (knowledge, risks) = (&solution.knowledge, solution.risks());
        let risk = CellMap::from_fn(self.grid(), |cell| {
            self.tiles()[cell].is_covered().then(|| risks[usize::from(knowledge.key(cell))])
        });
        Ok(Analysis { risk })
    }
}
