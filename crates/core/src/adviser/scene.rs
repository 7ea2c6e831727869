//! The position that the adviser is asked about, solved: what every way of choosing a guess starts from.

use crate::{
    Budget, Position, Shape, SolveError,
    solver::{
        frontier::Key,
        knowledge::{Knowledge, State},
        survey::Survey,
        wide::Wide,
    },
};

pub(super) struct Scene {
    /// Every cell that is still unknown in it could be either.
    pub survey: Survey,
    pub shape: Shape,
    pub layouts: Wide,
    risks: Vec<f64>,
}

impl Scene {
    pub fn of(position: &Position, budget: &mut Budget) -> Result<Self, SolveError> {
        budget.spend(position.grid().area())?;
        Self::after(Survey::of(Knowledge::of_position(position)?, budget)?, position.grid().shape(), budget)
    }

    pub fn after(mut survey: Survey, shape: Shape, budget: &mut Budget) -> Result<Self, SolveError> {
        let risks = survey.risks();
        let is_certain = |&key: &Key| [0.0, 1.0].contains(&risks[usize::from(key)]);
        let certain: Vec<Key> = survey.knowledge.keys(State::Unknown).filter(is_certain).collect();
        if !certain.is_empty() {
            certain.into_iter().for_each(|key| survey.knowledge.settle(key, risks[usize::from(key)] == 1.0));
            survey = Survey::of(survey.knowledge, budget)?;
        }
        Ok(Self { shape, layouts: survey.weights.layouts(), survey, risks })
    }

    pub fn knowledge(&self) -> &Knowledge {
        &self.survey.knowledge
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

    /// Solves knowledge that supposes more than the scene does, and gives its chance. `None` if it has none.
    pub fn suppose(&self, more: Knowledge, budget: &mut Budget) -> Result<Option<(Survey, f64)>, SolveError> {
        budget.spend(more.key_count() / 4)?;
        match Survey::of(more, budget) {
            Ok(survey) => {
                let chance = survey.weights.layouts().share_of(self.layouts);
                Ok(Some((survey, chance)))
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
