//! A board is a grid and a number of mines, written `10x10/15` or `hex6/22`.

use std::{fmt, str::FromStr};

use minesweeper_text::Text;

use crate::{BoardError, Grid, cell::number};

/// A grid with at least one mine and at least one safe cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    grid: Grid,
    mines: u16,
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

impl From<Board> for Text {
    fn from(board: Board) -> Self {
        Self::verbatim(board)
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
