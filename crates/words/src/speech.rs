//! The board for someone who cannot see it: cells, rows and counters, and what a move did.

use minesweeper_core::{Action, Cell, Change, Move, Position, Status, Tile};
use minesweeper_text::{Joint, Text, text};

pub fn status(status: Status) -> Text {
    match status {
        Status::Playing => text!("status-playing"),
        Status::Won => text!("status-won"),
        Status::Lost => text!("status-lost"),
    }
}

/// A cell's label, such as "C4, 2".
pub fn label(cell: Cell, tile: Tile) -> Text {
    showing(cell.into(), tile)
}

/// A board has a label for each of its cells, so the usual ones are a single message.
fn showing(place: Text, tile: Tile) -> Text {
    match tile {
        Tile::Covered => text!("cell-covered", cell = place),
        Tile::Flagged => text!("cell-flagged", cell = place),
        Tile::Open { number, hinted, hint_tile } => {
            let open = match number {
                0 => text!("cell-empty", cell = place),
                _ => text!("cell-number", cell = place, number = number),
            };
            if !hinted && !hint_tile {
                return open;
            }
            let marks =
                [hint_tile.then_some(text!("cell-hint-tile")), hinted.then_some(text!("cell-hinted"))];
            Text::list(Joint::Comma, [open].into_iter().chain(marks.into_iter().flatten()))
        }
        Tile::Found => text!("cell-found", cell = place),
        Tile::Mine => text!("cell-mine", cell = place),
        Tile::Exploded => text!("cell-exploded", cell = place),
        Tile::WrongFlag => text!("cell-wrong-flag", cell = place),
    }
}

/// A whole row. Cells in a run that look alike are said together.
pub fn row(row: u8, position: &Position) -> Text {
    let cells: Vec<Cell> = position.grid().columns_in(row).map(|column| Cell::new(column, row)).collect();
    let tiles = position.tiles();
    let runs = cells.chunk_by(|&cell, &next| tiles[cell] == tiles[next]).map(|run| match *run {
        [first, .., last] => showing(text!("cell-run", first = first, last = last), tiles[first]),
        _ => label(run[0], tiles[run[0]]),
    });
    text!("speech-row", row = row + 1, cells = Text::list(Joint::Semicolon, runs))
}

pub fn neighbours(cell: Cell, position: &Position) -> Text {
    let labels = position.grid().neighbours(cell).map(|at| label(at, position.tiles()[at]));
    text!("speech-neighbours", cell = cell, cells = Text::list(Joint::Semicolon, labels))
}

/// The counters above the board. `time` is the number on the [`clock`](crate::clock), on a board that has one.
pub fn counters(mines_left: i32, time: Option<Text>) -> Text {
    let time = time.map(|seconds| text!("speech-time", seconds = seconds));
    Text::sentences([text!("speech-mines-left", count = mines_left), time.unwrap_or_default()])
}

/// The few least risky of these cells, each with its risk in percent.
pub fn safest(mut risks: Vec<(Cell, u8)>) -> Text {
    const MOST: usize = 5;
    if risks.is_empty() {
        return text!("speech-safest-needs-odds");
    }
    risks.sort_by_key(|&(_, risk)| risk);
    let named =
        risks.into_iter().take(MOST).map(|(cell, risk)| text!("speech-risk", cell = cell, risk = risk));
    text!("speech-safest", cells = Text::list(Joint::Semicolon, named))
}

/// The one announcement for a move.
pub fn after_move(Move { action, cell }: Move, changes: &[Change], now: Status, position: &Position) -> Text {
    let wanted = position.flags_wanted(cell).unwrap_or_default();
    let opened = changes.iter().filter(|change| change.tile.number().is_some()).count();
    let hit = changes.iter().find(|change| change.tile == Tile::Exploded).map_or(cell, |change| change.cell);
    match (now, action, changes) {
        (Status::Lost, ..) => text!("speech-lost", cell = hit),
        (Status::Won, ..) => text!("speech-won"),
        (_, Action::Chord, []) if wanted != 0 => chord_refused(cell, wanted),
        (.., []) => text!("speech-nothing-changed", cell = cell),
        (_, Action::Flag, [first, ..]) if opened == 0 => {
            text!("speech-flagged", label = label(cell, first.tile), count = position.mines_left())
        }
        (.., [only]) => text!("speech-cell", label = label(only.cell, only.tile)),
        (.., [first, ..]) => text!("speech-opened", label = label(first.cell, first.tile), count = opened),
    }
}

/// Why a chord does not fire at a number that wants this many more flags.
pub fn chord_refused(cell: Cell, wanted: i32) -> Text {
    if wanted > 0 {
        text!("speech-too-few-flags", cell = cell, count = wanted)
    } else {
        text!("speech-too-many-flags", cell = cell, count = wanted.abs())
    }
}

#[cfg(test)]
mod tests {
    use minesweeper_core::Shape;

    use super::*;
    use crate::clock;

    #[test]
    fn a_row_is_read_in_runs() {
        let position = Position::from_rows(Shape::Square, 3, &["001F###", "001####"]).unwrap();
        assert_eq!(
            row(0, &position).to_string(),
            "Row 1: A1 to B1, empty; C1, 1; D1, flagged; E1 to G1, covered."
        );
        let hexagons = Position::from_rows(Shape::Hex, 1, &["-#1", "###", "##-"]).unwrap();
        assert_eq!(row(0, &hexagons).to_string(), "Row 1: B1, covered; C1, 1.");
    }

    #[test]
    fn the_safest_cells_come_first_and_only_a_few() {
        let risks = (0..).zip([50, 0, 12, 100, 12, 33, 0]).map(|(column, risk)| (Cell::new(column, 0), risk));
        assert_eq!(safest(risks.collect()).to_string(), "Safest: B1, 0%; G1, 0%; C1, 12%; E1, 12%; F1, 33%.");
    }

    #[test]
    fn the_counters_take_the_plural_of_the_time_as_it_is_shown() {
        assert_eq!(counters(1, Some(clock(1_050, false))).to_string(), "1 mine left. 1 second.");
        assert_eq!(counters(2, Some(clock(1_050, true))).to_string(), "2 mines left. 1.0 seconds.");
        assert_eq!(counters(0, None).to_string(), "0 mines left.");
    }
}
