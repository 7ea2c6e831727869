//! A challenge: a finished game in; the link that dares a friend to beat it, or how it compares with theirs, out.

use minesweeper_core::{Game, Status};
use minesweeper_text::{Text, text};
use minesweeper_words::seconds;

use crate::choosing::request::link_to;

/// The path and query of the game's layout, with its time if it was won.
pub fn link(game: &Game) -> Option<String> {
    let link = link_to(game.layout()?);
    Some(if game.status() == Status::Won { format!("{link}&beat={}", game.elapsed_ms()) } else { link })
}

pub fn verdict(game: &Game, beat_ms: u32) -> Text {
    let (own_ms, target) = (game.elapsed_ms(), seconds(beat_ms));
    let gap = seconds(own_ms.abs_diff(beat_ms));
    match game.status() {
        Status::Won if own_ms < beat_ms => text!("result-challenge-ahead", target = target, gap = gap),
        Status::Won if own_ms > beat_ms => text!("result-challenge-behind", target = target, gap = gap),
        Status::Won => text!("result-challenge-tie", target = target),
        _ => text!("result-challenge-lost", target = target),
    }
}
