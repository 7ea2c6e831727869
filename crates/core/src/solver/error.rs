//! The error for a position that is impossible, or is too much work to solve.

use crate::budget::Exhausted;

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
