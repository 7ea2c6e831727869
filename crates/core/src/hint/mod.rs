//! Hints that teach. A position goes in; out comes a safe cell with its simplest proof in plain
//! sentences, or the least risky guess when nothing is safe. Any one cell can be explained likewise.

mod compose;
mod deductions;
mod deep;
mod explanation;
mod pattern;
mod proof;
mod recognise;
mod region;
mod search;
mod step;
mod words;

use minesweeper_text::Text;

pub use self::{
    compose::percent,
    explanation::{Explanation, Hint},
    pattern::{Pattern, Sighting},
    region::Region,
    step::{Beat, Step},
};
use crate::{Budget, Cell, Position, SolveError, Tile};

impl Position {
    /// The hint for this position, or `None` if every covered cell is a mine.
    ///
    /// A flag on a provably safe cell comes first. Otherwise the proof is the easiest there is.
    pub fn hint(&self, budget: &mut Budget) -> Result<Option<Hint>, SolveError> {
        let mut hint = self.hint_without_words(budget)?;
        if cfg!(feature = "english")
            && let Some(hint) = &mut hint
        {
            hint.put_into_words(Text::to_string);
        }
        Ok(hint)
    }

    fn hint_without_words(&self, budget: &mut Budget) -> Result<Option<Hint>, SolveError> {
        let analysis = self.solve(budget)?;
        let (flagged, unflagged): (Vec<Cell>, Vec<Cell>) =
            analysis.safe().partition(|&cell| self.tiles()[cell] != Tile::Covered);
        let wrong_flag = !flagged.is_empty();
        let targets = if wrong_flag { flagged } else { unflagged };
        if targets.is_empty() {
            let guess = analysis.safest().filter(|&(_, risk)| risk < 1.0);
            let advise =
                |(cell, risk)| compose::guess(cell, risk, recognise::fifty_fifty(self, &analysis, cell));
            return Ok(guess.map(advise));
        }
        let proof = search::simplest(self, &targets, false, budget)?;
        let sighting = recognise::in_proof(self, &proof);
        Ok(Some(compose::safe_cell(self, proof, sighting, wrong_flag)))
    }

    /// Why a cell is safe or is a mine, or else its risk. `None` unless the cell is covered.
    pub fn explain(&self, cell: Cell, budget: &mut Budget) -> Result<Option<Explanation>, SolveError> {
        let analysis = self.solve(budget)?;
        let Some(risk) = analysis.risk(cell) else { return Ok(None) };
        if 0.0 < risk && risk < 1.0 {
            let sighting = recognise::fifty_fifty(self, &analysis, cell);
            return Ok(Some(Explanation { cell, risk, steps: Vec::new(), sighting }));
        }
        let proof = search::simplest(self, &[cell], risk == 1.0, budget)?;
        let sighting = recognise::in_proof(self, &proof);
        let mut steps = compose::steps(self, proof.steps);
        if cfg!(feature = "english") {
            steps.iter_mut().for_each(|step| step.put_into_words(Text::to_string));
        }
        Ok(Some(Explanation { cell, risk, steps, sighting }))
    }
}
