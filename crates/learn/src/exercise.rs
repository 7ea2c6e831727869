//! A position with a question and its answer, as plain data. The solver has decided the answer, so
//! judging a move takes only a look at it.

use minesweeper_core::{Analysis, Board, Cell, Position};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// Open every cell that is safe, and flag every one that is a mine.
    FindCertain,
    /// The player once played `played`. Open any one of the `answers` or, if they are mines, flag one.
    Redo { played: Cell, answers: Vec<Cell> },
    /// Press one of these, the cells of a 50/50.
    FiftyFifty(Vec<Cell>),
    /// Open one of these, the least risky cells.
    Guess(Vec<Cell>),
    /// Open every cell that is safe in no more moves than this.
    Within(u8),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    pub board: Board,
    /// The position. A `*` is a mine that is given, and is drawn as a flag.
    pub rows: Vec<String>,
    pub question: Question,
    /// The covered cells that are certainly mines, and certainly safe.
    pub mines: Vec<Cell>,
    pub safe: Vec<Cell>,
    /// The number under each safe cell, where that is known. They show once it is solved.
    pub numbers: Vec<u8>,
}

impl Exercise {
    pub fn new(position: &Position, analysis: &Analysis, question: Question) -> Self {
        Self {
            board: position.board(),
            rows: position.rows(),
            question,
            mines: analysis.mines().collect(),
            safe: analysis.safe().collect(),
            numbers: Vec::new(),
        }
    }

    pub fn position(&self) -> Option<Position> {
        Position::from_rows(self.board.grid().shape(), self.board.mines().into(), &self.rows).ok()
    }
}
