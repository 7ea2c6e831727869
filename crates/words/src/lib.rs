//! Sentences and figures for people and screen readers: tiles, moves, verdicts and times as text.

use minesweeper_core::{Action, Advice, Cell, Change, Edge, Move, Position, Status, Tile, Verdict, percent};

pub const SEALED: &str = "This replay is hidden while others can still play its layout: until a race's round ends, or a daily board's day.";
pub const NO_RACES: &str = "This site has no races.";
pub const NO_RANKED: &str = "This site has no ranked play.";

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
    format!("{cell}, {}", shown(tile))
}

fn shown(tile: Tile) -> String {
    match tile {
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
    }
}

/// A whole row. Cells in a run that look alike are said together.
pub fn row(row: u8, position: &Position) -> String {
    let cells: Vec<Cell> = position.grid().columns_in(row).map(|column| Cell::new(column, row)).collect();
    let tile = |cell: &Cell| position.tiles()[*cell];
    let say = |run: &[Cell]| match run {
        [first, .., last] => format!("{first} to {last}, {}", shown(tile(first))),
        _ => label(run[0], tile(&run[0])),
    };
    let runs: Vec<String> = cells.chunk_by(|cell, next| tile(cell) == tile(next)).map(say).collect();
    format!("Row {}: {}.", row + 1, runs.join("; "))
}

/// The counters above the board. `time` is the clock's text, on a board that has one.
pub fn counters(mines_left: i32, time: Option<&str>) -> String {
    let mines = format!("{mines_left} mine{} left.", if mines_left == 1 { "" } else { "s" });
    match time {
        Some("1") => format!("{mines} 1 second."),
        Some(time) => format!("{mines} {time} seconds."),
        None => mines,
    }
}

/// The few least risky of these cells, each with its risk in percent.
pub fn safest(mut risks: Vec<(Cell, u8)>) -> String {
    const MOST: usize = 5;
    if risks.is_empty() {
        return "Turn Odds on to hear the safest cells.".to_owned();
    }
    risks.sort_by_key(|&(_, risk)| risk);
    let named: Vec<String> = risks.iter().take(MOST).map(|(cell, risk)| format!("{cell}, {risk}%")).collect();
    format!("Safest: {}.", named.join("; "))
}

/// A share as a whole percentage, such as `87%`.
pub fn percentage(share: f64) -> String {
    format!("{}%", (share * 100.0).round() as u32)
}

pub fn neighbours(cell: Cell, position: &Position) -> String {
    let labels: Vec<String> =
        position.grid().neighbours(cell).map(|at| label(at, position.tiles()[at])).collect();
    format!("Around {cell}: {}.", labels.join("; "))
}

/// The one announcement for a move.
pub fn after_move(
    Move { action, cell }: Move,
    changes: &[Change],
    now: Status,
    position: &Position,
) -> String {
    let mines_left = position.mines_left();
    let wanted = position.flags_wanted(cell).unwrap_or_default();
    let opened = changes.iter().filter(|change| change.tile.number().is_some()).count();
    let hit = changes.iter().find(|change| change.tile == Tile::Exploded).map_or(cell, |change| change.cell);
    match (now, action, changes) {
        (Status::Lost, ..) => format!("Mine at {hit}. {}.", status(now)),
        (Status::Won, ..) => format!("{}. Every safe cell is open.", status(now)),
        (_, Action::Chord, []) if wanted != 0 => chord_refused(cell, wanted),
        (.., []) => format!("{cell}: nothing changed."),
        (_, Action::Flag, [first, ..]) if opened == 0 => {
            format!("{}. {mines_left} left.", label(cell, first.tile))
        }
        (.., [only]) => format!("{}.", label(only.cell, only.tile)),
        (.., [first, ..]) => format!("{}. {opened} cells opened.", label(first.cell, first.tile)),
    }
}

/// Why a chord does not fire at a number that wants this many more flags.
pub fn chord_refused(cell: Cell, wanted: i32) -> String {
    let (count, plural) = (wanted.abs(), if wanted.abs() == 1 { "" } else { "s" });
    if wanted > 0 {
        format!("{cell} needs {count} more flag{plural} before it can open its neighbours.")
    } else {
        format!("{cell} has {count} flag{plural} too many.")
    }
}

