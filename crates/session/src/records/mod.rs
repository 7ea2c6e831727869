//! What the player has earned in this browser: personal bests, and lessons done.

pub mod bests;
pub mod course;
