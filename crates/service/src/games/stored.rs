//! Reads games from the database: an id in, the game with its layout and moves out.

use minesweeper_protocol::record::Record;
use sqlx::{FromRow, Row, any::AnyRow};

use super::{
    contest::columns::is_in_room_sql,
    stopwatch::Start,
    summary::{GameSummary, summaries},
};
use crate::store::{Id, Store, parse};

#[derive(Clone, Debug)]
pub struct StoredGame {
    pub summary: GameSummary,
    pub player: Id,
    /// None until the first open. A race's game has the beginning of its countdown.
    pub(crate) start: Option<Start>,
    /// It was won in a time that could not be trusted.
    pub untimed: bool,
    pub record: Record,
}

impl FromRow<'_, AnyRow> for StoredGame {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let summary = GameSummary::from_row(row)?;
        let record = Record {
            board: summary.contest.rules().board(),
            mines: row.try_get("mines")?,
            hints: String::new(),
            start: row.try_get::<Option<String>, _>("start_cell")?.as_deref().map(parse).transpose()?,
            moves: row
                .try_get::<String, _>("log")?
                .split_whitespace()
                .map(parse)
                .collect::<sqlx::Result<_>>()?,
        };
        let has_countdown = summary.contest.rules().time_limit_ms().is_some();
        let began = if has_countdown { "created_at" } else { "started_at" };
        Ok(Self {
            summary,
            player: Id(row.try_get("player_id")?),
            start: Start::read(row, row.try_get(began)?)?,
            untimed: row.try_get::<i64, _>("untimed")? != 0,
            record,
        })
    }
}

/// The games of player `$1` on daily board `$2`, of which the first is the one that counts.
pub(crate) const ATTEMPTS: &str = summaries!(
    "SELECT",
    "FROM games WHERE player_id = $1 AND daily = $2 ORDER BY extra_attempt, started_at IS NULL, started_at, id"
);

/// The game, unless it was abandoned outside a race or its player is being deleted.
pub async fn load(store: &Store, id: Id) -> sqlx::Result<Option<StoredGame>> {
    let query = sqlx::query_as(concat!(
        "SELECT * FROM games WHERE id = $1 AND (status <> 'abandoned' OR ",
        is_in_room_sql!(),
        ") AND NOT EXISTS (SELECT 1 FROM errands WHERE errands.player_id = games.player_id AND kind = 'delete')",
    ));
    query.bind(id.0).fetch_optional(&store.readers).await
}

pub(crate) async fn first_attempt(
    store: &Store,
    player: Id,
    daily: &str,
) -> sqlx::Result<Option<GameSummary>> {
    sqlx::query_as(ATTEMPTS).bind(player.0).bind(daily).fetch_optional(&store.readers).await
}
