//! What a game is played for: a row of `games` in; its kind, and the rules that go with that, out.
//!
//! To add a kind, write a module that implements [`Rules`], and give it a variant here.

pub mod daily;
pub mod race;
pub(crate) mod rules;
pub mod solo;

use minesweeper_core::Board;
use serde::{Serialize, Serializer, ser::SerializeMap};
use sqlx::{FromRow, Row, any::AnyRow};

pub use self::rules::Rules;
use self::{daily::Daily, race::RaceRound, solo::Solo};
use crate::store::{Id, parse};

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

    /// The key under which a profile totals it, and part of its leaderboards' stored keys. Every
    /// day's daily board of one size has the same.
    pub fn series(&self) -> String {
        format!("{} {}", self.rules().board(), self.rules().kind())
    }
}

impl FromRow<'_, AnyRow> for Contest {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let is = |column| row.try_get::<i64, _>(column).map(|value| value != 0);
        let board = parse(&row.try_get::<String, _>("board")?)?;
        let is_matched = is("matched")?;
        Ok(if let Some(race) = row.try_get("race")? {
            Self::Race(RaceRound { board, race: Id(race), is_running: is("sealed")?, is_matched })
        } else if let Some(key) = row.try_get("daily")? {
            Self::Daily(Daily { board, key, is_matched })
        } else {
            Self::solo(board, is("no_guess")?)
        })
    }
}

/// A row of `games` that is a [`Contest::Solo`].
macro_rules! is_solo_sql {
    () => {
        "daily IS NULL AND race IS NULL"
    };
}
pub(crate) use is_solo_sql;

/// The fields that it has in a player's export.
impl Serialize for Contest {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rules = self.rules();
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("board", &rules.board())?;
        fields.serialize_entry("no_guess", &rules.is_no_guess())?;
        fields.serialize_entry("daily", &rules.one_attempt_key())?;
        if let Some(race) = rules.race() {
            fields.serialize_entry("race", &race)?;
        }
        fields.end()
    }
}
