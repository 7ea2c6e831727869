//! The requests and replies of a ranked game, and the limits on unfinished games that both sides keep.

use minesweeper_core::{Action, Board, Cell, Shape, Status};
use serde::{Deserialize, Serialize};

use crate::{daily::OwnDay, record::Record};

/// How many unfinished games are kept that the player has put work into. They are told before one goes.
pub const MOST_UNFINISHED: usize = 100;
/// A game of fewer moves than this is barely begun.
pub const BARELY_BEGUN: u32 = 5;

/// Whether so little has gone into a game that a restart ends it: it is barely begun, or has had under 30 moves in
/// under ten seconds.
pub fn is_quick_restart(moves: u32, time_ms: u32) -> bool {
    moves < BARELY_BEGUN || (moves < 30 && time_ms < 10_000)
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct NewGame {
    /// A preset, by name or as `10x10/15`. Not needed for a daily game.
    #[serde(default)]
    pub board: String,
    #[serde(default)]
    pub no_guess: bool,
    /// `square` or `hex` for today's daily board. Asking again gives the same game.
    #[cfg_attr(feature = "schema", schema(value_type = Option<String>))]
    pub daily: Option<Shape>,
    #[serde(flatten)]
    pub own_day: OwnDay,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct GameView {
    pub id: String,
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub board: Board,
    pub no_guess: bool,
    /// The date of a daily game.
    pub daily: Option<String>,
    /// Only on a daily game in play: for how long a win can still set a score.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub day_left_ms: Option<u32>,
    /// Only on a daily game or a race's whose layout is this player's alone.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub matched: bool,
    /// Only once the game is over: milliseconds since 1970.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ended_at: Option<u64>,
    /// The cell that a daily game or a race's must begin on.
    #[cfg_attr(feature = "schema", schema(value_type = Option<String>))]
    pub start: Option<Cell>,
    /// `playing`, `won` or `lost`.
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub status: Status,
    /// The position: `#` covered, `F` flagged, `0` to `8` open, `*` a mine, `-` off the board.
    pub rows: Vec<String>,
    /// How many moves there have been, and so the next `seq`.
    pub moves: u32,
    pub elapsed_ms: u32,
    /// The owner's name, or their nickname in a race; none for a guest.
    pub player: Option<String>,
    /// Only once the game is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub record: Option<Record>,
    /// Only on a win that sets no score: a sentence that says why.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unscored: Option<String>,
    /// Only on a win whose time cannot be trusted.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub untimed: bool,
    /// Only for an administrator, on a win that could set a score: whether it does, or has been removed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counted: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct MoveRequest {
    /// From 0. The latest move may be sent again.
    pub seq: u32,
    /// `open`, `flag` (which toggles) or `chord`.
    #[cfg_attr(feature = "schema", schema(value_type = String, example = "open"))]
    pub action: Action,
    #[cfg_attr(feature = "schema", schema(value_type = String, example = "C4"))]
    pub cell: Cell,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct MoveReply {
    pub seq: u32,
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub status: Status,
    pub changes: Vec<CellValue>,
    /// The time of this move.
    pub elapsed_ms: u32,
    /// Only once the game is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub record: Option<Record>,
    /// Only on a win that sets no score: a sentence that says why.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unscored: Option<String>,
    /// Only on a win whose time cannot be trusted.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub untimed: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct CellValue {
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub cell: Cell,
    /// A position's character.
    pub value: char,
}

/// How a game that was given up counts.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Forfeit {
    /// Whether it counts as a loss. One with no cell open does not.
    pub counts: bool,
}
