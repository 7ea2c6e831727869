//! What may be said of a race: a room in; its players in order, with places and points, out. Of a game it
//! gives only how many cells are open, never which.

use std::cmp::Reverse;

use minesweeper_protocol::races::{RaceStatus, RaceView, Racer, RacerStatus, time_limit_ms};

use super::room::{Presence, Room, Run, Seat};
use crate::server::{games::contest::Outcome, store::Id};

/// The lower the better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    Won { time_ms: u32 },
    Playing { opened: Reverse<u32> },
    Out { opened: Reverse<u32> },
    Waiting,
}

fn merit(run: Option<Run>) -> Merit {
    let Some(run) = run else { return Merit::Waiting };
    match run.outcome {
        Outcome::Won => Merit::Won { time_ms: run.time_ms },
        Outcome::Playing => Merit::Playing { opened: Reverse(run.opened) },
        Outcome::Lost | Outcome::Abandoned => Merit::Out { opened: Reverse(run.opened) },
    }
}

/// In order of standing. A finished round gives a point for clearing the board, and one for each rival beaten.
pub fn standings(room: &Room) -> Vec<Racer> {
    let mut seats: Vec<&Seat> = room.seats.iter().collect();
    seats.sort_by_key(|seat| merit(seat.run));
    let rivals: Vec<Merit> =
        seats.iter().filter(|seat| seat.run.is_some()).map(|seat| merit(seat.run)).collect();
    let is_over = !room.is_under_way();
    let is_sealed = !is_over && room.has_one_layout();
    let racer = |seat: &&Seat| {
        let own = merit(seat.run);
        let ahead = seats.partition_point(|other| merit(other.run) < own);
        let beaten = rivals.len() - rivals.partition_point(|&other| other <= own);
        let status = match seat.run.map(|run| run.outcome) {
            None => RacerStatus::Waiting,
            Some(Outcome::Playing) => RacerStatus::Playing,
            Some(Outcome::Won) => RacerStatus::Won,
            Some(Outcome::Lost) => RacerStatus::Lost,
            Some(Outcome::Abandoned) => RacerStatus::Stopped,
        };
        let earned = if is_over { beaten as u32 + u32::from(status == RacerStatus::Won) } else { 0 };
        let thousandths = seat.run.map_or(0, |run| run.opened * 1000 / u32::from(room.board.safe_cells()));
        let has_replay = |run: &Run| {
            let is_public = run.outcome != Outcome::Playing && !is_sealed && !seat.nickname.is_empty();
            is_public && run.opened > 0
        };
        Racer {
            seat: seat.number,
            nickname: seat.nickname.clone(),
            status,
            progress: f64::from(thousandths) / 1000.0,
            time_ms: seat
                .run
                .filter(|_| matches!(status, RacerStatus::Won | RacerStatus::Lost))
                .map(|run| run.time_ms),
            place: seat.run.map(|_| ahead as u32 + 1),
            points: seat.points + earned,
            has_left: seat.presence != Presence::Here,
            replay: seat.run.filter(has_replay).map(|run| run.game.to_string()),
        }
    };
    seats.iter().map(racer).collect()
}

/// A room, and its clock when it was read.
#[derive(Debug)]
pub struct Sighting {
    pub room: Room,
    clock_ms: i64,
    status: RaceStatus,
    pub players: Vec<Racer>,
}

impl Sighting {
    pub fn new(room: Room, clock_ms: i64) -> Self {
        Self { status: room.status(clock_ms), players: standings(&room), room, clock_ms }
    }

    pub fn view(&self, viewer: Option<Id>) -> RaceView {
        let (room, own) = (&self.room, viewer.and_then(|viewer| self.room.seat_of(viewer)));
        RaceView {
            id: room.id.to_string(),
            board: room.board,
            identical: room.has_one_layout(),
            status: self.status,
            round: room.round,
            start: room.start_cell,
            game: own.and_then(|seat| seat.run).map(|run| run.game.to_string()),
            clock_ms: self.status.is_under_way().then_some(self.clock_ms as i32),
            limit_ms: time_limit_ms(room.board),
            host: room.host().map(|seat| seat.number),
            you: own.map(|seat| seat.number),
            may_start: viewer.is_some_and(|viewer| room.may_start(viewer)),
            players: self.players.clone(),
        }
    }

    /// Whether they differ in nothing but progress, and the places that follow from it.
    pub fn is_like(&self, other: &Self) -> bool {
        let outline =
            |it: &Self| (it.status, it.room.round, it.room.host, it.room.is_host_away(), it.room.seats.len());
        let state = |seat: &Seat| (seat.number, seat.player, seat.presence, seat.run.map(|run| run.outcome));
        let are_alike = |(a, b): (&Seat, &Seat)| state(a) == state(b) && a.nickname == b.nickname;
        outline(self) == outline(other) && self.room.seats.iter().zip(&other.room.seats).all(are_alike)
    }
}
