//! The error for a position that is impossible, or is too much work to solve.

use minesweeper_text::{Text, text};

use crate::budget::Exhausted;

/// Why the solver has no answer. It never gives an estimate in place of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub enum SolveError {
    /// No layout fits the position.
    Impossible,
    /// The work or the memory needed is past the limit.
    GaveUp,
}

impl SolveError {
    /// The sentence for the player.
    pub fn text(&self) -> Text {
        match self {
            Self::Impossible => text!("rules-position-impossible"),
            Self::GaveUp => text!("rules-solver-gave-up"),
        }
    }
}

impl From<Exhausted> for SolveError {
    fn from(_: Exhausted) -> Self {
        Self::GaveUp
    }
}
