//! The error for a grid or a board that is out of range or is written wrongly.

use crate::limits::{MAX_RADIUS, MAX_SIDE};

/// Why there is no such board, as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The text is not in the notation.
    #[error("A board is written like 10x10/15 (columns x rows / mines) or hex6/22 (radius / mines).")]
    Notation,
    /// A side is too short or too long.
    #[error("Each side must be from 2 to {} cells.", MAX_SIDE)]
    Side,
    /// The radius is too small or too large.
    #[error("The radius must be from 1 to {}.", MAX_RADIUS)]
    Radius,
    /// There are no mines, or no safe cell.
    #[error("A board of this size holds from 1 to {most} mines.")]
    Mines {
        /// One less than the cells.
        most: u16,
    },
}
