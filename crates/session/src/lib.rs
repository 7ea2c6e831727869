//! The page's decisions, with no browser: events go into state machines and effects come out.
//! [`session::Session`] is one tab's game, [`link::Link`] takes its ranked moves to the server, and
//! [`input`] says what a press means. Storage and clocks come through [`device::Device`].
//!
//! It is internal to Minesweeper, and not an API.

pub mod aids;
pub mod bests;
pub mod challenge;
pub mod choice;
mod clock;
pub mod coach;
pub mod course;
mod daily;
pub mod device;
pub mod editor;
pub mod effect;
pub mod endings;
pub mod figures;
pub mod fit;
#[doc(hidden)]
pub mod fuzzing;
pub mod input;
pub mod json;
mod kindness;
pub mod library;
pub mod link;
pub mod message;
pub mod mode;
pub mod playback;
pub mod practice;
pub mod preferences;
pub mod race;
pub mod ranked;
pub mod reply;
pub mod request;
pub mod saved;
pub mod session;
pub mod settings;
pub mod setup;
pub mod storage;
pub mod summary;
mod switching;
mod sync;
mod table;
#[cfg(test)]
mod tests;
pub mod timeline;
pub mod undo;
mod visit;
