//! The rules of an ordinary ranked game: one player, and a layout that is dealt at their first open.

use minesweeper_core::Board;

use super::{columns::ContestColumns, rules::Rules};

#[derive(Clone, Debug, PartialEq)]
pub struct Solo {
    pub board: Board,
    pub no_guess: bool,
}

impl Solo {
    pub(super) fn from_columns(columns: &ContestColumns) -> Self {
        Self { board: columns.board, no_guess: columns.no_guess }
    }
}

impl Rules for Solo {
    fn board(&self) -> Board {
        self.board
    }

    fn is_no_guess(&self) -> bool {
        self.no_guess
    }

    fn kind(&self) -> &'static str {
        if self.no_guess { "no-guess" } else { "ordinary" }
    }

    fn has_marked_start(&self) -> bool {
        false
    }

    fn is_sealed(&self, _now: i64) -> bool {
        false
    }

    fn sets_scores(&self) -> bool {
        true
    }
}
