//! The two answers that the player can ask for: the explanation of a chosen cell, and a hint.

use serde::{Deserialize, Serialize};

use super::{pattern::Sighting, step::Step};
use crate::{Cell, Logic};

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
