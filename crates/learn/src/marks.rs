//! The highlights that a hint, a lesson or a review puts on cells, and the words for them that a screen reader gets.

use minesweeper_core::Cell;
use minesweeper_text::{Joint, Text, text};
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
    pub fn label(self) -> Text {
        match self {
            Self::Clue => text!("hint-mark-clue"),
            Self::Mine => text!("hint-mark-mine"),
            Self::Safe => text!("hint-mark-safe"),
            Self::Guess => text!("hint-mark-guess"),
            Self::Played => text!("hint-mark-played"),
            Self::Supposed => text!("hint-mark-supposed"),
        }
    }
}

pub(crate) fn marked(cells: &[Cell], mark: Mark) -> Vec<(Cell, Mark)> {
    cells.iter().rev().map(|&cell| (cell, mark)).collect()
}

/// A sentence for each kind of mark, which names its cells. A cell that is marked twice shows the later mark.
pub fn describe_marks(marks: &[(Cell, Mark)]) -> Text {
    let shown: std::collections::BTreeMap<Cell, Mark> = marks.iter().copied().collect();
    let sentence = |kind: Mark| {
        let cells: Vec<Cell> =
            shown.iter().filter(|&(_, &mark)| mark == kind).map(|(&cell, _)| cell).collect();
        match cells.len() {
            0 => Text::Empty,
            1..=MOST_NAMED => {
                text!("hint-marked-cells", cells = Text::list(Joint::Comma, cells), mark = kind.label())
            }
            count => text!("hint-marked-many", count = count, mark = kind.label()),
        }
    };
    Text::sentences(Mark::ALL.map(sentence))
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
            describe_marks(&marks.concat()).to_string(),
            "A1, B1: ringed. A3: ticked as safe. 9 cells: supposed mine."
        );
        assert_eq!(describe_marks(&[]), Text::Empty);
    }
}
