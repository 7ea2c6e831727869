//! What a game is played on, and how it went: rows of `games` in, plain values out.

use std::{fmt, str::FromStr};

use minesweeper_core::{Board, Shape};
use serde::Serialize;
use sqlx::{FromRow, Row, any::AnyRow};

use crate::server::{
    calendar,
    store::{Id, parse},
};

/// What a game is played on, and so which leaderboard it belongs to.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Contest {
    pub board: Board,
    pub no_guess: bool,
    /// A day and a shape, such as `2026-12-25/hex`.
    pub daily: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub race: Option<Heat>,
    /// In a daily game or a race, each player has a layout of their own.
    #[serde(skip)]
    pub is_matched: bool,
}

/// The round of a race that a game belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Heat {
    pub race: Id,
    /// Whether any of its games is in play.
    #[serde(skip)]
    pub is_running: bool,
}

/// The key of a shape's daily board on a day.
pub fn daily_key(day: &str, shape: Shape) -> String {
    format!("{day}/{}", shape.name())
}

impl Contest {
    /// A layout that is one player's alone.
    pub fn solo(board: Board, no_guess: bool) -> Self {
        Self { board, no_guess, daily: None, race: None, is_matched: false }
    }

    /// Whether several players get its board, which then has a marked start.
    pub fn is_shared(&self) -> bool {
        self.daily.is_some() || self.race.is_some()
    }

    /// Whether it is a daily board whose day is not the one that this moment falls in.
    pub fn is_past_at(&self, at_ms: i64) -> bool {
        self.day().is_some_and(|day| day != calendar::day(at_ms))
    }

    /// The UTC date of a daily board.
    pub fn day(&self) -> Option<&str> {
        Some(self.daily.as_ref()?.split_once('/')?.0)
    }

    pub fn kind(&self) -> &'static str {
        match (&self.daily, self.no_guess) {
            _ if self.race.is_some() => "race",
            (Some(_), _) => "daily",
            (None, true) => "no-guess",
            (None, false) => "ordinary",
        }
    }

    /// The key under which a profile totals it, and part of its leaderboards' stored keys. Every
    /// day's daily board of one size has the same.
    pub fn series(&self) -> String {
        format!("{} {}", self.board, self.kind())
    }
}

impl FromRow<'_, AnyRow> for Contest {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let board = parse(&row.try_get::<String, _>("board")?)?;
        let is_running = row.try_get::<i64, _>("sealed")? != 0;
        let race = row.try_get::<Option<i64>, _>("race")?.map(|race| Heat { race: Id(race), is_running });
        Ok(Self {
            board,
            no_guess: row.try_get::<i64, _>("no_guess")? != 0,
            daily: row.try_get("daily")?,
            race,
            is_matched: row.try_get::<i64, _>("matched")? != 0,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Playing,
    Won,
    Lost,
    /// Given up, or left until it expired.
    Abandoned,
}

impl Outcome {
    pub fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Abandoned => "abandoned",
        }
    }

    pub fn read(row: &AnyRow) -> sqlx::Result<Self> {
        let name: String = row.try_get("status")?;
        let found =
            [Self::Playing, Self::Won, Self::Lost, Self::Abandoned].into_iter().find(|it| it.name() == name);
        found.ok_or_else(|| sqlx::Error::Decode(format!("no game can be {name}").into()))
    }
}

/// A game without its moves.
#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    pub game: Id,
    #[serde(flatten)]
    pub contest: Contest,
    pub status: Outcome,
    /// Whether it may stand on a leaderboard.
    pub counted: bool,
    /// Until it ends, the time of its latest move.
    pub finished_at: i64,
    pub time_ms: i64,
    pub moves: i64,
    pub bbbv: i64,
    /// It was won without a flag.
    pub no_flags: bool,
    /// It is a guest's attempt at a daily board, which came to an account that had its own.
    #[serde(skip)]
    pub is_extra_attempt: bool,
}

/// A statement with the columns of a [`Summary`] between its two parts.
macro_rules! summaries {
    ($before:literal, $after:literal) => {
        concat!(
            $before,
            " id, board, no_guess, daily, race, sealed, matched, extra_attempt, status, counted, ended_at, touched_at, time_ms, moves, bbbv, no_flags ",
            $after
        )
    };
}
pub(crate) use summaries;

impl FromRow<'_, AnyRow> for Summary {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            game: Id(row.try_get("id")?),
            contest: Contest::from_row(row)?,
            status: Outcome::read(row)?,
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

impl Summary {
    pub fn place(&self) -> Place {
        Place { ended_at: self.finished_at, game: self.game.0 }
    }

    /// Whether it is a daily game that ended after its day.
    pub fn is_late(&self) -> bool {
        self.contest.is_past_at(self.finished_at)
    }

    pub fn is_counted_win(&self) -> bool {
        self.status == Outcome::Won && self.counted
    }
}

/// Where a game stands in its player's history, which is in the order of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub ended_at: i64,
    pub game: i64,
}

impl Place {
    pub const BEFORE_ALL: Self = Self { ended_at: i64::MIN, game: 0 };
    pub const AFTER_ALL: Self = Self { ended_at: i64::MAX, game: 0 };
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.ended_at, Id(self.game))
    }
}

impl FromStr for Place {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (ended_at, game) = text.split_once('-').unwrap_or((text, ""));
        Ok(Self { ended_at: ended_at.parse()?, game: game.parse::<Id>()?.0 })
    }
}
