//! The rules of a daily board: one attempt each, on the player's own day, for a leaderboard of that date's own.

use std::fmt::Display;

use minesweeper_core::{Board, Shape};

use super::{columns::ContestColumns, rules::Rules};
use crate::games::player_day::PlayerDay;

#[derive(Clone, Debug, PartialEq)]
pub struct Daily {
    pub board: Board,
    /// As [`daily_key`] writes it.
    pub key: String,
    /// False for the one layout for all of a day that was stored before format 6.
    pub is_matched: bool,
    /// As in [`PlayerDay`].
    pub offset_minutes: Option<i16>,
}

/// A day and a shape, such as `2026-12-25/hex`.
pub fn daily_key(day: impl Display, shape: Shape) -> String {
    format!("{day}/{}", shape.name())
}

pub fn date_of_key(key: &str) -> &str {
    key.split_once('/').map_or(key, |(date, _)| date)
}

impl Daily {
    pub(super) fn from_columns(columns: &ContestColumns) -> Option<Self> {
        let ContestColumns { board, matched, offset_minutes, .. } = *columns;
        Some(Self { board, key: columns.daily.clone()?, is_matched: matched, offset_minutes })
    }

    fn date(&self) -> &str {
        date_of_key(&self.key)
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

    /// A layout that everyone shares stays secret until its date is over everywhere, even if the clock has stepped
    /// back to an earlier day.
    fn is_sealed(&self, now: i64) -> bool {
        !self.is_matched && self.player_day().is_some_and(|day| now < PlayerDay::anywhere(day.date).end_ms())
    }

    fn sets_scores(&self) -> bool {
        true
    }

    fn is_late(&self, won_at: i64) -> bool {
        !self.player_day().is_some_and(|day| day.contains(won_at))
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

    fn player_day(&self) -> Option<PlayerDay> {
        Some(PlayerDay { date: self.date().parse().ok()?, offset_minutes: self.offset_minutes })
    }
}
