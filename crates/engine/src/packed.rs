//! A position and a layout packed as rows of text, for the trip between the page and the worker.

use minesweeper_core::{Board, Cell, Layout, Position, Shape};
use serde::{Deserialize, Serialize};

/// The board, and the rows that the player sees.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackedPosition(pub Board, pub Vec<String>);

impl PackedPosition {
    pub fn of(position: &Position) -> Self {
        Self(position.board(), position.rows())
    }

    /// `None` unless the rows are a position of this board.
    pub fn position(&self) -> Option<Position> {
        let Self(board, rows) = self;
        let position = Position::from_rows(board.grid().shape(), board.mines().into(), rows).ok()?;
        (position.board() == *board).then_some(position)
    }
}

/// The shape, the rows with their mines, and the start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackedLayout(Shape, Vec<String>, Option<Cell>);

impl PackedLayout {
    pub fn of(layout: &Layout) -> Self {
        Self(layout.board().grid().shape(), layout.rows(), layout.start())
    }

    pub fn layout(&self) -> Option<Layout> {
        let Self(shape, rows, start) = self;
        Layout::from_rows(*shape, rows).ok()?.with_start(*start).ok()
    }
}