/// A hint's words for a board that is drawn a quarter turn clockwise.
pub fn turned(words: &str) -> String {
    const CLOCKWISE: [&str; 8] = [
        "at the top left",
        "at the top",
        "at the top right",
        "on the right",
        "at the bottom right",
        "at the bottom",
        "at the bottom left",
        "on the left",
    ];
    let named =
        (0..8).filter(|&side| words.contains(CLOCKWISE[side])).max_by_key(|&side| CLOCKWISE[side].len());
    named.map_or_else(|| words.to_owned(), |side| words.replace(CLOCKWISE[side], CLOCKWISE[(side + 2) % 8]))
}

/// The clock of a game in play.
pub fn clock(ms: u32, shows_tenths: bool) -> String {
    if shows_tenths { format!("{}.{}", ms / 1000, ms % 1000 / 100) } else { (ms / 1000).to_string() }
}

/// A wait, rounded up to the minute.
pub fn wait(ms: u32) -> String {
    match ms.div_ceil(60_000) {
        minutes @ ..60 => format!("{minutes}\u{a0}min"),
        minutes => format!("{}\u{a0}h {}\u{a0}min", minutes / 60, minutes % 60),
    }
}

/// A verdict. For a forced guess that was not the best one, it adds how the best was better.
pub fn full_verdict(judged: Verdict, advice: Option<Advice>, cell: Cell, lost: bool) -> String {
    match advice
        .filter(|advice| advice.edge != Edge::Level)
        .and_then(|advice| Some((advice.other, advice.comparison()?)))
    {
        Some((played, comparison)) => {
            let luck = if lost { "Bad luck: a" } else { "A" };
            format!("{luck} forced guess at {}% risk. {comparison}", percent(played.risk))
        }
        None => verdict(judged, advice, cell, lost),
    }
}

/// A verdict on a move at `cell`, in one sentence. The `advice` sets a forced guess beside the best.
pub fn verdict(verdict: Verdict, advice: Option<Advice>, cell: Cell, lost: bool) -> String {
    let (luck, mistake) = if lost { ("Bad luck: a", "A mistake: an") } else { ("A", "An") };
    match verdict {
        Verdict::Start => "The first cell is always safe.".into(),
        Verdict::Proven => "Proven safe.".into(),
        Verdict::ForcedGuess { risk, .. } if let Some(Advice { best, edge, .. }) = advice => {
            let standing = match (edge, best.win) {
                (Edge::Level, Some(_)) => "and the best there was".to_owned(),
                (Edge::Level, None) => "and it looks as good as any".to_owned(),
                (_, Some(_)) => format!("though {} was better", best.cell),
                (_, None) => format!("though {} looks better", best.cell),
            };
            format!("{luck} forced guess at {}% risk, {standing}.", percent(risk))
        }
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
            format!("A mistake: that had to be a mine, while {safe} was safe.")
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

#[cfg(test)]
mod tests {
    use minesweeper_core::Shape;

    use super::*;

    #[test]
    fn a_row_is_read_in_runs() {
        let position = Position::from_rows(Shape::Square, 3, &["001F###", "001####"]).unwrap();
        assert_eq!(row(0, &position), "Row 1: A1 to B1, empty; C1, 1; D1, flagged; E1 to G1, covered.");
        let hexagons = Position::from_rows(Shape::Hex, 1, &["-#1", "###", "##-"]).unwrap();
        assert_eq!(row(0, &hexagons), "Row 1: B1, covered; C1, 1.");
    }

    #[test]
    fn the_safest_cells_come_first_and_only_a_few() {
        let risks = (0..).zip([50, 0, 12, 100, 12, 33, 0]).map(|(column, risk)| (Cell::new(column, 0), risk));
        assert_eq!(safest(risks.collect()), "Safest: B1, 0%; G1, 0%; C1, 12%; E1, 12%; F1, 33%.");
    }
}
