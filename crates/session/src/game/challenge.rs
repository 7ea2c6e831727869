//! A challenge: a finished game in; the link that dares a friend to beat it, or how it compares with theirs, out.

use minesweeper_core::{Game, Status};
use minesweeper_words::seconds;

use crate::choosing::request::link_to;

/// The path and query of the game's layout, with its time if it was won.
pub fn link(game: &Game) -> Option<String> {
    let link = link_to(game.layout()?);
    Some(if game.status() == Status::Won { format!("{link}&beat={}", game.elapsed_ms()) } else { link })
}

pub fn verdict(game: &Game, beat_ms: u32) -> String {
    let (own_ms, target) = (game.elapsed_ms(), seconds(beat_ms));
    let gap = seconds(own_ms.abs_diff(beat_ms));
    match game.status() {
        Status::Won if own_ms < beat_ms => format!("You beat {target}\u{a0}s, by {gap}\u{a0}s."),
        Status::Won if own_ms > beat_ms => format!("To beat: {target}\u{a0}s. You were {gap}\u{a0}s behind."),
        Status::Won => format!("A dead heat with {target}\u{a0}s."),
        _ => format!("To beat: {target}\u{a0}s."),
    }
}
