//! The position that the adviser is asked about, solved: what every way of choosing a guess starts from.

use crate::{
    Budget, Position, Shape, SolveError,
    solver::{
        frontier::Key,
        knowledge::{Knowledge, State},
        solution::Solution,
        wide_float::WideFloat,
    },
};

pub(super) struct SolvedPosition {
    /// Every cell that is still unknown in it could be either.
    pub solution: Solution,
    pub shape: Shape,
    pub layouts: WideFloat,
    risks: Vec<f64>,
}

impl SolvedPosition {
    pub fn of(position: &Position, budget: &mut Budget) -> Result<Self, SolveError> {
        budget.spend(position.grid().area())?;
        Self::after(Solution::of(Knowledge::of_position(position)?, budget)?, position.grid().shape(), budget)
    }

    pub fn after(mut solution: Solution, shape: Shape, budget: &mut Budget) -> Result<Self, SolveError> {
        let risks = solution.risks();
        let is_certain = |&key: &Key| [0.0, 1.0].contains(&risks[usize::from(key)]);
        let certain: Vec<Key> = solution.knowledge.keys(State::Unknown).filter(is_certain).collect();
        if !certain.is_empty() {
            certain
                .into_iter()
                .for_each(|key| solution.knowledge.settle(key, risks[usize::from(key)] == 1.0));
            solution = Solution::of(solution.knowledge, budget)?;
        }
        Ok(Self { shape, layouts: solution.weights.layouts(), solution, risks })
    }

    pub fn knowledge(&self) -> &Knowledge {
        &self.solution.knowledge
    }

    pub fn risk(&self, key: Key) -> f64 {
        self.risks[usize::from(key)]
    }

    /// The first in reading order among the least risky, unless every covered cell is a mine.
    pub fn safest(&self) -> Option<Key> {
        let knowledge = self.knowledge();
        knowledge.keys(State::Safe).next().or_else(|| self.safest_of(knowledge.keys(State::Unknown)))
    }

    pub fn safest_of(&self, keys: impl Iterator<Item = Key>) -> Option<Key> {
        let safer =
            |best: Key, next: Key| if is_below(self.risk(next), self.risk(best)) { next } else { best };
        keys.reduce(safer)
    }

    /// Solves knowledge that supposes more than the position shows, and gives its chance. `None` if it has none.
    pub fn suppose(
        &self,
        more: Knowledge,
        budget: &mut Budget,
    ) -> Result<Option<(Solution, f64)>, SolveError> {
        budget.spend(more.key_count() / 4)?;
        match Solution::of(more, budget) {
            Ok(solution) => {
                let chance = solution.weights.layouts().share_of(self.layouts);
                Ok(Some((solution, chance)))
            }
            Err(SolveError::Impossible) => Ok(None),
            Err(error) => Err(error),
        }
    }
}

/// Equal chances can differ in their last bits.
pub(super) fn is_below(a: f64, b: f64) -> bool {
    a < b * (1.0 - 1e-9)
}
