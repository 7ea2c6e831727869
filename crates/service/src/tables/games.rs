//! Writes `games`: each row is a layout, its log of timed moves, and how the game went.

use minesweeper_core::{Ground, Layout};
use sqlx::{AnyConnection, AssertSqlSafe, FromRow, Row};

use super::counts::Count;
use crate::{
    calendar::now_ms,
    games::{
        contest::{Contest, columns::ContestColumns},
        pending_move::{FirstOpen, PendingMove, padded},
        status::GameStatus,
        stopwatch::Start,
        summary::{GameSummary, summaries},
    },
    store::{Id, placeholders, run},
};

/// `layout` is absent for a game that is dealt at its first open, and `countdown` for one that is timed from it.
pub async fn insert(
    connection: &mut AnyConnection,
    player: Id,
    contest: &Contest,
    layout: Option<&Layout>,
    countdown: Option<&Start>,
) -> sqlx::Result<Id> {
    let (id, columns) = (Id::random(), ContestColumns::of(contest.rules()));
    let (clock, clock_ms) = countdown.and_then(|start| start.machine.clone()).unzip();
    sqlx::query(
        "INSERT INTO games (id, player_id, board, no_guess, daily, race, sealed, matched, counted, start_cell, mines,
         created_at, touched_at, clock, clock_ms, shared_ms, offset_minutes)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $12, $13, $14, $15, $16)",
    )
    .bind(id.0).bind(player.0).bind(columns.board.to_string()).bind(i64::from(columns.no_guess))
    .bind(columns.daily).bind(columns.race.map(|race| race.0)).bind(i64::from(columns.sealed))
    .bind(i64::from(columns.matched)).bind(i64::from(contest.rules().sets_scores()))
    .bind(layout.and_then(Layout::start).map(|start| start.to_string()))
    .bind(layout.map(|layout| layout.bits(Ground::Mine)).unwrap_or_default())
    .bind(countdown.map_or_else(now_ms, |start| start.wall_ms))
    .bind(clock).bind(clock_ms).bind(countdown.and_then(|start| start.shared_ms))
    .bind(columns.offset_minutes.map(i64::from))
    .execute(connection).await.map(|_| id)
}

/// Stores one move for each game, and returns the games that took theirs. In the others, another request or
/// replica had stored that move first.
pub async fn append_moves(connection: &mut AnyConnection, moves: &[&PendingMove]) -> sqlx::Result<Vec<i64>> {
    // Asking for 'playing' would tempt a planner to scan the index of all games in play.
    let sql = format!(
        "WITH made (game, seq, token, entry, at_ms, cells, made_at) AS (VALUES {})
         UPDATE games SET log = log || entry, moves = moves + 1, time_ms = at_ms, opened = cells, touched_at = made_at
         FROM made WHERE id = game AND moves = seq AND status NOT IN ('won', 'lost', 'abandoned')
         AND player_id = (SELECT player_id FROM sessions WHERE token_hash = token)
         RETURNING id",
        placeholders(padded(moves).count(), 7)
    );
    let mut query = sqlx::query_scalar(AssertSqlSafe(sql));
    for PendingMove { id, token_hash, seq, text, time_ms, opened, now, .. } in padded(moves) {
        query = query.bind(id.0).bind(seq).bind(token_hash).bind(text).bind(time_ms).bind(opened).bind(now);
    }
    query.fetch_all(connection).await
}

pub async fn set_first_open(connection: &mut AnyConnection, game: Id, open: &FirstOpen) -> sqlx::Result<()> {
    let (clock, clock_ms) = open.start.machine.clone().unzip();
    sqlx::query(
        "UPDATE games SET mines = $2, start_cell = $3, bbbv = $4, started_at = $5, clock = $6,
         clock_ms = $7, shared_ms = $8 WHERE id = $1",
    )
    .bind(game.0)
    .bind(&open.mines)
    .bind(open.cell.as_deref())
    .bind(open.bbbv)
    .bind(open.start.wall_ms)
    .bind(clock)
    .bind(clock_ms)
    .bind(open.start.shared_ms)
    .execute(connection)
    .await
    .map(drop)
}

/// Moves a daily game to another time zone, if no cell of it is open.
pub async fn set_offset_if_unopened(
    connection: &mut AnyConnection,
    game: Id,
    offset_minutes: Option<i16>,
) -> sqlx::Result<()> {
    let update = sqlx::query("UPDATE games SET offset_minutes = $2 WHERE id = $1 AND started_at IS NULL");
    update.bind(game.0).bind(offset_minutes.map(i64::from)).execute(connection).await.map(drop)
}

pub async fn set_untimed(connection: &mut AnyConnection, game: Id) -> sqlx::Result<()> {
    run(connection, "UPDATE games SET untimed = 1, counted = 0 WHERE id = $1", &[game.0]).await.map(drop)
}

/// A game that is about to end.
pub struct EndingGame {
    pub player: Id,
    pub summary: GameSummary,
    pub has_open_cell: bool,
}

