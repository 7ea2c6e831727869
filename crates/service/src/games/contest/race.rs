//! The rules of a round of a race: all begin after one countdown, and have the same time limit.

use minesweeper_core::Board;
use minesweeper_protocol::races::time_limit_ms;

use super::{columns::ContestColumns, rules::Rules};
use crate::store::Id;

#[derive(Clone, Debug, PartialEq)]
pub struct RaceRound {
    pub board: Board,
    pub race: Id,
    /// Whether any of its games is in play.
    pub is_running: bool,
    /// False if all have one layout.
    pub is_matched: bool,
}

impl RaceRound {
    pub(super) fn from_columns(columns: &ContestColumns) -> Option<Self> {
        let ContestColumns { board, race, sealed, matched, .. } = *columns;
        Some(Self { board, race: race?, is_running: sealed, is_matched: matched })
    }
}

impl Rules for RaceRound {
    fn board(&self) -> Board {
        self.board
    }

    fn is_no_guess(&self) -> bool {
        true
    }

    fn kind(&self) -> &'static str {
        "race"
    }

    fn has_marked_start(&self) -> bool {
        true
    }

    fn is_matched(&self) -> bool {
        self.is_matched
    }

    fn is_sealed(&self, _now: i64) -> bool {
        !self.is_matched && self.is_running
    }

    /// Someone else can end a racer's game, so it must not touch their record.
    fn sets_scores(&self) -> bool {
        false
    }

    fn time_limit_ms(&self) -> Option<u32> {
        Some(time_limit_ms(self.board))
    }

    fn race(&self) -> Option<Id> {
        Some(self.race)
    }

    fn is_round_running(&self) -> bool {
        self.is_running
    }
}
