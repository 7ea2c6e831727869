//! The error for a grid or a board that is out of range or is written wrongly.

use minesweeper_text::{Text, text};

use crate::limits::{MAX_RADIUS, MAX_SIDE};

/// Why there is no such board, as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.text())]
pub enum BoardError {
    /// The text is not in the notation.
    Notation,
    /// A side is too short or too long.
    Side,
    /// The radius is too small or too large.
    Radius,
    /// There are no mines, or no safe cell.
    Mines {
        /// One less than the cells.
        most: u16,
    },
}

impl BoardError {
    /// The sentence for the player.
    pub fn text(&self) -> Text {
        match self {
            Self::Notation => text!("rules-board-notation"),
            Self::Side => text!("rules-board-side", most = MAX_SIDE),
            Self::Radius => text!("rules-board-radius", most = MAX_RADIUS),
            Self::Mines { most } => text!("rules-board-mines", most = *most),
        }
    }
}
