//! What a game is played for: its kind, and the rules that go with that.
//!
//! To add a kind, write a module that implements [`Rules`], and give it a variant here, with its line in
//! `rules` and in `from_row`.

pub(crate) mod columns;
pub mod daily;
pub mod race;
mod rules;
pub mod solo;

use minesweeper_core::Board;
use serde::{Serialize, Serializer, ser::SerializeMap};
use sqlx::{FromRow, any::AnyRow};

pub use self::rules::Rules;
use self::{columns::ContestColumns, daily::Daily, race::RaceRound, solo::Solo};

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

impl FromRow<'_, AnyRow> for Contest {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let columns = ContestColumns::from_row(row)?;
        Ok(RaceRound::from_columns(&columns)
            .map(Self::Race)
            .or_else(|| Daily::from_columns(&columns).map(Self::Daily))
            .unwrap_or_else(|| Self::Solo(Solo::from_columns(&columns))))
    }
}

/// The fields that it has in a player's export.
impl Serialize for Contest {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let columns = ContestColumns::of(self.rules());
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("board", &columns.board)?;
        fields.serialize_entry("no_guess", &columns.no_guess)?;
        fields.serialize_entry("daily", &columns.daily)?;
        if let Some(minutes) = columns.offset_minutes {
            fields.serialize_entry("offset_minutes", &minutes)?;
        }
        if let Some(race) = columns.race {
            fields.serialize_entry("race", &race)?;
        }
        fields.end()
    }
}
