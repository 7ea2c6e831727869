//! The parts of a proof as the player is given them: steps, and the sentences of a proof by contradiction.

use serde::{Deserialize, Serialize};

use crate::Cell;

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
