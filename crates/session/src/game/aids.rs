//! The optional aids, which look at one number at a time. A position and a cell go in; how that
//! number stands, or the moves that it forces, come out.

use minesweeper_core::{Action, Cell, Change, Move, Position, Tile};
use serde::{Deserialize, Serialize};

/// The first three only change the drawing, so ranked play has them too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Aids {
    pub dim_finished: bool,
    pub mark_overflagged: bool,
    pub question_marks: bool,
    pub flag_forced: bool,
    pub open_satisfied: bool,
}

/// What is worth showing of a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberState {
    /// It has its flags, and nothing is left to open.
    Finished,
    Overflagged,
}

/// Flags, right or wrong, and the mines that a hint tile showed.
pub(crate) fn marks_around(position: &Position, cell: Cell) -> impl Iterator<Item = Cell> {
    position.grid().neighbours(cell).filter(|&at| position.tiles()[at].is_marked())
}

/// The cells whose [`NumberState`] may differ after these changes. Some come more than once.
pub fn touched_by(changes: &[Change], position: &Position) -> Vec<Cell> {
    let grid = position.grid();
    changes.iter().flat_map(|change| grid.neighbours(change.cell).chain([change.cell])).collect()
}

/// A won position as it is drawn, with a flag on every mine.
pub fn with_mines_flagged(position: &Position) -> Position {
    let mut flagged = position.clone();
    for (cell, _) in position.tiles().iter().filter(|&(_, &tile)| tile == Tile::Covered) {
        flagged.apply(Change { cell, tile: Tile::Flagged });
    }
    flagged
}

impl Aids {
    pub fn marks_numbers(self) -> bool {
        self.dim_finished || self.mark_overflagged
    }

    pub(crate) fn makes_moves(self) -> bool {
        self.flag_forced || self.open_satisfied
    }

    pub fn number_state(self, position: &Position, cell: Cell) -> Option<NumberState> {
        match position.flags_wanted(cell)? {
            ..0 if self.mark_overflagged => Some(NumberState::Overflagged),
            0 if self.dim_finished && position.covered_around(cell).next().is_none() => {
                Some(NumberState::Finished)
            }
            _ => None,
        }
    }

    /// The moves that the aids make at a number. They trust the player's flags, as a chord does.
    pub(crate) fn moves_at(self, position: &Position, cell: Cell) -> Vec<Move> {
        let Some(wanted) = position.flags_wanted(cell) else { return Vec::new() };
        let covered: Vec<Cell> = position.covered_around(cell).collect();
        if self.flag_forced && wanted == covered.len() as i32 {
            covered.into_iter().map(|at| Action::Flag.at(at)).collect()
        } else if self.open_satisfied && wanted == 0 && !covered.is_empty() {
            vec![Action::Chord.at(cell)]
        } else {
            Vec::new()
        }
    }
}

#[cfg(test)]
mod tests {
    use minesweeper_core::Shape;

    use super::*;

    #[test]
    fn a_number_is_finished_or_overflagged_only_with_that_aid() {
        let position = Position::from_rows(Shape::Square, 4, &["1F1#2F", "11122F", "00001F"]).unwrap();
        let standings = |aids: Aids| {
            ["A1", "C1", "E3", "A3"].map(|cell| aids.number_state(&position, cell.parse().unwrap()))
        };
        assert_eq!(standings(Aids::default()), [None; 4]);
        assert_eq!(
            standings(Aids { dim_finished: true, ..Aids::default() }),
            [Some(NumberState::Finished), None, None, None]
        );
        assert_eq!(
            standings(Aids { mark_overflagged: true, ..Aids::default() }),
            [None, None, Some(NumberState::Overflagged), None]
        );
    }
}
