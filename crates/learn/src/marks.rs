//! The highlights that a hint, a lesson or a review puts on cells, and the words for them that a screen reader gets.

use minesweeper_core::Cell;
use serde::{Deserialize, Serialize};

/// Of more cells than this with one mark, only the number is said.
const MOST_NAMED: usize = 8;

/// Why a cell is highlighted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    Clue,
    Mine,
    Safe,
    Guess,
    Played,
    /// A mine in a layout that may not be the real one.
    Supposed,
}

impl Mark {
    const ALL: [Self; 6] = [Self::Clue, Self::Played, Self::Mine, Self::Safe, Self::Guess, Self::Supposed];

    /// For a cell's label. It has the word that the lessons use for the mark's look.
    pub fn label(self) -> &'static str {
        match self {
            Self::Clue => "ringed",
            Self::Mine => "marked as a mine",
            Self::Safe => "ticked as safe",
            Self::Guess => "marked as the best guess",
            Self::Played => "ringed as played",
            Self::Supposed => "supposed mine",
        }
    }
}

pub(crate) fn marked(cells: &[Cell], mark: Mark) -> Vec<(Cell, Mark)> {
    cells.iter().rev().map(|&cell| (cell, mark)).collect()
}

/// A sentence for each kind of mark, which names its cells. A cell that is marked twice shows the later mark.
pub fn describe_marks(marks: &[(Cell, Mark)]) -> String {
    let shown: std::collections::BTreeMap<Cell, Mark> = marks.iter().copied().collect();
    let sentence = |kind: Mark| {
        let cells = shown.iter().filter(|&(_, &mark)| mark == kind);
        let names: Vec<String> = cells.map(|(cell, _)| cell.to_string()).collect();
        match names.len() {
            0 => None,
            1..=MOST_NAMED => Some(format!("{}: {}.", names.join(", "), kind.label())),
            count => Some(format!("{count} cells: {}.", kind.label())),
        }
    };
    Mark::ALL.into_iter().filter_map(sentence).collect::<Vec<String>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mark_names_its_cells_unless_they_are_many() {
        let row = |row, count| (0..count).map(|column| Cell::new(column, row)).collect::<Vec<_>>();
        let marks = [
            marked(&row(2, 10), Mark::Supposed),
            marked(&row(0, 2), Mark::Clue),
            marked(&row(2, 1), Mark::Safe),
        ];
        assert_eq!(
            describe_marks(&marks.concat()),
            "A1, B1: ringed. A3: ticked as safe. 9 cells: supposed mine."
        );
        assert_eq!(describe_marks(&[]), "");
    }
}
