//! What a lesson is made of. `lessons` has them all.

use minesweeper_core::{Board, Cell, Position, Shape};
use minesweeper_text::Text;

use crate::exercise_spec::{ExerciseSpec, Idea};

#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Its address is `/learn/NAME`, and browsers store the name, so it never changes.
    pub name: &'static str,
    pub title: Text,
    /// One line, for the list.
    pub gist: Text,
    /// A few sentences about the example.
    pub text: Text,
    pub example: Example,
    /// The board that its exercises are drawn on.
    pub board: &'static str,
    pub idea: Idea,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Example {
    /// The board's total.
    pub mines: u32,
    /// A position, where `*` is a flag, and `m` and `s` are the covered cells that are mines and are safe.
    pub rows: &'static [&'static str],
    /// The names of the cells to ring, with spaces between.
    pub highlighted: &'static str,
}

impl Lesson {
    pub fn exercise_spec(&self) -> Option<ExerciseSpec> {
        Some(ExerciseSpec { board: self.board.parse::<Board>().ok()?, idea: self.idea })
    }

    pub fn shape(&self) -> Shape {
        self.exercise_spec().map(|spec| spec.board.grid().shape()).unwrap_or_default()
    }

    pub fn example_position(&self) -> Option<Position> {
        let rows: Vec<String> = self.example.rows.iter().map(|row| row.replace(['m', 's'], "#")).collect();
        Position::from_rows(self.shape(), self.example.mines, &rows).ok()
    }
}

impl Example {
    /// The cells that are drawn with this letter.
    pub fn cells_with(&self, letter: char) -> Vec<Cell> {
        let mut cells = Vec::new();
        for (row, text) in (0..).zip(self.rows) {
            let columns = (0..).zip(text.chars()).filter(|&(_, symbol)| symbol == letter);
            cells.extend(columns.map(|(column, _)| Cell::new(column, row)));
        }
        cells
    }

    pub fn highlighted(&self) -> Vec<Cell> {
        self.highlighted.split(' ').filter_map(|name| name.parse().ok()).collect()
    }
}
