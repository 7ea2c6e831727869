//! The tests, on files that they make themselves from one small game.

mod files;
mod limits;
mod mouse;
mod provenance;
mod replays;
mod texts;

use minesweeper_core::{Action, Game, Layout, Shape, TimedMove};

use crate::{Content, Format, Mode, Provenance, Replay, read};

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

fn error_text(bytes: impl AsRef<[u8]>) -> String {
    read(bytes.as_ref()).unwrap_err().to_string()
}

fn ours(rows: &[&str], moves: &str) -> Game {
    let layout =
        Layout::from_rows(if rows[0].starts_with('-') { Shape::Hex } else { Shape::Square }, rows).unwrap();
    let moves: Vec<TimedMove> = moves.split(' ').map(|text| text.parse().unwrap()).collect();
    let start = moves.iter().find(|timed| timed.play.action == Action::Open).map(|timed| timed.play.cell);
    Game::replay(layout.board(), layout.with_start(start).ok(), &moves).unwrap()
}

fn standard(game: &Game) -> Replay {
    Replay::of(game, Provenance::of_own(Mode::STANDARD, None)).unwrap()
}

fn write(format: Format, replay: &Replay) -> Vec<u8> {
    format.write(&Content::Replay(replay.clone())).unwrap().bytes
}
