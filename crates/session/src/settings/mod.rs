//! The player's settings, and what they mean for a game.

pub mod preferences;
mod stored;

pub use stored::Settings;
