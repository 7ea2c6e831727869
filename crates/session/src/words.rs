//! Sentences and figures for people and screen readers: tiles, moves, verdicts and times as text.

use minesweeper_core::{Action, Cell, Change, Move, Position, Status, Tile, Verdict, percent};

pub fn status(status: Status) -> &'static str {
    match status {
        Status::Playing => "Playing",
        Status::Won => "Victory",
        Status::Lost => "Game Over: Loss",
    }
}

/// For a part of the program that did not arrive. `name` begins the sentence.
pub fn unloaded(name: &str) -> String {
    format!("{name} could not be loaded. Your game is safe.")
}

/// Seconds with three decimals.
pub fn seconds(ms: u32) -> String {
    format!("{}.{:03}", ms / 1000, ms % 1000)
}

pub fn moves(count: u32) -> String {
    format!("{count} move{}", if count == 1 { "" } else { "s" })
}

/// Two decimals, without the float formatter, which is large in WebAssembly.
pub fn hundredths(value: f64) -> String {
    let hundredths = (value * 100.0).round() as u32;
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

/// A cell's label, such as "C4, 2".
pub fn label(cell: Cell, tile: Tile) -> String {
    let shown = match tile {
        Tile::Covered => "covered".into(),
        Tile::Flagged => "flagged".into(),
        Tile::Open { number, hinted, hint_tile } => {
            let number = if number == 0 { "empty".to_owned() } else { number.to_string() };
            number
                + if hint_tile { ", hint tile" } else { "" }
                + if hinted { ", shown by a hint" } else { "" }
        }
        Tile::Found => "mine, shown by a hint".into(),
        Tile::Mine => "mine".into(),
        Tile::Exploded => "exploded mine".into(),
        Tile::WrongFlag => "wrong flag".into(),
    };
    format!("{cell}, {shown}")
}

pub fn neighbours(cell: Cell, position: &Position) -> String {
    let labels: Vec<String> =
        position.grid().neighbours(cell).map(|at| label(at, position.tiles()[at])).collect();
    format!("Around {cell}: {}.", labels.join("; "))
}

/// The one announcement for a move.
pub fn after_move(Move { action, cell }: Move, changes: &[Change], now: Status, mines_left: i32) -> String {
    let opened = changes.iter().filter(|change| change.tile.number().is_some()).count();
    let hit = changes.iter().find(|change| change.tile == Tile::Exploded).map_or(cell, |change| change.cell);
    match (now, action, changes) {
        (Status::Lost, ..) => format!("Mine at {hit}. {}.", status(now)),
        (Status::Won, ..) => format!("{}. Every safe cell is open.", status(now)),
        (.., []) => format!("{cell}: nothing changed."),
        (_, Action::Flag, [first, ..]) => format!("{}. {mines_left} left.", label(cell, first.tile)),
        (.., [only]) => format!("{}.", label(only.cell, only.tile)),
        (.., [first, ..]) => format!("{}. {opened} cells opened.", label(first.cell, first.tile)),
    }
}

/// A verdict on a move at `cell`, in one sentence.
pub fn verdict(verdict: Verdict, cell: Cell, lost: bool) -> String {
    let (luck, mistake) = if lost { ("Bad luck: a", "A mistake: an") } else { ("A", "An") };
    match verdict {
        Verdict::Start => "The first cell is always safe.".into(),
        Verdict::Proven => "Proven safe.".into(),
        Verdict::ForcedGuess { risk, best, best_risk } if percent(best_risk) < percent(risk) => {
            format!(
                "{luck} forced guess at {}% risk, though {best} had only {}%.",
                percent(risk),
                percent(best_risk)
            )
        }
        Verdict::ForcedGuess { risk, .. } => {
            format!("{luck} forced guess at {}% risk, with no cell proven safe.", percent(risk))
        }
        Verdict::AvoidableGuess { risk: 1.0, safe: Some(safe) } => {
            format!("{mistake} avoidable guess on a proven mine, while {safe} was safe.")
        }
        Verdict::AvoidableGuess { risk, safe: Some(safe) } => {
            format!("{mistake} avoidable guess at {}% risk, while {safe} was safe.", percent(risk))
        }
        Verdict::AvoidableGuess { .. } => {
            format!("{mistake} avoidable guess, as the numbers proved a mine there.")
        }
        _ => format!("The solver gave up on the move at {cell}."),
    }
}
