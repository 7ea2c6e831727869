//! The columns of `games` that say which contest a game is played for. They are written from its rules, and each
//! kind reads them back in its own module. Queries that pick games by their kind take the condition from here.

use minesweeper_core::Board;
use sqlx::{FromRow, Row, any::AnyRow};

use super::rules::Rules;
use crate::store::{Id, parse};

pub struct ContestColumns {
    pub board: Board,
    pub no_guess: bool,
    pub matched: bool,
    pub daily: Option<String>,
    pub offset_minutes: Option<i16>,
    pub race: Option<Id>,
    pub sealed: bool,
}

impl ContestColumns {
    pub fn of(rules: &dyn Rules) -> Self {
        Self {
            board: rules.board(),
            no_guess: rules.is_no_guess(),
            matched: rules.is_matched(),
            daily: rules.one_attempt_key().map(str::to_owned),
            offset_minutes: rules.player_day().and_then(|day| day.offset_minutes),
            race: rules.race(),
            sealed: rules.is_round_running(),
        }
    }
}

impl FromRow<'_, AnyRow> for ContestColumns {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let is = |column| row.try_get::<i64, _>(column).map(|value| value != 0);
        Ok(Self {
            board: parse(&row.try_get::<String, _>("board")?)?,
            no_guess: is("no_guess")?,
            matched: is("matched")?,
            daily: row.try_get("daily")?,
            offset_minutes: row.try_get::<Option<i64>, _>("offset_minutes")?.map(|minutes| minutes as i16),
            race: row.try_get::<Option<i64>, _>("race")?.map(Id),
            sealed: is("sealed")?,
        })
    }
}

/// A row of `games` that is a `Contest::Solo`.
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
