//! The levels of logic that a deduction can need, and their names as text.

use std::{fmt, str::FromStr};

use minesweeper_text::{Text, text};
use serde::{Deserialize, Serialize};

/// How hard a deduction is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Logic {
    /// One clue at a time.
    Basic,
    /// Two clues together.
    Pairs,
    /// More clues, or the mine count.
    Deep,
}

/// The text does not name a level of logic.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub struct ParseLogicError;

impl ParseLogicError {
    /// The sentence for the player.
    pub fn text(&self) -> Text {
        text!("rules-logic-notation")
    }
}

impl Logic {
    /// Every level, easiest first.
    pub const ALL: [Self; 3] = [Self::Basic, Self::Pairs, Self::Deep];

    /// Its name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Basic => "basic",
            Self::Pairs => "pairs",
            Self::Deep => "deep",
        }
    }
}

impl fmt::Display for Logic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Logic {
    type Err = ParseLogicError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |logic: &Self| logic.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or(ParseLogicError)
    }
}
