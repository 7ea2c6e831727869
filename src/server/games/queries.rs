//! Games in the database: making them and loading them.

use minesweeper_core::{Ground, Layout};
use minesweeper_protocol::record::Record;
use sqlx::{FromRow, Row, any::AnyRow};

use super::{
    contest::{Contest, Summary, summaries},
    stopwatch::Start,
};
use crate::server::{
    calendar::now_ms,
    store::{Id, Store, parse, run},
};

#[derive(Clone, Debug)]
pub struct StoredGame {
    pub summary: Summary,
    pub player: Id,
    /// None until the first open. A race's game has the beginning of its countdown.
    pub start: Option<Start>,
    /// It was won in a time that could not be trusted.
    pub untimed: bool,
    pub record: Record,
}

impl FromRow<'_, AnyRow> for StoredGame {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let summary = Summary::from_row(row)?;
        let record = Record {
            board: summary.contest.board,
            mines: row.try_get("mines")?,
            hints: String::new(),
            start: row.try_get::<Option<String>, _>("start_cell")?.as_deref().map(parse).transpose()?,
            moves: row
                .try_get::<String, _>("log")?
                .split_whitespace()
                .map(parse)
                .collect::<sqlx::Result<_>>()?,
        };
        let began = if summary.contest.race.is_some() { "created_at" } else { "started_at" };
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
pub const ATTEMPTS: &str = summaries!(
    "SELECT",
    "FROM games WHERE player_id = $1 AND daily = $2 ORDER BY extra_attempt, started_at IS NULL, started_at, id"
);

impl Store {
    /// A new game, or the player's first at this daily board. `layout` is for a daily one.
    pub async fn add_game(&self, player: Id, contest: &Contest, layout: Option<&Layout>) -> sqlx::Result<Id> {
        if contest.daily.is_none() {
            self.make_room(player).await?;
        }
        let (id, now, mut transaction) = (Id::random(), now_ms(), self.begin().await?);
        // This also locks the player, so that two requests cannot both be the first attempt.
        run(&mut transaction, "UPDATE players SET seen_at = $2 WHERE id = $1", &[player.0, now]).await?;
        if let Some(daily) = &contest.daily {
            let first = sqlx::query_scalar(ATTEMPTS).bind(player.0).bind(daily);
            if let Some(id) = first.fetch_optional(&mut *transaction).await? {
                return Ok(Id(id));
            }
        }
        sqlx::query(
            "INSERT INTO games (id, player_id, board, no_guess, daily, created_at, touched_at, start_cell, mines, matched)
             VALUES ($1, $2, $3, $4, $5, $6, $6, $7, $8, $9)",
        )
        .bind(id.0)
        .bind(player.0)
        .bind(contest.board.to_string())
        .bind(i64::from(contest.no_guess))
        .bind(contest.daily.clone())
        .bind(now)
        .bind(layout.and_then(Layout::start).map(|start| start.to_string()))
        .bind(layout.map(|layout| layout.bits(Ground::Mine)).unwrap_or_default())
        .bind(i64::from(contest.is_matched))
        .execute(&mut *transaction)
        .await?;
        transaction.commit().await.map(|()| id)
    }

    /// The game, unless it was abandoned outside a race or its player is being deleted.
    pub async fn game(&self, id: Id) -> sqlx::Result<Option<StoredGame>> {
        let query = sqlx::query_as(
            "SELECT * FROM games WHERE id = $1 AND (status <> 'abandoned' OR race IS NOT NULL)
             AND NOT EXISTS (SELECT 1 FROM errands WHERE errands.player_id = games.player_id AND kind = 'delete')",
        );
        query.bind(id.0).fetch_optional(&self.readers).await
    }

    /// None once the race has expired, or the player has been removed from it or hidden by an administrator.
    pub async fn nickname(&self, race: Id, player: Id) -> sqlx::Result<Option<String>> {
        let query = sqlx::query_scalar(
            "SELECT nickname FROM seats JOIN players ON id = player_id
             WHERE race_id = $1 AND player_id = $2 AND presence <> 'removed' AND concealed = 0",
        );
        query.bind(race.0).bind(player.0).fetch_optional(&self.readers).await
    }

    pub async fn first_attempt(&self, player: Id, daily: &str) -> sqlx::Result<Option<Summary>> {
        sqlx::query_as(ATTEMPTS).bind(player.0).bind(daily).fetch_optional(&self.readers).await
    }
}
