//! A move on its way to the database: a game that has just been played on in, the values to store out.

use minesweeper_core::{Game, Ground, Status};

use super::{stopwatch::Start, suspicion::Suspicion};
use crate::store::Id;

/// A game's latest move, and whatever else must be stored with it.
pub struct PendingMove {
    pub id: Id,
    /// The move is stored only while this session is the owner's.
    pub token_hash: String,
    pub seq: i64,
    pub text: String,
    pub time_ms: i64,
    /// How many safe cells are open, which is a racer's progress.
    pub opened: i64,
    pub now: i64,
    pub status: Status,
    pub first_open: Option<FirstOpen>,
    pub untimed: bool,
    pub suspicion: Option<Suspicion>,
}

/// What is stored when the first cell is opened.
pub struct FirstOpen {
    pub mines: String,
    pub cell: Option<String>,
    pub bbbv: i64,
    pub start: Start,
}

impl PendingMove {
    /// `start` is given if this move opened the first cell.
    pub fn latest(id: Id, token_hash: &str, game: &Game, start: Option<Start>, now: i64) -> Self {
        let first_open = game.layout().zip(start).map(|(layout, start)| FirstOpen {
            mines: layout.bits(Ground::Mine),
            cell: layout.start().map(|cell| cell.to_string()),
            bbbv: layout.difficulty().bbbv.into(),
            start,
        });
        Self {
            id,
            token_hash: token_hash.to_owned(),
            seq: game.moves().len() as i64 - 1,
            text: game.moves().last().map(|timed| format!("{timed} ")).unwrap_or_default(),
            time_ms: game.elapsed_ms().into(),
            opened: game.position().opened() as i64,
            now,
            status: game.status(),
            first_open,
            untimed: false,
            suspicion: Suspicion::in_win(game),
        }
    }

    /// Says whether the move wins in a time that cannot be trusted, and so sets no score.
    pub fn untimed(self, untimed: bool) -> Self {
        Self { untimed, ..self }
    }
}

/// The moves, with the last repeated up to a power of two, so that few statements are ever prepared.
pub fn padded<'a>(moves: &[&'a PendingMove]) -> impl Iterator<Item = &'a PendingMove> {
    moves.iter().chain(moves.last().into_iter().cycle()).take(moves.len().next_power_of_two()).copied()
}
