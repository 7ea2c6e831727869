//! A race's seats and their games as they stood at one moment. It says who may do what, and when a round is over.

use minesweeper_core::{Board, Cell};
use minesweeper_protocol::races::{FEWEST_PLAYERS, MOST_PLAYERS, RaceStatus, time_limit_ms};
use minesweeper_text::text;

use crate::{
    accounts::names::name_key,
    error::{Error, Result},
    games::{status::GameStatus, stopwatch::Start},
    store::Id,
};

/// How long the others wait for racers who make no move, and for a host who has closed the page.
pub const IDLE_LIMIT_MS: i64 = 2 * 60_000;

pub const NO_RACE: Error = Error::NotFound(text!("error-no-race"));
const NOT_HOST: Error = Error::Forbidden("not_host", text!("error-not-race-host"));

#[derive(Clone, Debug)]
pub struct Room {
    pub id: Id,
    pub board: Board,
    /// The host has picked one layout for all.
    pub is_identical: bool,
    pub round: u32,
    pub start_cell: Option<Cell>,
    pub(crate) countdown: Option<Start>,
    /// A seat, whose player may have gone.
    pub host: u32,
    /// How long ago the host last looked at the race.
    pub host_unseen_ms: i64,
    /// Those who are present or have a result in the latest round, in the order of their numbers.
    pub seats: Vec<Seat>,
}

#[derive(Clone, Debug)]
pub struct Seat {
    pub number: u32,
    pub player: Id,
    pub nickname: String,
    pub presence: Presence,
    /// From the rounds before the latest.
    pub points: u32,
    /// None for a player who came after the latest round began.
    pub game: Option<RacerGame>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Here,
    /// The player can come back to the seat.
    Left,
    /// The seat was taken away, and only its result stays. Its nickname may be empty.
    Former,
}

/// A racer's game. One that was stopped with no cell open is no longer stored.
#[derive(Clone, Copy, Debug)]
pub struct RacerGame {
    pub id: Id,
    pub status: GameStatus,
    pub opened: u32,
    /// Of its latest move.
    pub time_ms: u32,
    /// Since its latest move, by the wall clock.
    pub untouched_ms: i64,
    pub is_matched: bool,
}

impl Room {
    /// Caps the room's waiting times at how long the server has been reachable. While it was not, nobody
    /// could move or show that they were there.
    pub fn waited_at_most(mut self, uptime_ms: i64) -> Self {
        self.host_unseen_ms = self.host_unseen_ms.min(uptime_ms);
        for game in self.seats.iter_mut().filter_map(|seat| seat.game.as_mut()) {
            game.untouched_ms = game.untouched_ms.min(uptime_ms);
        }
        self
    }

    /// Whether the latest round has one layout for all. One that was dealt before format 6 has, whatever the room says.
    pub fn has_one_layout(&self) -> bool {
        self.is_identical || self.racer_games().any(|game| !game.is_matched)
    }

    fn racer_games(&self) -> impl Iterator<Item = RacerGame> {
        self.seats.iter().filter_map(|seat| seat.game)
    }

    pub fn present(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(|seat| seat.presence == Presence::Here)
    }

    fn held_seats(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(|seat| seat.presence != Presence::Former)
    }

    /// The player's seat, even if they have left it.
    pub fn seat_held_by(&self, player: Id) -> Option<&Seat> {
        self.held_seats().find(|seat| seat.player == player)
    }

    pub fn seat_of(&self, player: Id) -> Option<&Seat> {
        self.present().find(|seat| seat.player == player)
    }

    pub fn seat_named(&self, nickname: &str) -> Option<&Seat> {
        let key = name_key(nickname);
        self.held_seats().find(|seat| name_key(&seat.nickname) == key)
    }

    /// If the host has gone, whoever joined first is the host.
    pub fn host(&self) -> Option<&Seat> {
        self.present().find(|seat| seat.number == self.host).or_else(|| self.present().next())
    }

    pub fn is_host(&self, player: Id) -> bool {
        self.host().is_some_and(|host| host.player == player)
    }

    pub fn is_host_away(&self) -> bool {
        self.host_unseen_ms >= IDLE_LIMIT_MS
    }

    pub fn may_start(&self, player: Id) -> bool {
        self.is_host(player) || (self.is_host_away() && self.seat_of(player).is_some())
    }

    pub fn is_under_way(&self) -> bool {
        self.racer_games().any(|game| game.status == GameStatus::Playing)
    }

    /// `clock_ms` is the time since the common start.
    pub fn status(&self, clock_ms: i64) -> RaceStatus {
        match (self.is_under_way(), self.round) {
            (true, _) if clock_ms < 0 => RaceStatus::Countdown,
            (true, _) => RaceStatus::Running,
            (false, 0) => RaceStatus::Waiting,
            (false, _) => RaceStatus::Finished,
        }
    }

    /// Whether the round is to be ended: its time is up, or those who have finished wait for racers who have
    /// all walked away.
    pub fn is_overdue(&self, clock_ms: i64) -> bool {
        if !self.is_under_way() {
            return false;
        }
        // A first open has no time, and a wall clock can be stepped, so both must agree.
        let is_idle =
            |game: RacerGame| game.untouched_ms.min(clock_ms - i64::from(game.time_ms)) >= IDLE_LIMIT_MS;
        let are_all_idle = self.racer_games().filter(|game| game.status == GameStatus::Playing).all(is_idle);
        let is_awaited =
            self.racer_games().any(|game| matches!(game.status, GameStatus::Won | GameStatus::Lost));
        clock_ms >= time_limit_ms(self.board).into() || (is_awaited && are_all_idle)
    }

    pub fn check_host(&self, player: Id) -> Result<()> {
        if self.is_host(player) { Ok(()) } else { Err(NOT_HOST) }
    }

    pub fn check_join(&self, player: Option<Id>, nickname: &str) -> Result<()> {
        let is_seated = player.is_some_and(|player| self.seat_of(player).is_some());
        if self.seat_named(nickname).is_some_and(|seat| Some(seat.player) != player) {
            Err(Error::Conflict("name_taken", text!("error-nickname-taken")))
        } else if !is_seated && self.present().count() >= MOST_PLAYERS {
            Err(Error::Conflict("race_full", text!("error-race-full")))
        } else {
            Ok(())
        }
    }

    pub fn check_start(&self, player: Id) -> Result<()> {
        if !self.may_start(player) {
            Err(NOT_HOST)
        } else if self.is_under_way() {
            Err(Error::Conflict("under_way", text!("error-race-under-way")))
        } else if self.present().count() < FEWEST_PLAYERS {
            Err(Error::Conflict("too_few", text!("error-too-few-racers")))
        } else {
            Ok(())
        }
    }
}
