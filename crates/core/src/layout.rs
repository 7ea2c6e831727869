//! The secret of a game: where the mines and hint tiles lie. Read from and written as rows of
//! text, or as the bit sets that links and saved games carry.

use base64ct::{Base64UrlUnpadded, Encoding};
use minesweeper_text::{Text, text};

use crate::{Board, BoardError, Cell, CellMap, Grid, RowsError, Shape};

/// What lies under a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ground {
    /// Nothing: `.`
    #[default]
    Safe,
    /// A mine: `*`
    Mine,
    /// A safe cell that shows its neighbours when opened: `+`
    Hint,
}

/// Where everything lies on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    board: Board,
    ground: CellMap<Ground>,
    start: Option<Cell>,
}

/// Why a layout cannot be made, as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.text())]
pub enum LayoutError {
    /// The bit set is not base64url, or marks something outside the grid.
    Bits,
    /// The bit set and the board disagree.
    MineCount {
        /// Mines in the bit set.
        found: usize,
        /// Mines on the board.
        expected: u16,
    },
    /// One cell is marked as both.
    HintOnMine(Cell),
    /// The start is a mine or is off the grid.
    Start(Cell),
}

impl LayoutError {
    /// The sentence for the player.
    pub fn text(&self) -> Text {
        match self {
            Self::Bits => text!("rules-layout-damaged"),
            Self::MineCount { found, expected } => {
                text!("rules-layout-mine-count", found = *found, expected = *expected)
            }
            Self::HintOnMine(cell) => text!("rules-layout-hint-on-mine", cell = *cell),
            Self::Start(cell) => text!("rules-layout-start", cell = *cell),
        }
    }
}

impl Layout {
    /// The layout with this ground.
    pub fn new(ground: CellMap<Ground>) -> Result<Self, BoardError> {
        let mines = ground.iter().filter(|(_, ground)| **ground == Ground::Mine).count();
        Ok(Self { board: Board::new(ground.grid(), mines as u32)?, ground, start: None })
    }

    /// For the dealer, which has placed exactly the board's mines and kept the start clear.
    pub(crate) fn dealt(board: Board, ground: CellMap<Ground>, start: Cell) -> Self {
        Self { board, ground, start: Some(start) }
    }

    /// Reads rows of `*`, `.` and `+`, with `-` off a hex grid.
    pub fn from_rows(shape: Shape, rows: &[impl AsRef<str>]) -> Result<Self, RowsError> {
        let ground = CellMap::from_rows(shape, rows, |symbol| match symbol {
            '.' => Some(Ground::Safe),
            '*' => Some(Ground::Mine),
            '+' => Some(Ground::Hint),
            _ => None,
        })?;
        Ok(Self::new(ground)?)
    }

    /// Reads the bit sets that [`Layout::bits`] writes. `hints` may be empty.
    pub fn from_bits(board: Board, mines: &str, hints: &str) -> Result<Self, LayoutError> {
        let mut ground = CellMap::filled(board.grid(), Ground::Safe);
        let mines = decode(board.grid(), mines)?;
        if mines.len() != usize::from(board.mines()) {
            return Err(LayoutError::MineCount { found: mines.len(), expected: board.mines() });
        }
        for cell in mines {
            ground[cell] = Ground::Mine;
        }
        for cell in decode(board.grid(), hints)? {
            if std::mem::replace(&mut ground[cell], Ground::Hint) == Ground::Mine {
                return Err(LayoutError::HintOnMine(cell));
            }
        }
        Ok(Self { board, ground, start: None })
    }

    /// Names the cell that play is meant to begin on.
    pub fn with_start(self, start: Option<Cell>) -> Result<Self, LayoutError> {
        match start {
            Some(cell) if matches!(self.ground.get(cell), None | Some(Ground::Mine)) => {
                Err(LayoutError::Start(cell))
            }
            _ => Ok(Self { start, ..self }),
        }
    }

    /// Its grid and number of mines.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The cell that play is meant to begin on.
    pub fn start(&self) -> Option<Cell> {
        self.start
    }

    /// What lies under each cell.
    pub fn ground(&self) -> &CellMap<Ground> {
        &self.ground
    }

    /// The cells with this ground, in reading order.
    pub fn cells_with(&self, ground: Ground) -> impl Iterator<Item = Cell> {
        self.ground.iter().filter(move |(_, here)| **here == ground).map(|(cell, _)| cell)
    }

    /// Whether there is a mine at the cell.
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.ground.get(cell) == Some(&Ground::Mine)
    }

    /// How many mines touch the cell.
    pub fn number(&self, cell: Cell) -> u8 {
        self.board.grid().neighbours(cell).filter(|&other| self.ground[other] == Ground::Mine).count() as u8
    }

    /// The layout as rows of text.
    pub fn rows(&self) -> Vec<String> {
        self.ground.to_rows(|ground| match ground {
            Ground::Safe => '.',
            Ground::Mine => '*',
            Ground::Hint => '+',
        })
    }

    /// The cells with this ground as unpadded base64url, or an empty string if there are none.
    /// Bit i, from the low bit of byte 0, is character i of the rows joined together.
    pub fn bits(&self, ground: Ground) -> String {
        let grid = self.board.grid();
        let mut bytes = vec![0_u8; grid.area().div_ceil(8)];
        for index in self.cells_with(ground).map(|cell| grid.index(cell)) {
            bytes[index / 8] |= 1 << (index % 8);
        }
        if bytes.iter().all(|&byte| byte == 0) {
            String::new()
        } else {
            Base64UrlUnpadded::encode_string(&bytes)
        }
    }
}

/// Trailing zero bytes may be left out of a bit set.
fn decode(grid: Grid, text: &str) -> Result<Vec<Cell>, LayoutError> {
    let text = text.trim().trim_end_matches('=');
    if text.len() > grid.area().div_ceil(8).div_ceil(3) * 4 {
        return Err(LayoutError::Bits);
    }
    let bytes = Base64UrlUnpadded::decode_vec(text).map_err(|_| LayoutError::Bits)?;
    let is_set = |index: usize| bytes.get(index / 8).is_some_and(|byte| byte >> (index % 8) & 1 == 1);
    let cells: Vec<Cell> = grid.cells().filter(|&cell| is_set(grid.index(cell))).collect();
    let set: u32 = bytes.iter().map(|byte| byte.count_ones()).sum();
    if set as usize == cells.len() { Ok(cells) } else { Err(LayoutError::Bits) }
}
