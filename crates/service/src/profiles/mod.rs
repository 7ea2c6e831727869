//! A player's own record: their totals, streaks, bests and history.

pub mod figures;
pub mod history;
pub mod requests;
pub mod rescoring;
pub(crate) mod stats;
