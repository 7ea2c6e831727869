//! A race as the page knows it: how it keeps up with the room, the racer's game, and the words for both.

pub(crate) mod device;
pub mod feed;
pub mod words;
