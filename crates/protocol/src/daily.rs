//! What the page is told of today's daily boards.

use minesweeper_core::Shape;
use serde::{Deserialize, Serialize};

/// How today's daily boards stand for the caller.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Today {
    /// The UTC date.
    pub day: String,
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
