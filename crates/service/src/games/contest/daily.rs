//! The rules of a daily board: one attempt each, on the same UTC day, for a leaderboard of that day's own.

use minesweeper_core::{Board, Shape};

use super::{columns::ContestColumns, rules::Rules};
use crate::calendar;

#[derive(Clone, Debug, PartialEq)]
pub struct Daily {
    pub board: Board,
    /// As [`daily_key`] writes it.
    pub key: String,
    /// False for a day that was stored before format 6, which has one layout for all.
    pub is_matched: bool,
}

/// A day and a shape, such as `2026-12-25/hex`.
pub fn daily_key(day: &str, shape: Shape) -> String {
    format!("{day}/{}", shape.name())
}

impl Daily {
    pub(super) fn from_columns(columns: &ContestColumns) -> Option<Self> {
        Some(Self { board: columns.board, key: columns.daily.clone()?, is_matched: columns.matched })
    }

    fn date(&self) -> &str {
        self.key.split_once('/').map_or(&self.key, |(date, _)| date)
    }
}

impl Rules for Daily {
    fn board(&self) -> Board {
        self.board
    }

    fn is_no_guess(&self) -> bool {
        true
    }

    fn kind(&self) -> &'static str {
        "daily"
    }

    fn has_marked_start(&self) -> bool {
        true
    }

    fn is_matched(&self) -> bool {
        self.is_matched
    }

    /// A layout that everyone shares stays secret until its day is over, even if the clock has stepped back
    /// to an earlier day.
    fn is_sealed(&self, now: i64) -> bool {
        !self.is_matched && *self.date() >= *calendar::day(now)
    }

    fn sets_scores(&self) -> bool {
        true
    }

    fn is_late(&self, won_at: i64) -> bool {
        self.date() != calendar::day(won_at)
    }

    fn one_attempt_key(&self) -> Option<&str> {
        Some(&self.key)
    }

    fn own_leaderboard(&self) -> Option<String> {
        Some(format!("daily {}", self.key))
    }

    fn day(&self) -> Option<&str> {
        Some(self.date())
    }
}
