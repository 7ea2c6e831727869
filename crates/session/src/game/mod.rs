//! The game on the board: its moves, the help that the player gets, its end, and what the page says of it.

pub(crate) mod active;
pub mod aids;
pub(crate) mod assists;
pub mod challenge;
pub(crate) mod clock;
pub mod coach;
pub(crate) mod context;
pub(crate) mod daily;
pub mod daily_share;
pub(crate) mod finishing;
pub mod message;
pub mod mode;
pub mod pace;
pub(crate) mod playing;
pub mod pointer_path;
pub mod practice;
pub mod setup;
pub mod summary;
pub mod undo;
