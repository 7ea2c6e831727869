//! Hints that teach. A position goes in; out comes a safe cell with its simplest proof in plain
//! sentences, or the least risky guess when nothing is safe.

mod deep;
mod search;
mod words;

use serde::{Deserialize, Serialize};

pub use self::words::percent;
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
            return Ok(guess.map(|(cell, risk)| words::guess(cell, risk)));
        }
        let proof = search::simplest(self, &targets, budget)?;
        Ok(Some(words::explain(self, proof, wrong_flag)))
    }
}
