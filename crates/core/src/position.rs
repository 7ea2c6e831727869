//! What the player sees: a tile per cell and the total of mines. It holds no secret, so whatever
//! takes only a position can neither leak nor use a hidden mine.

use crate::{Board, Cell, CellMap, Change, Grid, RowsError, Shape, Tile};

/// A board as the player sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    board: Board,
    tiles: CellMap<Tile>,
}

impl Position {
    /// The board with every cell covered.
    pub fn covered(board: Board) -> Self {
        Self { board, tiles: CellMap::filled(board.grid(), Tile::Covered) }
    }

    /// Reads rows of [`Tile::symbol`]s. `mines` is the board's total, showing ones included.
    pub fn from_rows(shape: Shape, mines: u32, rows: &[impl AsRef<str>]) -> Result<Self, RowsError> {
        let tiles = CellMap::from_rows(shape, rows, Tile::from_symbol)?;
        Ok(Self { board: Board::new(tiles.grid(), mines)?, tiles })
    }

    /// Its grid and total of mines.
    pub fn board(&self) -> Board {
        self.board
    }

    /// Its grid.
    pub fn grid(&self) -> Grid {
        self.board.grid()
    }

    /// What each cell shows.
    pub fn tiles(&self) -> &CellMap<Tile> {
        &self.tiles
    }

    /// How many safe cells are open.
    pub fn opened(&self) -> usize {
        self.tiles.iter().filter(|(_, tile)| tile.number().is_some()).count()
    }

    /// Shows a change. One for a cell off the grid is ignored.
    pub fn apply(&mut self, change: Change) {
        if self.grid().contains(change.cell) {
            self.tiles[change.cell] = change.tile;
        }
    }

    /// Mines minus flags and found mines. Negative when there are too many flags.
    pub fn mines_left(&self) -> i32 {
        i32::from(self.board.mines()) - self.tiles.iter().filter(|(_, tile)| tile.is_marked()).count() as i32
    }

    /// The unflagged covered cells around a cell.
    pub fn covered_around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.grid().neighbours(cell).filter(|&other| self.tiles[other] == Tile::Covered)
    }

    /// The flags that a number still needs: negative if it has too many, and `None` if it is no number.
    pub fn flags_wanted(&self, cell: Cell) -> Option<i32> {
        let number = self.tiles.get(cell)?.number().filter(|&number| number > 0)?;
        Some(i32::from(number) - self.marks_around(cell) as i32)
    }

    fn marks_around(&self, cell: Cell) -> usize {
        self.grid().neighbours(cell).filter(|&other| self.tiles[other].is_marked()).count()
    }

    /// The cells that a chord here would open: none unless the marks around it equal its number.
    pub fn chord_targets(&self, cell: Cell) -> Vec<Cell> {
        match self.tiles.get(cell).and_then(|tile| tile.number()) {
            Some(number) if usize::from(number) == self.marks_around(cell) => {
                self.covered_around(cell).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The position as rows of text.
    pub fn rows(&self) -> Vec<String> {
        self.tiles.to_rows(|tile| tile.symbol())
    }
}
