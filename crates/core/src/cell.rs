//! A cell's address on any grid, and its name: column letters, then the row from 1 (`C4`).

use std::{fmt, str::FromStr};

use minesweeper_text::{Text, text};

use crate::limits::MAX_SIDE;

/// A column and a row, both from 0. On a hex grid they are the axial coordinates plus the radius.
///
/// Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    row: u8,
    column: u8,
}

/// The text does not name a cell.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub struct ParseCellError;

impl ParseCellError {
    /// The sentence for the player.
    pub fn text(&self) -> Text {
        text!("rules-cell-notation")
    }
}

impl Cell {
    /// The cell in this column and row. [`Grid::contains`](crate::Grid::contains) says whether a grid has it.
    pub const fn new(column: u8, row: u8) -> Self {
        Self { row, column }
    }

    /// The column, from 0 on the left.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The row, from 0 at the top.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The cell this many columns and rows away, if it has an address at all.
    pub fn offset(self, columns: i8, rows: i8) -> Option<Self> {
        Some(Self::new(self.column.checked_add_signed(columns)?, self.row.checked_add_signed(rows)?))
    }

    /// The letters of a column: A to Z, then AA onwards.
    pub fn column_name(column: u8) -> String {
        let first = (column / 26).checked_sub(1);
        first.into_iter().chain([column % 26]).map(|letter| char::from(b'A' + letter)).collect()
    }
}

impl From<Cell> for Text {
    fn from(cell: Cell) -> Self {
        Self::verbatim(cell)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", Self::column_name(self.column), u16::from(self.row) + 1)
    }
}

impl FromStr for Cell {
    type Err = ParseCellError;

    /// Reads `C4`, ` c 4 ` or `3,4` (column, then row, both from 1).
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let (column, row) = match text.split_once(',') {
            Some((column, row)) => (number(column), number(row)),
            None => {
                let digits = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
                let mut letters = text[..text.len() - digits.len()].bytes();
                let column = letters.try_fold(0_u32, |column, letter| {
                    column.checked_mul(26)?.checked_add(u32::from(letter.to_ascii_uppercase() - b'A') + 1)
                });
                (column, number(digits))
            }
        };
        let from_zero = |n: Option<u32>| match n {
            Some(n) if (1..=u32::from(MAX_SIDE)).contains(&n) => Ok(n as u8 - 1),
            _ => Err(ParseCellError),
        };
        Ok(Self::new(from_zero(column)?, from_zero(row)?))
    }
}

/// Plain digits with space around them. Huge values saturate, so range checks can name the limit.
pub(crate) fn number(text: &str) -> Option<u32> {
    let text = text.trim();
    let digits = !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    digits.then(|| text.parse().unwrap_or(u32::MAX))
}
