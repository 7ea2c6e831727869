//! A race as the page knows it: how it keeps up with the room, the racer's game, and the words for both.

pub mod feed;
mod game;
pub mod words;
