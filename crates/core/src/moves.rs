//! What goes into a game (a move) and what comes out (changes), and a move's stored text form.

use std::{fmt, str::FromStr};

use minesweeper_text::{Text, text};
use serde::{Deserialize, Serialize};

use crate::{Cell, Tile};

/// What a player does to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// Opens a covered cell.
    Open,
    /// Puts a flag on a covered cell, or takes it off.
    Flag,
    /// Opens around a number that has exactly its flags.
    Chord,
}

/// An action on a cell. A move that changes nothing is wasted, but still counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// What is done.
    pub action: Action,
    /// Where.
    pub cell: Cell,
}

/// A move and when it was made, written `1250oC4`: milliseconds, `o`, `f` or `c`, and the cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedMove {
    /// Milliseconds since the first cell opened; 0 until then.
    pub at_ms: u32,
    /// The move.
    pub play: Move,
}

/// A cell that shows something new.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    /// The cell.
    pub cell: Cell,
    /// What it shows now.
    pub tile: Tile,
}

/// The text is not a timed move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub struct ParseMoveError;

impl ParseMoveError {
    /// The sentence for the player.
    pub fn text(&self) -> Text {
        text!("rules-move-notation")
    }
}

impl Action {
    /// This action at a cell.
    pub const fn at(self, cell: Cell) -> Move {
        Move { action: self, cell }
    }
}

impl fmt::Display for TimedMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = match self.play.action {
            Action::Open => 'o',
            Action::Flag => 'f',
            Action::Chord => 'c',
        };
        write!(f, "{}{letter}{}", self.at_ms, self.play.cell)
    }
}

impl FromStr for TimedMove {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let at_ms = text[..text.len() - rest.len()].parse().map_err(|_| ParseMoveError)?;
        let (action, cell) = match rest.split_at_checked(1) {
            Some(("o", cell)) => (Action::Open, cell),
            Some(("f", cell)) => (Action::Flag, cell),
            Some(("c", cell)) => (Action::Chord, cell),
            _ => return Err(ParseMoveError),
        };
        Ok(Self { at_ms, play: action.at(cell.parse().map_err(|_| ParseMoveError)?) })
    }
}
