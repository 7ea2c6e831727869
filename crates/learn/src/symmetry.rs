//! The ways to turn and mirror a board: a cell or a position in, its image out.

use minesweeper_core::{Board, Cell, Change, Grid, Position, Shape};

/// Any number names one. Those below 4 keep a board's width and height, and 0 changes nothing.
#[derive(Clone, Copy, Debug)]
pub struct Symmetry(pub u8);

impl Symmetry {
    /// A multiple of the 8 of a square and the 12 of a hexagon.
    pub const COUNT: u8 = 24;

    fn transposes(self) -> bool {
        self.0 & 4 != 0
    }

    pub fn cell(self, grid: Grid, cell: Cell) -> Cell {
        let (column, row) = (cell.column(), cell.row());
        if grid.shape() == Shape::Square {
            let column = if self.0 & 1 == 0 { column } else { grid.columns() - 1 - column };
            let row = if self.0 & 2 == 0 { row } else { grid.rows() - 1 - row };
            return if self.transposes() { Cell::new(row, column) } else { Cell::new(column, row) };
        }
        let radius = i16::from(grid.centre().row());
        let (mut q, mut r) = (i16::from(column) - radius, i16::from(row) - radius);
        for _ in 0..self.0 % 6 {
            (q, r) = (-r, q + r);
        }
        if self.0 / 6 % 2 == 1 {
            (q, r) = (r, q);
        }
        Cell::new((q + radius) as u8, (r + radius) as u8)
    }

    pub fn position(self, position: &Position) -> Position {
        let (board, grid) = (position.board(), position.grid());
        let turned = Grid::square(grid.rows().into(), grid.columns().into())
            .and_then(|turned| Board::new(turned, board.mines().into()));
        let mut image = Position::covered(match turned {
            Ok(turned) if grid.shape() == Shape::Square && self.transposes() => turned,
            _ => board,
        });
        for (cell, &tile) in position.tiles().iter() {
            image.apply(Change { cell: self.cell(grid, cell), tile });
        }
        image
    }
}
