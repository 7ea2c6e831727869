//! The tests, on files that they make themselves from one small game.

mod files;
mod mouse;
mod replays;
mod texts;

use minesweeper_core::{Layout, Shape};

use crate::{Content, Replay, read};

/// Opening A1 leaves the two columns on the right.
const ROWS: [&str; 3] = ["....*.", "......", "....*."];

fn layout() -> Layout {
    Layout::from_rows(Shape::Square, &ROWS).unwrap()
}

fn replay(bytes: &[u8]) -> Replay {
    match read(bytes) {
        Ok(Content::Replay(replay)) => replay,
        other => panic!("{other:?}"),
    }
}

fn moves(replay: &Replay) -> String {
    replay.game.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn complaint(bytes: impl AsRef<[u8]>) -> String {
    read(bytes.as_ref()).unwrap_err().to_string()
}
