//! One value for each cell of a grid, indexed by [`Cell`], and its form as rows of characters.

use std::ops::{Index, IndexMut};

use minesweeper_text::{Text, text};

use crate::{BoardError, Cell, Grid, Shape};

const OFF_BOARD: char = '-';

/// A value per cell. Indexing with a cell of another grid is a bug; [`CellMap::get`] checks.
#[derive(Clone, Debug, Eq)]
pub struct CellMap<T> {
    grid: Grid,
    values: Vec<T>,
}

/// Rows of text that do not draw a grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.text())]
pub enum RowsError {
    /// The size or the number of mines is out of range.
    Board(BoardError),
    /// A row's length differs from the first row's.
    Ragged(usize),
    /// The rows cannot hold a hexagon.
    NotHexagon,
    /// A character that means nothing there.
    Character(Cell, char),
}

impl RowsError {
    /// The sentence for the player.
    pub fn text(&self) -> Text {
        match self {
            Self::Board(error) => error.text(),
            Self::Ragged(row) => text!("rules-rows-ragged", row = *row),
            Self::NotHexagon => text!("rules-rows-not-hexagon"),
            Self::Character(cell, typed) => {
                text!("rules-rows-character", character = Text::name(*typed), cell = *cell)
            }
        }
    }
}

// Not `#[from]`, which would make it the source as well, and have a chain of errors say it twice.
impl From<BoardError> for RowsError {
    fn from(error: BoardError) -> Self {
        Self::Board(error)
    }
}

impl<T> CellMap<T> {
    /// A map with `value(cell)` at each cell.
    pub fn from_fn(grid: Grid, mut value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(grid.area());
        for row in 0..grid.rows() {
            values.extend((0..grid.columns()).map(|column| value(Cell::new(column, row))));
        }
        Self { grid, values }
    }

    /// The grid it covers.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The value at a cell, or `None` off the grid.
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.grid.contains(cell).then(|| &self[cell])
    }

    /// Every cell with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.grid.cells().map(|cell| (cell, &self[cell]))
    }

    pub(crate) fn to_rows(&self, symbol: impl Fn(&T) -> char) -> Vec<String> {
        let at = |cell| self.get(cell).map_or(OFF_BOARD, &symbol);
        let row = |row| (0..self.grid.columns()).map(|column| at(Cell::new(column, row))).collect();
        (0..self.grid.rows()).map(row).collect()
    }
}

impl<T: Clone> CellMap<T> {
    /// A map with the same value everywhere.
    pub fn filled(grid: Grid, value: T) -> Self {
        Self { grid, values: vec![value; grid.area()] }
    }
}

impl<T: Clone + Default> CellMap<T> {
    pub(crate) fn from_rows(
        shape: Shape,
        rows: &[impl AsRef<str>],
        read: impl Fn(char) -> Option<T>,
    ) -> Result<Self, RowsError> {
        let length = |row: &str| u32::try_from(row.chars().count()).unwrap_or(u32::MAX);
        let height = u32::try_from(rows.len()).unwrap_or(u32::MAX);
        let width = rows.first().map_or(0, |row| length(row.as_ref()));
        if let Some(index) = rows.iter().position(|row| length(row.as_ref()) != width) {
            return Err(RowsError::Ragged(index + 1));
        }
        let grid = match shape {
            Shape::Square => Grid::square(width, height)?,
            Shape::Hex if width == height && width % 2 == 1 => Grid::hex(width / 2)?,
            Shape::Hex => return Err(RowsError::NotHexagon),
        };
        let mut map = Self::filled(grid, T::default());
        for (row, text) in (0..).zip(rows) {
            for (column, symbol) in (0..).zip(text.as_ref().chars()) {
                let cell = Cell::new(column, row);
                match (grid.contains(cell), read(symbol)) {
                    (true, Some(value)) => map[cell] = value,
                    (false, _) if symbol == OFF_BOARD => {}
                    _ => return Err(RowsError::Character(cell, symbol)),
                }
            }
        }
        Ok(map)
    }
}

/// The values in a hex grid's empty corners take no part.
impl<T: PartialEq> PartialEq for CellMap<T> {
    fn eq(&self, other: &Self) -> bool {
        self.grid == other.grid && self.iter().eq(other.iter())
    }
}

impl<T> Index<Cell> for CellMap<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.grid.index(cell)]
    }
}

impl<T> IndexMut<Cell> for CellMap<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[self.grid.index(cell)]
    }
}
