//! The daily boards: which day a caller means, how their attempts stand, and a past day's board for practice.

use minesweeper_core::Shape;
use serde::{Deserialize, Serialize};

use crate::date::Date;

/// Which day it is for the caller. With neither field, it is UTC's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, utoipa::IntoParams), into_params(parameter_in = Query))]
pub struct OwnDay {
    /// The caller's own date, such as `2026-12-25`. It must be today somewhere on Earth.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schema(value_type = Option<String>), param(value_type = Option<String>))]
    pub day: Option<Date>,
    /// How far the caller's clock is ahead of UTC, from -720 to 840.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub offset_minutes: Option<i16>,
}

/// How today's daily boards stand for the caller.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Today {
    /// The caller's date.
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub day: Date,
    /// Until the next day's boards.
    pub next_in_ms: u32,
    /// The days in a row on which the caller has cleared a daily board, up to today or yesterday.
    pub streak: u32,
    pub boards: Vec<DailyBoard>,
}

impl Today {
    /// How many of the boards can still be played.
    pub fn waiting(&self) -> usize {
        self.boards
            .iter()
            .filter(|board| matches!(board.attempt, Attempt::Unplayed | Attempt::Playing))
            .count()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct DailyBoard {
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub shape: Shape,
    pub attempt: Attempt,
    /// Of a win.
    pub time_ms: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum Attempt {
    Unplayed,
    Playing,
    Won,
    Lost,
    Abandoned,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
pub struct CalendarQuery {
    /// Any date in the month, such as `2026-12-01`.
    #[cfg_attr(feature = "schema", param(value_type = String))]
    pub month_of: Date,
}

/// The caller's attempts in one month, by date.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Calendar {
    pub attempts: Vec<DatedAttempt>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct DatedAttempt {
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub day: Date,
    #[serde(flatten)]
    pub board: DailyBoard,
    /// The game's id.
    pub game: String,
}

/// Asks for a layout like that of an earlier day.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct NewPractice {
    /// A date before the caller's own.
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub day: Date,
    /// `square` or `hex`.
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub shape: Shape,
    /// How far the caller's clock is ahead of UTC.
    pub offset_minutes: Option<i16>,
}
