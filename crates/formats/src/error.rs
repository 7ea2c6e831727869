//! Why something cannot be read or written, and how that is told to the player.

use minesweeper_core::{BoardError, LayoutError, RowsError};
use minesweeper_text::{Text, text};

use crate::limits::{LARGEST_MB, MOST_CLICKS};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub enum Error {
    Empty,
    TooLarge,
    TooLong,
    Foreign,
    CutShort,
    /// With a clause that says how.
    Damaged(Text),
    /// The parser gives its `reason` only in English, so that is for the commands, and a page says only where.
    #[error("It is damaged: its JSON has a fault, {reason}.")]
    Json {
        reason: String,
        line: usize,
        column: usize,
    },
    /// With the board as it was given.
    Board(Text, BoardError),
    /// With a clause that says which.
    Rules(Text),
    /// As Tatham's Mines names it.
    Tiling(String),
    #[error(transparent)]
    Rows(#[from] RowsError),
    #[error(transparent)]
    Layout(#[from] LayoutError),
    /// What was asked for is not there, or does not fit the format.
    Lacking(Text),
}

impl Error {
    pub fn text(&self) -> Text {
        match self {
            Self::Empty => text!("file-empty"),
            Self::TooLarge => text!("file-too-large", megabytes = LARGEST_MB),
            Self::TooLong => text!("file-too-long", count = MOST_CLICKS),
            Self::Foreign => text!("file-foreign"),
            Self::CutShort => text!("file-cut-short"),
            Self::Damaged(how) => text!("file-damaged", how = how.clone()),
            Self::Json { line, column, .. } => text!("file-bad-json", line = *line, column = *column),
            Self::Board(board, why) => {
                Text::sentences([text!("file-unplayable-board", board = board.clone()), why.text()])
            }
            Self::Rules(which) => text!("file-other-rules", which = which.clone()),
            Self::Tiling(tiling) => text!("file-other-tiling", tiling = Text::verbatim(tiling)),
            Self::Rows(error) => error.text(),
            Self::Layout(error) => error.text(),
            Self::Lacking(what) => what.clone(),
        }
    }
}

/// A fault in a line of text, which in the last line is most likely a cut.
pub(crate) fn bad_line<T>(text: &str, number: usize, how: Text) -> Result<T> {
    if number == text.lines().count() { Err(Error::CutShort) } else { damaged(how) }
}

/// A line that should have been a row of so many cells.
pub(crate) fn bad_row<T>(text: &str, number: usize, cells: u32) -> Result<T> {
    bad_line(text, number, text!("file-bad-row", line = number, count = cells))
}

pub(crate) fn damaged<T>(how: Text) -> Result<T> {
    Err(Error::Damaged(how))
}
