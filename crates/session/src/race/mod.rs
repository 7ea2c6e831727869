//! A race as the page and the server both know it: its limits, what crosses the wire, how the page keeps
//! up with it, and the words for it.

pub mod feed;
mod game;
pub mod view;
pub mod words;
