//! A game without its moves, and its place in a history: rows of `games` in, plain values out.

use std::{fmt, str::FromStr};

use serde::Serialize;
use sqlx::{FromRow, Row, any::AnyRow};

use super::{contest::Contest, status::GameStatus};
use crate::store::Id;

#[derive(Clone, Debug, Serialize)]
pub struct GameSummary {
    pub game: Id,
    #[serde(flatten)]
    pub contest: Contest,
    pub status: GameStatus,
    /// Whether it may stand on a leaderboard.
    pub counted: bool,
    /// Until it ends, the time of its latest move.
    pub finished_at: i64,
    pub time_ms: i64,
    pub moves: i64,
    pub bbbv: i64,
    /// It was won without a flag.
    pub no_flags: bool,
    /// A guest's attempt at a daily board, which was moved to an account that had its own attempt.
    #[serde(skip)]
    pub is_extra_attempt: bool,
}

/// A statement with the columns of a [`GameSummary`] between its two parts.
macro_rules! summaries {
    ($before:literal, $after:literal) => {
        concat!(
            $before,
            " id, board, no_guess, daily, offset_minutes, race, sealed, matched, extra_attempt, status, counted, ended_at, touched_at, time_ms, moves, bbbv, no_flags ",
            $after
        )
    };
}
pub(crate) use summaries;

impl FromRow<'_, AnyRow> for GameSummary {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            game: Id(row.try_get("id")?),
            contest: Contest::from_row(row)?,
            status: GameStatus::read(row)?,
            counted: row.try_get::<i64, _>("counted")? != 0,
            finished_at: row.try_get::<Option<i64>, _>("ended_at")?.unwrap_or(row.try_get("touched_at")?),
            time_ms: row.try_get("time_ms")?,
            moves: row.try_get("moves")?,
            bbbv: row.try_get("bbbv")?,
            no_flags: row.try_get::<i64, _>("no_flags")? != 0,
            is_extra_attempt: row.try_get::<i64, _>("extra_attempt")? != 0,
        })
    }
}

impl GameSummary {
    pub fn sort_key(&self) -> SortKey {
        SortKey { ended_at: self.finished_at, game: self.game.0 }
    }

    /// Whether it ended too late to set a score.
    pub fn is_late(&self) -> bool {
        self.contest.rules().is_late(self.finished_at)
    }

    pub fn is_counted_win(&self) -> bool {
        self.status == GameStatus::Won && self.counted
    }
}

/// A history is sorted by this key, and the next page of a list begins at one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SortKey {
    pub ended_at: i64,
    pub game: i64,
}

impl SortKey {
    pub const BEFORE_ALL: Self = Self { ended_at: i64::MIN, game: 0 };
    pub const AFTER_ALL: Self = Self { ended_at: i64::MAX, game: 0 };
}

impl fmt::Display for SortKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.ended_at, Id(self.game))
    }
}

impl FromStr for SortKey {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (ended_at, game) = text.split_once('-').unwrap_or((text, ""));
        Ok(Self { ended_at: ended_at.parse()?, game: game.parse::<Id>()?.0 })
    }
}
