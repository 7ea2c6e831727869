//! Leaderboards: which ones a win is on and with what score, each player's best, and pages of ranks.

pub(crate) mod bests;
pub(crate) mod keys;
pub(crate) mod pages;
pub mod requests;
