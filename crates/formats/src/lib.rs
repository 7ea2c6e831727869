//! Other programs' replays, boards and positions, and our own as people paste them. [`read`] takes bytes and tells
//! the format from them alone; a [`Format`] writes. `docs/formats.md` lists them all.
//!
//! It is internal to Minesweeper, and not an API.

mod bytes;
mod content;
mod dates;
mod error;
pub mod fuzzing;
mod limits;
mod links;
mod mbf;
mod mouse;
mod provenance;
mod readers;
mod replay;
mod replays;
mod rows;
mod square_board;
#[cfg(test)]
mod tests;
mod write;

pub use self::{
    content::Content,
    error::Error,
    limits::LARGEST_MB,
    links::own::position_query,
    provenance::{Mode, Provenance},
    readers::{read, read_with},
    replay::{Point, Replay, Trace, weave},
    write::{Format, WrittenFile},
};
