//! Writes `bests`, each player's best game on each leaderboard, and `tallies`, which counts the listed scores by
//! prefix. With those two, neither a page nor a rank gets slower as games pile up. The column `ladder` holds a
//! leaderboard's key.

use sqlx::{AnyConnection, AssertSqlSafe};

use crate::store::{Id, placeholders, run};

/// A score is 48 bits, tallied in 8 levels of 6 bits: a rank sums at most 63 rows on each.
pub const LEVELS: i64 = 8;
pub const LEVEL_BITS: i64 = 6;
/// A player has up to five bests for each daily board that they won, so there can be thousands.
const LISTED_AT_ONCE: usize = 60;

pub fn bucket(level: i64, score: i64) -> i64 {
    level << (LEVELS * LEVEL_BITS) | score >> (level * LEVEL_BITS)
}

async fn tally(
    connection: &mut AnyConnection,
    leaderboard_key: &str,
    score: i64,
    change: i64,
) -> sqlx::Result<()> {
    let rows: Vec<String> = (0..LEVELS).map(|level| format!("($1, ${}, $2)", level + 3)).collect();
    let sql = format!(
        "INSERT INTO tallies (ladder, bucket, entries) VALUES {}
         ON CONFLICT (ladder, bucket) DO UPDATE SET entries = tallies.entries + excluded.entries",
        rows.join(", ")
    );
    let query = sqlx::query(AssertSqlSafe(sql)).bind(leaderboard_key).bind(change);
    (0..LEVELS)
        .fold(query, |query, level| query.bind(bucket(level, score)))
        .execute(&mut *connection)
        .await?;
    if change < 0 {
        let (buckets, last) = (placeholders(1, LEVELS as usize), LEVELS + 1);
        let sql =
            format!("DELETE FROM tallies WHERE bucket IN {buckets} AND ladder = ${last} AND entries = 0");
        (0..LEVELS)
            .fold(sqlx::query(AssertSqlSafe(sql)), |query, level| query.bind(bucket(level, score)))
            .bind(leaderboard_key)
            .execute(&mut *connection)
            .await?;
    }
    Ok(())
}

/// Keeps a game if it beats the player's best. A first best is listed if `is_listed`, and a later one if the one
/// before was, until [`set_listed`] changes that.
pub async fn keep_if_better(
    connection: &mut AnyConnection,
    player: Id,
    is_listed: bool,
    leaderboard_key: &str,
    (score, game): (i64, Id),
) -> sqlx::Result<()> {
    let old = sqlx::query_as("SELECT score, listed FROM bests WHERE player_id = $1 AND ladder = $2");
    let old: Option<(i64, i64)> =
        old.bind(player.0).bind(leaderboard_key).fetch_optional(&mut *connection).await?;
    match old {
        Some((old, _)) if old <= score => return Ok(()),
        Some((old, 1)) => tally(connection, leaderboard_key, old, -1).await?,
        _ => {}
    }
    let listed = old.map_or(is_listed.into(), |(_, listed)| listed);
    let upsert = sqlx::query(
        "INSERT INTO bests (player_id, ladder, score, game_id, listed) VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (player_id, ladder) DO UPDATE SET score = excluded.score, game_id = excluded.game_id",
    );
    upsert
        .bind(player.0)
        .bind(leaderboard_key)
        .bind(score)
        .bind(game.0)
        .bind(listed)
        .execute(&mut *connection)
        .await?;
    if listed == 1 {
        tally(connection, leaderboard_key, score, 1).await?;
    }
    Ok(())
}

/// Deletes the player's best if this game set it, and says whether it did.
pub async fn delete_if_set_by(
    connection: &mut AnyConnection,
    player: Id,
    leaderboard_key: &str,
    game: Id,
) -> sqlx::Result<bool> {
    let delete = sqlx::query_as(
        "DELETE FROM bests WHERE player_id = $1 AND ladder = $2 AND game_id = $3 RETURNING score, listed",
    );
    let deleted: Option<(i64, i64)> =
        delete.bind(player.0).bind(leaderboard_key).bind(game.0).fetch_optional(&mut *connection).await?;
    if let Some((score, 1)) = deleted {
        tally(connection, leaderboard_key, score, -1).await?;
    }
    Ok(deleted.is_some())
}

/// Puts a batch of a player's bests on their leaderboards, or takes them off. Returns whether none are left.
pub async fn set_listed(connection: &mut AnyConnection, player: Id, is_listed: bool) -> sqlx::Result<bool> {
    let (listed, change) = if is_listed { (1_i64, 1) } else { (0, -1) };
    let wrong = sqlx::query_as(
        "SELECT ladder, score FROM bests WHERE player_id = $1 AND listed <> $2 ORDER BY ladder LIMIT $3",
    );
    let wrong = wrong.bind(player.0).bind(listed).bind(LISTED_AT_ONCE as i64);
    let wrong: Vec<(String, i64)> = wrong.fetch_all(&mut *connection).await?;
    for (leaderboard_key, score) in &wrong {
        let update = sqlx::query("UPDATE bests SET listed = $3 WHERE player_id = $1 AND ladder = $2");
        update.bind(player.0).bind(leaderboard_key).bind(listed).execute(&mut *connection).await?;
        tally(connection, leaderboard_key, *score, change).await?;
    }
    Ok(wrong.len() < LISTED_AT_ONCE)
}

/// Takes a player's bests off the leaderboards and then deletes up to `most` of them, a step at a time.
/// Returns whether none are left.
pub async fn delete_some_of(connection: &mut AnyConnection, player: Id, most: usize) -> sqlx::Result<bool> {
    let delete = "DELETE FROM bests WHERE player_id = $1
        AND ladder IN (SELECT ladder FROM bests WHERE player_id = $1 ORDER BY ladder LIMIT $2)";
    Ok(set_listed(connection, player, false).await?
        && run(connection, delete, &[player.0, most as i64]).await? < most as u64)
}

pub async fn delete_leaderboard(connection: &mut AnyConnection, leaderboard_key: &str) -> sqlx::Result<()> {
    for sql in
        ["DELETE FROM bests WHERE listed IN (0, 1) AND ladder = $1", "DELETE FROM tallies WHERE ladder = $1"]
    {
        sqlx::query(sql).bind(leaderboard_key).execute(&mut *connection).await?;
    }
    Ok(())
}