/// Locks a game against further moves, and notes whether it is won without a flag. None if it is not in play.
pub async fn lock_to_end(
    connection: &mut AnyConnection,
    game: Id,
    status: GameStatus,
) -> sqlx::Result<Option<EndingGame>> {
    // In the log, a flag is the only small f.
    let lock = sqlx::query(summaries!(
        "UPDATE games SET no_flags = CASE WHEN $2 = 'won' AND REPLACE(log, 'f', '') = log THEN 1 ELSE 0 END
         WHERE id = $1 AND ended_at IS NULL RETURNING player_id, started_at,",
        ""
    ));
    let Some(row) = lock.bind(game.0).bind(status.name()).fetch_optional(connection).await? else {
        return Ok(None);
    };
    Ok(Some(EndingGame {
        player: Id(row.try_get("player_id")?),
        summary: GameSummary::from_row(&row)?,
        has_open_cell: row.try_get::<Option<i64>, _>("started_at")?.is_some(),
    }))
}

pub async fn set_ended(connection: &mut AnyConnection, ended: &GameSummary) -> sqlx::Result<()> {
    sqlx::query("UPDATE games SET status = $2, ended_at = $3, series = $4, counted = $5 WHERE id = $1")
        .bind(ended.game.0)
        .bind(ended.status.name())
        .bind(ended.finished_at)
        .bind(ended.contest.series())
        .bind(i64::from(ended.counted))
        .execute(&mut *connection)
        .await?;
    Count::Games.add(connection, 1).await
}

/// Marks the games of a race's round as no longer secret, once none is in play.
pub async fn unseal_round_if_over(connection: &mut AnyConnection, race: Id) -> sqlx::Result<()> {
    let update = "UPDATE games SET sealed = 0 WHERE race = $1 AND sealed = 1
        AND NOT EXISTS (SELECT 1 FROM games WHERE race = $1 AND sealed = 1 AND ended_at IS NULL)";
    run(connection, update, &[race.0]).await.map(drop)
}

pub async fn set_counted(connection: &mut AnyConnection, game: Id, is_counted: bool) -> sqlx::Result<()> {
    run(connection, "UPDATE games SET counted = $2 WHERE id = $1", &[game.0, is_counted.into()])
        .await
        .map(drop)
}

/// For a game that was not won: the run of wins that it ended.
pub async fn set_streak_ended(connection: &mut AnyConnection, game: Id, streak: i64) -> sqlx::Result<()> {
    run(connection, "UPDATE games SET streak_ended = $2 WHERE id = $1", &[game.0, streak]).await.map(drop)
}

pub async fn set_extra_attempt(connection: &mut AnyConnection, game: Id) -> sqlx::Result<()> {
    run(connection, "UPDATE games SET extra_attempt = 1 WHERE id = $1", &[game.0]).await.map(drop)
}

pub async fn move_unfinished(
    connection: &mut AnyConnection,
    from: Id,
    to: Id,
) -> sqlx::Result<Vec<GameSummary>> {
    let update =
        summaries!("UPDATE games SET player_id = $2 WHERE player_id = $1 AND ended_at IS NULL RETURNING", "");
    sqlx::query_as(update).bind(from.0).bind(to.0).fetch_all(connection).await
}

/// Moves up to `most` of one player's oldest games to another. Returns them in the order in which they ended.
pub async fn move_oldest(
    connection: &mut AnyConnection,
    from: Id,
    to: Id,
    most: usize,
) -> sqlx::Result<Vec<GameSummary>> {
    let update = sqlx::query_as(summaries!(
        "UPDATE games SET player_id = $2
         WHERE id IN (SELECT id FROM games WHERE player_id = $1 ORDER BY ended_at, id LIMIT $3) RETURNING",
        ""
    ));
    let mut moved = update.bind(from.0).bind(to.0).bind(most as i64).fetch_all(connection).await?;
    moved.sort_by_key(GameSummary::sort_key);
    Ok(moved)
}

/// Deletes a game if no cell of it is open, and says whether it did.
pub async fn delete_if_unopened(connection: &mut AnyConnection, game: Id) -> sqlx::Result<bool> {
    Ok(run(connection, "DELETE FROM games WHERE id = $1 AND started_at IS NULL", &[game.0]).await? > 0)
}

/// Deletes up to `most` of a player's games. Returns whether none are left.
pub async fn delete_some_of(connection: &mut AnyConnection, player: Id, most: usize) -> sqlx::Result<bool> {
    let delete = sqlx::query_scalar(
        "DELETE FROM games
         WHERE id IN (SELECT id FROM games WHERE player_id = $1 ORDER BY ended_at, id LIMIT $2) RETURNING ended_at",
    );
    let ends: Vec<Option<i64>> = delete.bind(player.0).bind(most as i64).fetch_all(&mut *connection).await?;
    Count::Games.add(connection, -(ends.iter().flatten().count() as i64)).await?;
    Ok(ends.len() < most)
}

/// Changes no row, but fails or waits where a move would.
pub async fn check_writable(connection: &mut AnyConnection) -> sqlx::Result<()> {
    run(connection, "UPDATE games SET moves = moves WHERE id = -1", &[]).await.map(drop)
}
