//! What a replay says of its game beside the moves: the mode that it was played in, and when.

use minesweeper_text::text;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};

/// By its number in EVF and RMV, so that a mode which has no name here is still passed on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Mode(pub(crate) u16);

impl Mode {
    /// Dealt at random, with guessing allowed, and played unaided.
    pub const STANDARD: Self = Self(0);
    /// Other programs call it UPK, for unfair prior knowledge.
    pub const KNOWN_LAYOUT: Self = Self(1);
    /// Played with help of any kind.
    pub const CHEAT: Self = Self(2);
    pub const NO_GUESS: Self = Self(5);
    /// EVF's "no rules", which claims nothing.
    pub const UNKNOWN: Self = Self(u16::MAX);
    pub(crate) const DENSITY: Self = Self(3);
    /// FreeSweeper's name for the rule that a forced guess never loses.
    pub(crate) const LUCKY: Self = Self(8);

    /// Refuses those that change what a click does.
    pub(crate) fn numbered(number: u16) -> Result<Self> {
        if (11..=16).contains(&number) {
            Err(Error::Rules(text!("file-rules-spreading")))
        } else {
            Ok(Self(number))
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Provenance {
    pub mode: Mode,
    /// When the first cell opened, in microseconds since 1970.
    pub started_us: Option<u64>,
    pub ended_us: Option<u64>,
    /// Whether it was read from a file, and not played here.
    pub is_converted: bool,
}

impl Provenance {
    /// A game that was played here, and ended so many milliseconds since 1970.
    pub fn of_own(mode: Mode, ended_ms: Option<u64>) -> Self {
        Self {
            mode,
            started_us: None,
            ended_us: ended_ms.map(|ms| ms.saturating_mul(1000)),
            is_converted: false,
        }
    }

    /// Files give 0 for a date that they do not know.
    pub fn of_file(mode: Mode, started_us: Option<u64>, ended_us: Option<u64>) -> Self {
        let known = |date: Option<u64>| date.filter(|&us| us > 0);
        Self { mode, started_us: known(started_us), ended_us: known(ended_us), is_converted: true }
    }
}
