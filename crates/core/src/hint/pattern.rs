//! The patterns that players know by name, and the sentence that names one.

use std::fmt;

use minesweeper_text::{Text, text};
use serde::{Deserialize, Serialize};

use crate::Cell;

/// A kind of deduction. The four along a wall occur only on squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Pattern {
    /// A number has just as many covered cells as it needs mines.
    Counting,
    /// A number has all its mines.
    Satisfied,
    /// Two ones side by side along a wall.
    OneOne,
    /// A one beside a two along a wall.
    OneTwo,
    /// A one, a two and a one along a wall.
    OneTwoOne,
    /// A one, two twos and a one along a wall.
    OneTwoTwoOne,
    /// Any other two numbers that share cells: at a corner, in a hole, or on hexagons.
    Overlap,
    /// Three or more numbers together.
    Chain,
    /// The board's total of mines.
    MineCount,
    /// Two cells hold one mine, and no number will ever tell them apart.
    FiftyFifty,
}

/// A pattern as it stands on a board. It displays as a sentence: "This is a 1-2-1."
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sighting {
    /// Which one it is.
    pub pattern: Pattern,
    /// The numbers that make it up.
    pub clues: Vec<Cell>,
    /// For a pattern along a wall, whether it shows only once known mines are taken off its numbers.
    pub is_reduced: bool,
}

impl Sighting {
    /// The sentence that names the pattern.
    pub fn text(&self) -> Text {
        let along_a_wall = |numbers| {
            text!("pattern-along-a-wall", numbers = Text::verbatim(numbers), reduced = self.is_reduced)
        };
        match self.pattern {
            Pattern::Counting => text!("pattern-counting"),
            Pattern::Satisfied => text!("pattern-satisfied"),
            Pattern::OneOne => along_a_wall("1-1"),
            Pattern::OneTwo => along_a_wall("1-2"),
            Pattern::OneTwoOne => along_a_wall("1-2-1"),
            Pattern::OneTwoTwoOne => along_a_wall("1-2-2-1"),
            Pattern::Overlap => text!("pattern-overlap"),
            Pattern::Chain => text!("pattern-chain"),
            Pattern::MineCount => text!("pattern-mine-count"),
            Pattern::FiftyFifty => text!("pattern-fifty-fifty"),
        }
    }
}

impl fmt::Display for Sighting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text().fmt(f)
    }
}
