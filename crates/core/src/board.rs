//! A board is a grid and a number of mines, written `10x10/15` or `hex6/22`.

use std::{fmt, str::FromStr};

use crate::{Grid, cell::number};

/// A grid with at least one mine and at least one safe cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    grid: Grid,
    mines: u16,
}

/// Why there is no such board, as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The text is not in the notation.
    #[error("A board is written like 10x10/15 (columns x rows / mines) or hex6/22 (radius / mines).")]
    Notation,
    /// A side is too short or too long.
    #[error("Each side must be from 2 to {} cells.", Grid::MAX_SIDE)]
    Side,
    /// The radius is too small or too large.
    #[error("The radius must be from 1 to {}.", Grid::MAX_RADIUS)]
    Radius,
    /// There are no mines, or no safe cell.
    #[error("A board of this size holds from 1 to {most} mines.")]
    Mines {
        /// One less than the cells.
        most: u16,
    },
}

impl Board {
    /// The board with this many mines on this grid.
    pub fn new(grid: Grid, mines: u32) -> Result<Self, BoardError> {
        let most = grid.cell_count() - 1;
        match u16::try_from(mines) {
            Ok(mines) if (1..=most).contains(&mines) => Ok(Self { grid, mines }),
            _ => Err(BoardError::Mines { most }),
        }
    }

    /// Its cells.
    pub const fn grid(self) -> Grid {
        self.grid
    }

    /// How many mines it holds.
    pub const fn mines(self) -> u16 {
        self.mines
    }

    /// How many cells a player has to open.
    pub fn safe_cells(self) -> u16 {
        self.grid.cell_count() - self.mines
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.grid, self.mines)
    }
}

impl FromStr for Board {
    type Err = BoardError;

    /// Letter case and spaces between the parts do not matter: `10 X 10 / 15`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().to_ascii_lowercase();
        let read = |part: &str| number(part).ok_or(BoardError::Notation);
        let (size, mines) = text.split_once('/').ok_or(BoardError::Notation)?;
        let grid = match size.strip_prefix("hex") {
            Some(radius) => Grid::hex(read(radius)?)?,
            None => {
                let (columns, rows) = size.split_once(['x', '×']).ok_or(BoardError::Notation)?;
                Grid::square(read(columns)?, read(rows)?)?
            }
        };
        Self::new(grid, read(mines)?)
    }
}
