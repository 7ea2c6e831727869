//! The page's decisions, with no browser: events go into state machines and effects come out.
//!
//! [`session::Session`] is one tab's game, and the only way to change it. [`storage::Storage`] owns all that the
//! page keeps in the browser, and [`input`] says what a press means.
//!
//! It is internal to Minesweeper, and not an API.

pub mod choosing;
pub mod editor;
pub mod effect;
#[doc(hidden)]
pub mod fuzzing;
pub mod game;
pub mod input;
pub mod library;
pub mod race;
pub mod ranked;
pub mod records;
pub mod review;
pub mod session;
pub mod settings;
pub mod storage;
pub mod sync;
#[cfg(test)]
mod tests;
