//! Writes `totals`, a player's running figures for each series of games.

use sqlx::AnyConnection;

use crate::{
    games::{status::GameStatus, summary::GameSummary},
    store::Id,
};

/// What to add to a row. The two bests replace the row's only if they are better.
pub struct Totals {
    pub ended: i64,
    pub won: i64,
    pub counted_wins: i64,
    pub best_ms: Option<i64>,
    pub fewest_moves: Option<i64>,
}

impl Totals {
    pub fn of(games: &[GameSummary]) -> Self {
        let wins = || games.iter().filter(|game| game.is_counted_win());
        Self {
            ended: games.len() as i64,
            won: games.iter().filter(|game| game.status == GameStatus::Won).count() as i64,
            counted_wins: wins().count() as i64,
            best_ms: wins().map(|game| game.time_ms).min(),
            fewest_moves: wins().map(|game| game.moves).min(),
        }
    }
}

pub async fn add(
    connection: &mut AnyConnection,
    player: Id,
    series: &str,
    totals: Totals,
) -> sqlx::Result<()> {
    sqlx::query(
        "INSERT INTO totals (player_id, series, ended, won, counted_wins, best_ms, fewest_moves)
         VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (player_id, series) DO UPDATE SET
         ended = totals.ended + $3, won = totals.won + $4, counted_wins = totals.counted_wins + $5,
         best_ms = CASE WHEN totals.best_ms IS NULL OR $6 < totals.best_ms THEN $6 ELSE totals.best_ms END,
         fewest_moves = CASE WHEN totals.fewest_moves IS NULL OR $7 < totals.fewest_moves
             THEN $7 ELSE totals.fewest_moves END",
    )
    .bind(player.0)
    .bind(series)
    .bind(totals.ended)
    .bind(totals.won)
    .bind(totals.counted_wins)
    .bind(totals.best_ms)
    .bind(totals.fewest_moves)
    .execute(connection)
    .await
    .map(drop)
}

/// Takes a win out of those that count, and clears the bests that it held. It says whether a best is now missing.
pub async fn remove_counted_win(
    connection: &mut AnyConnection,
    player: Id,
    win: &GameSummary,
) -> sqlx::Result<bool> {
    let update = sqlx::query_as(
        "UPDATE totals SET counted_wins = counted_wins - 1, best_ms = NULLIF(best_ms, $3),
         fewest_moves = NULLIF(fewest_moves, $4) WHERE player_id = $1 AND series = $2 RETURNING best_ms, fewest_moves",
    );
    let update = update.bind(player.0).bind(win.contest.series()).bind(win.time_ms).bind(win.moves);
    let bests: Option<(Option<i64>, Option<i64>)> = update.fetch_optional(connection).await?;
    Ok(!matches!(bests, Some((Some(_), Some(_)))))
}
