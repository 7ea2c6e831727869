//! Games and daily layouts: making them, loading them, and listing a player's.

use minesweeper_core::{Board, Cell, Ground, Layout};
use minesweeper_session::protocol::Record;
use serde::Serialize;
use sqlx::{Row, any::AnyRow};

use super::{Id, Store, Transaction, ladders, run};
use crate::server::calendar::now_ms;

/// Starting one more drops one of the player's: see [`make_room`]. Daily games are apart from these.
pub const LIVE_GAMES: i64 = 32;

/// What a game is played on, and so which leaderboard it belongs to.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Contest {
    pub board: Board,
    pub no_guess: bool,
    /// A day and a shape, such as `2026-12-25/hex`.
    pub daily: Option<String>,
}

#[derive(Clone, Debug)]
pub struct StoredGame {
    pub id: Id,
    pub player: Id,
    pub contest: Contest,
    pub started_at: Option<i64>,
    pub record: Record,
}

/// A game without its moves.
#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    pub game: String,
    #[serde(flatten)]
    pub contest: Contest,
    /// `won`, `lost` or `abandoned`, or `playing` for an attempt at a daily board.
    pub status: String,
    /// Whether it may stand on a leaderboard.
    pub counted: bool,
    pub finished_at: i64,
    pub time_ms: i64,
    pub moves: i64,
    pub bbbv: i64,
}

fn parse<T: std::str::FromStr<Err: std::error::Error + Send + Sync + 'static>>(
    text: &str,
) -> sqlx::Result<T> {
    text.parse().map_err(|error| sqlx::Error::Decode(Box::new(error)))
}

fn contest(row: &AnyRow) -> sqlx::Result<Contest> {
    let board = parse(&row.try_get::<String, _>("board")?)?;
    Ok(Contest { board, no_guess: row.try_get::<i64, _>("no_guess")? != 0, daily: row.try_get("daily")? })
}

fn stored(row: &AnyRow) -> sqlx::Result<StoredGame> {
    let contest = contest(row)?;
    let record = Record {
        board: contest.board,
        mines: row.try_get("mines")?,
        hints: String::new(),
        start: row.try_get::<Option<String>, _>("start_cell")?.as_deref().map(parse).transpose()?,
        moves: row.try_get::<String, _>("log")?.split_whitespace().map(parse).collect::<sqlx::Result<_>>()?,
    };
    let (id, player) = (Id(row.try_get("id")?), Id(row.try_get("player_id")?));
    Ok(StoredGame { id, player, contest, started_at: row.try_get("started_at")?, record })
}

pub(super) fn summary(row: &AnyRow) -> sqlx::Result<Summary> {
    Ok(Summary {
        game: Id(row.try_get("id")?).to_string(),
        contest: contest(row)?,
        status: row.try_get("status")?,
        counted: row.try_get::<i64, _>("counted")? != 0,
        finished_at: row.try_get("touched_at")?,
        time_ms: row.try_get("time_ms")?,
        moves: row.try_get("moves")?,
        bbbv: row.try_get("bbbv")?,
    })
}

/// A player's finished games, newest first: at most `$2` of them.
pub(super) const HISTORY: &str =
    "SELECT id, board, no_guess, daily, status, counted, touched_at, time_ms, moves, bbbv
    FROM games WHERE player_id = $1 AND status <> 'playing' ORDER BY created_at DESC LIMIT $2";

/// The game of player `$1` that counts on daily board `$2`.
const FIRST_ATTEMPT: &str =
    "SELECT id, board, no_guess, daily, status, counted, touched_at, time_ms, moves, bbbv
    FROM games WHERE player_id = $1 AND daily = $2 ORDER BY started_at LIMIT 1";

/// Games with no cell open go first, and without a trace; then the longest idle is abandoned.
async fn make_room(transaction: &mut Transaction, player: Id) -> sqlx::Result<()> {
    let live = sqlx::query_as(
        "SELECT id, started_at FROM games WHERE player_id = $1 AND status = 'playing' AND daily IS NULL
         ORDER BY started_at IS NULL, touched_at DESC",
    );
    let live: Vec<(i64, Option<i64>)> = live.bind(player.0).fetch_all(&mut **transaction).await?;
    for &(old, started_at) in live.iter().skip(LIVE_GAMES as usize - 1) {
        let sql = match started_at {
            Some(_) => "UPDATE games SET status = 'abandoned' WHERE id = $1 AND status = 'playing'",
            None => "DELETE FROM games WHERE id = $1 AND started_at IS NULL",
        };
        run(transaction, sql, &[old]).await?;
    }
    Ok(())
}

