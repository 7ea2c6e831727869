//! What a game is played for: its kind, and the rules that go with that.
//!
//! To add a kind, write a module that implements [`Rules`], and give it a variant here. The compiler then asks how
//! it is stored, in `columns.rs`.

pub(crate) mod columns;
pub mod daily;
pub mod race;
mod rules;
pub mod solo;

use minesweeper_core::Board;
use serde::{Serialize, Serializer, ser::SerializeMap};

pub use self::rules::Rules;
use self::{daily::Daily, race::RaceRound, solo::Solo};

#[derive(Clone, Debug, PartialEq)]
pub enum Contest {
    Solo(Solo),
    Daily(Daily),
    Race(RaceRound),
}

impl Contest {
    pub fn solo(board: Board, no_guess: bool) -> Self {
        Self::Solo(Solo { board, no_guess })
    }

    pub fn rules(&self) -> &dyn Rules {
        match self {
            Self::Solo(solo) => solo,
            Self::Daily(daily) => daily,
            Self::Race(round) => round,
        }
    }

    /// The key under which a profile totals its games, which is also part of its leaderboards' stored keys.
    /// All daily boards of one size share a key.
    pub fn series(&self) -> String {
        format!("{} {}", self.rules().board(), self.rules().kind())
    }
}

/// The fields that it has in a player's export.
impl Serialize for Contest {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (rules, columns) = (self.rules(), self.columns());
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("board", &rules.board())?;
        fields.serialize_entry("no_guess", &rules.is_no_guess())?;
        fields.serialize_entry("daily", &columns.daily)?;
        if let Some(race) = columns.race {
            fields.serialize_entry("race", &race)?;
        }
        fields.end()
    }
}
