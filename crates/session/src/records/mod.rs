//! What the player has earned in this browser: personal bests, lessons done, and this sitting's games.

pub mod bests;
pub mod course;
pub mod sitting;
