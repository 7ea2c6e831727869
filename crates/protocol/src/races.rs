//! The limits of a race, and what crosses the wire about one.

use minesweeper_core::{Board, Cell};
use serde::{Deserialize, Serialize};

pub const FEWEST_PLAYERS: usize = 2;
pub const MOST_PLAYERS: usize = 50;
/// From the host's press to the start. It leaves every page the time to fetch its board and count 3, 2, 1.
pub const COUNTDOWN_MS: u32 = 4000;

/// A minute for every five mines, from 5 to 20 minutes.
pub fn time_limit_ms(board: Board) -> u32 {
    u32::from(board.mines()).div_ceil(5).clamp(5, 20) * 60_000
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct NewRace {
    /// A preset, by name or as `10x10/15`.
    pub board: String,
    pub nickname: String,
    /// One layout for all. Otherwise each racer has their own, with the same start, 3BV and logic level.
    #[serde(default)]
    pub identical: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Nickname {
    pub nickname: String,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct NewRound {
    /// Another preset, for this round and those after it.
    pub board: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum RaceStatus {
    Waiting,
    Countdown,
    Running,
    Finished,
}

impl RaceStatus {
    pub fn is_under_way(self) -> bool {
        matches!(self, Self::Countdown | Self::Running)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum RacerStatus {
    /// For the first round or the next.
    Waiting,
    Playing,
    Won,
    Lost,
    /// Gave up, left, or was still playing when the round ended.
    Stopped,
}

impl RacerStatus {
    pub fn name(self) -> &'static str {
        match self {
            Self::Waiting => "waiting",
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Stopped => "stopped",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Racer {
    /// A number that no other player of this race has had.
    pub seat: u32,
    /// Empty for a player who was removed, banned or deleted after the round.
    pub nickname: String,
    pub status: RacerStatus,
    /// The share of the safe cells that is open, from 0 to 1.
    pub progress: f64,
    /// From the common start to the move that won or lost.
    pub time_ms: Option<u32>,
    /// From 1, and shared by equals. None for a player who is waiting.
    pub place: Option<u32>,
    /// Over all the rounds that have finished.
    pub points: u32,
    pub has_left: bool,
    /// The id of their game, once it has ended and nobody else is playing its layout.
    pub replay: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct RaceView {
    pub id: String,
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub board: Board,
    /// Whether all have one layout.
    #[serde(default)]
    pub identical: bool,
    pub status: RaceStatus,
    /// How many rounds have been started.
    pub round: u32,
    /// The cell that the round begins on.
    #[cfg_attr(feature = "schema", schema(value_type = Option<String>))]
    pub start: Option<Cell>,
    /// The id of the caller's game in this round.
    pub game: Option<String>,
    /// Since the common start, and so below 0 in the countdown. None unless a round is under way.
    pub clock_ms: Option<i32>,
    pub limit_ms: u32,
    /// The seats of the host and of the caller.
    pub host: Option<u32>,
    pub you: Option<u32>,
    /// Whether the caller is the host, or may take the place of one who is away.
    pub may_start: bool,
    /// In order of standing.
    pub players: Vec<Racer>,
}

/// What a race's socket sends while nothing but progress changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standings {
    /// Each player's seat, place and progress, in order of standing.
    pub standings: Vec<(u32, Option<u32>, f64)>,
}

impl Standings {
    pub fn of(players: &[Racer]) -> Self {
        Self { standings: players.iter().map(|racer| (racer.seat, racer.place, racer.progress)).collect() }
    }
}

impl RaceView {
    pub fn racer(&self, seat: u32) -> Option<&Racer> {
        self.players.iter().find(|racer| racer.seat == seat)
    }

    pub fn own(&self) -> Option<&Racer> {
        self.racer(self.you?)
    }

    pub fn is_host(&self) -> bool {
        self.you.is_some() && self.you == self.host
    }

    /// How many a round would now be dealt to.
    pub fn present(&self) -> usize {
        self.players.iter().filter(|racer| !racer.has_left).count()
    }

    /// The seats to show where only `rows` fit: the leaders, and the caller with the one just ahead.
    pub fn nearby(&self, rows: usize) -> Vec<u32> {
        let racing = self.players.iter().filter(|racer| racer.place.is_some());
        let mut seats: Vec<u32> = racing.map(|racer| racer.seat).collect();
        if let Some(own) = seats.iter().position(|&seat| Some(seat) == self.you).filter(|&own| own >= rows) {
            seats.drain(rows.saturating_sub(2)..own - 1);
        }
        seats.truncate(rows);
        seats
    }

    /// Standings of other players than these are left for the next whole view to bring.
    pub fn take(&mut self, Standings { standings }: Standings) {
        let update = |(seat, place, progress)| Some(Racer { place, progress, ..self.racer(seat)?.clone() });
        let players: Option<Vec<Racer>> = standings.into_iter().map(update).collect();
        if let Some(players) = players.filter(|players| players.len() == self.players.len()) {
            self.players = players;
        }
    }
}
