//! Which leaderboard is asked for, and a page of it.

use serde::{Deserialize, Deserializer, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    #[default]
    Time,
    Moves,
    Efficiency,
    /// 3BV per second.
    Speed,
    /// Time, among wins without a flag.
    NoFlags,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum Period {
    #[default]
    All,
    /// Since Monday, 00:00 UTC.
    Week,
}

impl Measure {
    pub const ALL: [Self; 5] = [Self::Time, Self::Moves, Self::Efficiency, Self::Speed, Self::NoFlags];

    pub fn name(self) -> &'static str {
        ["time", "moves", "efficiency", "speed", "no_flags"][self as usize]
    }
}

#[derive(Clone, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
#[serde(default)]
pub struct LeaderboardQuery {
    /// A preset's name or a board; Classic if left out.
    pub board: Option<String>,
    #[serde(deserialize_with = "switch")]
    pub no_guess: bool,
    pub by: Measure,
    pub period: Period,
    /// A date such as `2026-12-25`, for that day's daily board of the same shape as `board`.
    pub daily: Option<String>,
    /// The `next` of the page before.
    pub after: Option<String>,
}

/// The play page's URL takes 1 and 0, so this one does too.
fn switch<'de, D: Deserializer<'de>>(deserializer: D) -> Result<bool, D::Error> {
    match String::deserialize(deserializer)?.as_str() {
        "true" | "1" => Ok(true),
        "false" | "0" => Ok(false),
        _ => Err(serde::de::Error::custom("it must be true or false")),
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = Entry))]
pub struct LeaderboardEntry {
    /// Equal results share a rank.
    pub rank: i64,
    pub name: String,
    /// The id of the player's profile.
    pub player: String,
    pub time_ms: i64,
    pub moves: i64,
    pub bbbv: i64,
    pub game: String,
    /// When the game was won, in milliseconds since 1970.
    pub ended_at: i64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = Standings))]
pub struct LeaderboardPage {
    pub entries: Vec<LeaderboardEntry>,
    /// Pass it as `after` for the next page.
    pub next: Option<String>,
    /// The caller's own best, wherever it stands.
    pub own: Option<LeaderboardEntry>,
}

/// Where a win stands among all the listed times on its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Rank {
    pub rank: i64,
    /// False for a rank that it only would have: its player is a guest, is hidden, or has a better time.
    pub listed: bool,
}
