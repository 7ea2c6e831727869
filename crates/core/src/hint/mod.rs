//! Hints that teach. A position goes in; out comes a safe cell with its simplest proof in plain
//! sentences, or the least risky guess when nothing is safe. Any one cell can be explained likewise.

mod deep;
mod pattern;
mod recognise;
mod search;
mod words;

use serde::{Deserialize, Serialize};

pub use self::{
    pattern::{Pattern, Sighting},
    words::percent,
};
use crate::{Budget, Cell, Logic, Position, SolveError, Tile};

/// One deduction. Its clues, the mines it is given and, if it says so, the mine count prove it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// The numbers it rests on.
    pub clues: Vec<Cell>,
    /// The mines it takes from earlier steps.
    pub given: Vec<Cell>,
    /// Whether it uses the board's total of mines.
    pub mine_count: bool,
    /// The cells it proves to be mines.
    pub mines: Vec<Cell>,
    /// The cells it proves safe.
    pub safe: Vec<Cell>,
    /// The reasoning, for a player.
    pub text: String,
    /// For a proof by contradiction, the same text a sentence at a time. Otherwise it is empty.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub story: Vec<Beat>,
}

/// One sentence of a proof by contradiction. What it says of cells is only supposed, and is not true.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Beat {
    /// The number that it speaks of. The opening supposition has none.
    pub clue: Option<Cell>,
    /// The cells that would be mines.
    pub mines: Vec<Cell>,
    /// The cells that would be safe.
    pub safe: Vec<Cell>,
    /// The sentence.
    pub text: String,
}

/// All that can be said of one covered cell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Explanation {
    /// The cell.
    pub cell: Cell,
    /// Its chance of being a mine: 0 or 1 only when that is certain.
    pub risk: f64,
    /// The proof, if it is certain. The last step is about `cell`.
    pub steps: Vec<Step>,
    /// The pattern that the proof rests on or, if it is not certain, a 50/50 that it is part of.
    pub sighting: Option<Sighting>,
}

/// What to do next, and why.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hint {
    /// The cell to open.
    pub cell: Cell,
    /// Its chance of being a mine: 0 unless nothing is safe.
    pub risk: f64,
    /// How hard the proof is, or `None` for a guess.
    pub logic: Option<Logic>,
    /// Whether the player has flagged the cell although it is provably safe.
    pub wrong_flag: bool,
    /// Every number that the proof rests on.
    pub clues: Vec<Cell>,
    /// The proof. The last step is about `cell`; a guess has none.
    pub steps: Vec<Step>,
    /// Whether a safe cell exists and roughly where, without naming it.
    pub nudge: String,
    /// Which clues to look at. Empty for a guess.
    pub pointer: String,
    /// The cell and the whole reason.
    pub text: String,
    /// The pattern that the proof rests on or, for a guess, a 50/50 that the cell is part of.
    #[serde(default)]
    pub sighting: Option<Sighting>,
}

impl Position {
    /// The hint for this position, or `None` if every covered cell is a mine.
    ///
    /// A flag on a provably safe cell comes first. Otherwise the proof is the easiest there is.
    pub fn hint(&self, budget: &mut Budget) -> Result<Option<Hint>, SolveError> {
        let analysis = self.solve(budget)?;
        let (flagged, unflagged): (Vec<Cell>, Vec<Cell>) =
            analysis.safe().partition(|&cell| self.tiles()[cell] != Tile::Covered);
        let wrong_flag = !flagged.is_empty();
        let targets = if wrong_flag { flagged } else { unflagged };
        if targets.is_empty() {
            let guess = analysis.safest().filter(|&(_, risk)| risk < 1.0);
            let advise =
                |(cell, risk)| words::guess(cell, risk, recognise::fifty_fifty(self, &analysis, cell));
            return Ok(guess.map(advise));
        }
        let proof = search::simplest(self, &targets, false, budget)?;
        let sighting = recognise::in_proof(self, &proof);
        Ok(Some(words::explain(self, proof, sighting, wrong_flag)))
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
        Ok(Some(Explanation { cell, risk, steps: words::abridged(self, proof.steps), sighting }))
    }
}
