//! A grid: which cells exist and which touch. Only this and `geometry` tell square from hex.

use std::fmt;

use minesweeper_text::Text;
use serde::{Deserialize, Serialize};

use crate::{BoardError, Cell, limits};

/// The form of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    /// Eight neighbours, in a rectangle.
    #[default]
    Square,
    /// Flat-topped with six neighbours, in a hexagon.
    Hex,
}

impl Shape {
    /// Every shape.
    pub const ALL: &[Self] = &[Self::Square, Self::Hex];

    /// `square` or `hex`, as in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Square => "square",
            Self::Hex => "hex",
        }
    }

    /// Steps to the neighbours as (columns, rows), in reading order.
    pub(crate) const fn directions(self) -> &'static [(i8, i8)] {
        match self {
            Self::Square => &[(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)],
            Self::Hex => &[(0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1)],
        }
    }
}

/// The cells of a board, of a size within the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    shape: Shape,
    columns: u8,
    rows: u8,
}

impl Grid {
    /// The longest side of a square grid.
    pub const MAX_SIDE: u8 = limits::MAX_SIDE;
    /// The largest radius of a hex grid.
    pub const MAX_RADIUS: u8 = limits::MAX_RADIUS;

    /// A rectangle of square cells.
    pub fn square(columns: u32, rows: u32) -> Result<Self, BoardError> {
        let side = |n: u32| u8::try_from(n).ok().filter(|n| (2..=Self::MAX_SIDE).contains(n));
        let (columns, rows) = side(columns).zip(side(rows)).ok_or(BoardError::Side)?;
        Ok(Self { shape: Shape::Square, columns, rows })
    }

    /// A hexagon of hex cells, with `radius` rings around the centre cell.
    pub fn hex(radius: u32) -> Result<Self, BoardError> {
        let radius = u8::try_from(radius).ok().filter(|n| (1..=Self::MAX_RADIUS).contains(n));
        let side = 2 * radius.ok_or(BoardError::Radius)? + 1;
        Ok(Self { shape: Shape::Hex, columns: side, rows: side })
    }

    /// The form of its cells.
    pub const fn shape(self) -> Shape {
        self.shape
    }

    /// How many columns it has.
    pub const fn columns(self) -> u8 {
        self.columns
    }

    /// How many rows it has.
    pub const fn rows(self) -> u8 {
        self.rows
    }

    /// The middle cell. On a hex grid its column and row both equal the radius.
    pub const fn centre(self) -> Cell {
        Cell::new(self.columns / 2, self.rows / 2)
    }

    /// How many cells it has.
    pub fn cell_count(self) -> u16 {
        (0..self.rows).map(|row| self.columns_in(row).len() as u16).sum()
    }

    /// The columns that have a cell in this row.
    pub fn columns_in(self, row: u8) -> std::ops::Range<u8> {
        let radius = self.columns / 2;
        match self.shape {
            _ if row >= self.rows => 0..0,
            Shape::Square => 0..self.columns,
            Shape::Hex => radius.saturating_sub(row)..self.columns - row.saturating_sub(radius),
        }
    }

    /// Whether the cell is on the grid.
    pub fn contains(self, cell: Cell) -> bool {
        self.columns_in(cell.row()).contains(&cell.column())
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| self.columns_in(row).map(move |column| Cell::new(column, row)))
    }

    /// The cells that touch this one, in reading order.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let steps = self.shape.directions().iter();
        steps.filter_map(move |&(x, y)| cell.offset(x, y)).filter(move |&other| self.contains(other))
    }

    /// Characters in the grid's rows joined together, which includes a hex grid's empty corners.
    pub(crate) fn area(self) -> usize {
        usize::from(self.columns) * usize::from(self.rows)
    }

    /// The cell's place in the rows joined together.
    pub(crate) fn index(self, cell: Cell) -> usize {
        usize::from(cell.row()) * usize::from(self.columns) + usize::from(cell.column())
    }
}

impl From<Grid> for Text {
    fn from(grid: Grid) -> Self {
        Self::verbatim(grid)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.shape {
            Shape::Square => write!(f, "{}x{}", self.columns, self.rows),
            Shape::Hex => write!(f, "hex{}", self.columns / 2),
        }
    }
}
