//! A race as clients see it: its players in order, with places and points. It tells how many cells of a game
//! are open, but never which.

use std::cmp::Reverse;

use minesweeper_protocol::races::{RaceStatus, RaceView, Racer, RacerStatus, time_limit_ms};

use super::room::{Presence, RacerGame, Room, Seat};
use crate::{games::status::GameStatus, store::Id};

/// The lower the better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum RankKey {
    Won { time_ms: u32 },
    Playing { opened: Reverse<u32> },
    Out { opened: Reverse<u32> },
    Waiting,
}

fn rank_key(game: Option<RacerGame>) -> RankKey {
    let Some(game) = game else { return RankKey::Waiting };
    match game.status {
        GameStatus::Won => RankKey::Won { time_ms: game.time_ms },
        GameStatus::Playing => RankKey::Playing { opened: Reverse(game.opened) },
        GameStatus::Lost | GameStatus::Abandoned => RankKey::Out { opened: Reverse(game.opened) },
    }
}

/// In order of standing. A finished round gives a point for clearing the board, and one for each rival beaten.
pub fn standings(room: &Room) -> Vec<Racer> {
    let mut seats: Vec<&Seat> = room.seats.iter().collect();
    seats.sort_by_key(|seat| rank_key(seat.game));
    let rivals: Vec<RankKey> =
        seats.iter().filter(|seat| seat.game.is_some()).map(|seat| rank_key(seat.game)).collect();
    let is_over = !room.is_under_way();
    let is_sealed = !is_over && room.has_one_layout();
    let racer = |seat: &&Seat| {
        let own = rank_key(seat.game);
        let ahead = seats.partition_point(|other| rank_key(other.game) < own);
        let beaten = rivals.len() - rivals.partition_point(|&other| other <= own);
        let status = match seat.game.map(|game| game.status) {
            None => RacerStatus::Waiting,
            Some(GameStatus::Playing) => RacerStatus::Playing,
            Some(GameStatus::Won) => RacerStatus::Won,
            Some(GameStatus::Lost) => RacerStatus::Lost,
            Some(GameStatus::Abandoned) => RacerStatus::Stopped,
        };
        let earned = if is_over { beaten as u32 + u32::from(status == RacerStatus::Won) } else { 0 };
        let thousandths = seat.game.map_or(0, |game| game.opened * 1000 / u32::from(room.board.safe_cells()));
        let has_replay = |game: &RacerGame| {
            let is_public = game.status != GameStatus::Playing && !is_sealed && !seat.nickname.is_empty();
            is_public && game.opened > 0
        };
        Racer {
            seat: seat.number,
            nickname: seat.nickname.clone(),
            status,
            progress: f64::from(thousandths) / 1000.0,
            time_ms: seat
                .game
                .filter(|_| matches!(status, RacerStatus::Won | RacerStatus::Lost))
                .map(|game| game.time_ms),
            place: seat.game.map(|_| ahead as u32 + 1),
            points: seat.points + earned,
            has_left: seat.presence != Presence::Here,
            replay: seat.game.filter(has_replay).map(|game| game.id.to_string()),
        }
    };
    seats.iter().map(racer).collect()
}

/// A room, and its clock when it was read.
#[derive(Debug)]
pub struct RaceSnapshot {
    pub room: Room,
    clock_ms: i64,
    status: RaceStatus,
    pub players: Vec<Racer>,
}

impl RaceSnapshot {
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
            game: own.and_then(|seat| seat.game).map(|game| game.id.to_string()),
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
        let state =
            |seat: &Seat| (seat.number, seat.player, seat.presence, seat.game.map(|game| game.status));
        let are_alike = |(a, b): (&Seat, &Seat)| state(a) == state(b) && a.nickname == b.nickname;
        outline(self) == outline(other) && self.room.seats.iter().zip(&other.room.seats).all(are_alike)
    }
}