impl Store {
    /// A new game, or the player's first at this daily board. `layout` is the daily one.
    pub async fn add_game(&self, player: Id, contest: &Contest, layout: Option<&Layout>) -> sqlx::Result<Id> {
        let (id, now, mut transaction) = (Id::random(), now_ms(), self.begin().await?);
        // This also locks the player, so that two requests cannot both be the first attempt.
        run(&mut transaction, "UPDATE players SET seen_at = $2 WHERE id = $1", &[player.0, now]).await?;
        if let Some(daily) = &contest.daily {
            let first = sqlx::query_scalar(FIRST_ATTEMPT).bind(player.0).bind(daily);
            if let Some(id) = first.fetch_optional(&mut *transaction).await? {
                return Ok(Id(id));
            }
        } else {
            make_room(&mut transaction, player).await?;
        }
        sqlx::query(
            "INSERT INTO games (id, player_id, board, no_guess, daily, created_at, touched_at, start_cell, mines)
             VALUES ($1, $2, $3, $4, $5, $6, $6, $7, $8)",
        )
        .bind(id.0)
        .bind(player.0)
        .bind(contest.board.to_string())
        .bind(i64::from(contest.no_guess))
        .bind(contest.daily.clone())
        .bind(now)
        .bind(layout.and_then(Layout::start).map(|start| start.to_string()))
        .bind(layout.map(|layout| layout.bits(Ground::Mine)).unwrap_or_default())
        .execute(&mut *transaction)
        .await?;
        transaction.commit().await.map(|()| id)
    }

    /// The game, unless it was abandoned.
    pub async fn game(&self, id: Id) -> sqlx::Result<Option<StoredGame>> {
        let query = sqlx::query("SELECT * FROM games WHERE id = $1 AND status <> 'abandoned'").bind(id.0);
        query.fetch_optional(&self.readers).await?.as_ref().map(stored).transpose()
    }

    pub async fn first_attempt(&self, player: Id, daily: &str) -> sqlx::Result<Option<Summary>> {
        let query = sqlx::query(FIRST_ATTEMPT).bind(player.0).bind(daily);
        query.fetch_optional(&self.readers).await?.as_ref().map(summary).transpose()
    }

    pub async fn history(&self, player: Id, limit: i64) -> sqlx::Result<Vec<Summary>> {
        sqlx::query(HISTORY)
            .bind(player.0)
            .bind(limit)
            .fetch_all(&self.readers)
            .await?
            .iter()
            .map(summary)
            .collect()
    }

    /// A page of the player's finished games with their records, for the export. An abandoned game
    /// has none, since it may be today's daily board.
    pub async fn records(&self, player: Id, after: Id) -> sqlx::Result<Vec<(Id, Summary, Option<Record>)>> {
        let query = sqlx::query(
            "SELECT * FROM games WHERE player_id = $1 AND id > $2 AND status <> 'playing' ORDER BY id LIMIT 500",
        );
        let rows = query.bind(player.0).bind(after.0).fetch_all(&self.readers).await?;
        let read = |row| {
            let (game, summary) = (stored(row)?, summary(row)?);
            let record = Some(game.record).filter(|_| summary.status != "abandoned");
            Ok((game.id, summary, record))
        };
        rows.iter().map(read).collect()
    }

    /// Takes a game off the leaderboards; its player's next best takes its place.
    pub async fn strike(&self, game: Id) -> sqlx::Result<bool> {
        let mut transaction = self.begin_ranking().await?;
        let strike = sqlx::query_scalar("UPDATE games SET counted = 0 WHERE id = $1 RETURNING player_id");
        let Some(player) = strike.bind(game.0).fetch_optional(&mut *transaction).await? else {
            return Ok(false);
        };
        ladders::reseat(&mut transaction, Id(player)).await?;
        transaction.commit().await.map(|()| true)
    }

    pub async fn daily(&self, daily: &str) -> sqlx::Result<Option<Layout>> {
        let query =
            sqlx::query_as("SELECT board, start_cell, mines FROM dailies WHERE daily = $1").bind(daily);
        let found: Option<(String, String, String)> = query.fetch_optional(&self.readers).await?;
        let Some((board, start, mines)) = found else { return Ok(None) };
        let start: Cell = parse(&start)?;
        let layout =
            Layout::from_bits(parse(&board)?, &mines, "").and_then(|layout| layout.with_start(Some(start)));
        layout.map(Some).map_err(|error| sqlx::Error::Decode(Box::new(error)))
    }

    /// Proposes the day's layout. Of racing proposals the first stands, and all get that one.
    pub async fn propose_daily(&self, daily: &str, layout: &Layout) -> sqlx::Result<Layout> {
        sqlx::query("INSERT INTO dailies (daily, board, start_cell, mines) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING")
            .bind(daily)
            .bind(layout.board().to_string())
            .bind(layout.start().map(|start| start.to_string()))
            .bind(layout.bits(Ground::Mine))
            .execute(&self.writers)
            .await?;
        self.daily(daily).await?.ok_or(sqlx::Error::RowNotFound)
    }
}
