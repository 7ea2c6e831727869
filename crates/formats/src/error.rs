//! Why something cannot be read or written, as a sentence for the player.

use minesweeper_core::{BoardError, LayoutError, RowsError};

use crate::limits::{LARGEST_MB, MOST_CLICKS};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("There is nothing in it.")]
    Empty,
    #[error("It is larger than the limit of {LARGEST_MB} MB.")]
    TooLarge,
    #[error("The replay has more than the limit of {MOST_CLICKS} clicks.")]
    TooLong,
    #[error("This is not a Minesweeper replay, board, position or link of any kind that can be read here.")]
    Foreign,
    #[error("It is cut short.")]
    CutShort,
    /// With a clause that says how.
    #[error("It is damaged: {0}.")]
    Damaged(String),
    #[error("Its board is {0}, which cannot be played here. {1}")]
    Board(String, BoardError),
    #[error("The game was played by other rules: {0}.")]
    Rules(&'static str),
    #[error("This game ID is for the tiling {0}. Only plain squares can be read here.")]
    Tiling(String),
    #[error(transparent)]
    Rows(#[from] RowsError),
    #[error(transparent)]
    Layout(#[from] LayoutError),
    /// What was asked for is not there, or does not fit the format.
    #[error("{0}")]
    Lacking(&'static str),
}

/// A fault in a line of text, which in the last line is most likely a cut.
pub(crate) fn bad_line<T>(text: &str, number: usize, wanted: &str) -> Result<T> {
    if number == text.lines().count() {
        Err(Error::CutShort)
    } else {
        damaged(format!("line {number} is not {wanted}"))
    }
}

pub(crate) fn damaged<T>(how: impl Into<String>) -> Result<T> {
    Err(Error::Damaged(how.into()))
}
