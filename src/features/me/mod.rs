//! Me, the one place for a player's own things: their progress and their account.

pub mod account;
mod frame;
pub mod progress;
mod sync;
