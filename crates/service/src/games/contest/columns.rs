//! How each kind of contest is stored: a contest in, its columns of `games` out, and back. Queries that pick games by
//! their kind take the condition from here.

use sqlx::{FromRow, Row, any::AnyRow};

use super::{Contest, daily::Daily, race::RaceRound};
use crate::store::{Id, parse};

/// The columns that tell the kinds apart.
#[derive(Default)]
pub struct ContestColumns<'a> {
    pub daily: Option<&'a str>,
    pub race: Option<Id>,
    pub sealed: bool,
}

impl Contest {
    pub(crate) fn columns(&self) -> ContestColumns<'_> {
        let none = ContestColumns::default();
        match self {
            Self::Solo(_) => none,
            Self::Daily(daily) => ContestColumns { daily: Some(&daily.key), ..none },
            Self::Race(round) => ContestColumns { race: Some(round.race), sealed: round.is_running, ..none },
        }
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

/// A row of `games` for which `Rules::sets_scores` holds.
macro_rules! sets_scores_sql {
    () => {
        "race IS NULL"
    };
}
pub(crate) use sets_scores_sql;

/// A row of `games` for which `Rules::race` gives a room.
macro_rules! is_in_room_sql {
    () => {
        "race IS NOT NULL"
    };
}
pub(crate) use is_in_room_sql;
