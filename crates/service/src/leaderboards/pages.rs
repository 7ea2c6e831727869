//! Reads a leaderboard: its key and a cursor in, a page of entries with their ranks out.

use minesweeper_protocol::leaderboards::{LeaderboardEntry, LeaderboardPage};
use sqlx::AssertSqlSafe;

use crate::{
    accounts::player::is_public_sql,
    store::{Id, Store, placeholders},
    tables::bests::{LEVEL_BITS, LEVELS, bucket},
};

const PAGE: usize = 25;

/// The player's flags are checked as well as `listed`, since taking all their bests off the leaderboards
/// takes a moment.
macro_rules! entries {
    ($rest:literal) => {
        concat!(
            "SELECT score, name, bests.player_id, time_ms, moves, bbbv, COALESCE(ended_at, touched_at), game_id FROM bests
             JOIN players ON players.id = bests.player_id JOIN games ON games.id = game_id
             WHERE listed = 1 AND ladder = $1 AND ",
            is_public_sql!(),
            " AND ",
            $rest
        )
    };
}

/// The columns of `entries!`. The first is the score.
type EntryRow = (i64, String, i64, i64, i64, i64, i64, i64);

fn entry((_, name, player, time_ms, moves, bbbv, ended_at, game): EntryRow, rank: i64) -> LeaderboardEntry {
    LeaderboardEntry {
        rank,
        name,
        player: Id(player).to_string(),
        time_ms,
        moves,
        bbbv,
        game: Id(game).to_string(),
        ended_at,
    }
}

/// One more than the number of better scores. With each level's span as a parameter of its own condition,
/// PostgreSQL would plan the statement again for every request.
pub async fn rank(store: &Store, leaderboard_key: &str, score: i64) -> sqlx::Result<i64> {
    let (spans, last) = (placeholders(LEVELS as usize, 2), LEVELS * 2 + 1);
    let sql = format!(
        "WITH spans (low, high) AS (VALUES {spans}) SELECT CAST(1 + COALESCE(SUM(
             (SELECT SUM(entries) FROM tallies WHERE ladder = ${last} AND bucket >= low AND bucket < high)
         ), 0) AS BIGINT) FROM spans"
    );
    let mut query = sqlx::query_scalar(AssertSqlSafe(sql));
    for own in (0..LEVELS).map(|level| bucket(level, score)) {
        query = query.bind(own >> LEVEL_BITS << LEVEL_BITS).bind(own);
    }
    query.bind(leaderboard_key).fetch_one(&store.readers).await
}

async fn listed_best(store: &Store, leaderboard_key: &str, player: Id) -> sqlx::Result<Option<EntryRow>> {
    let query = sqlx::query_as(entries!("bests.player_id = $2")).bind(leaderboard_key).bind(player.0);
    query.fetch_optional(&store.readers).await
}

/// Whether this game is the one that the leaderboard lists for its player.
pub async fn lists(store: &Store, leaderboard_key: &str, player: Id, game: Id) -> sqlx::Result<bool> {
    Ok(listed_best(store, leaderboard_key, player).await?.is_some_and(|(.., listed)| listed == game.0))
}

/// The page after a score and game, or the first.
pub async fn read(
    store: &Store,
    leaderboard_key: &str,
    after: Option<(Id, Id)>,
    viewer: Option<Id>,
) -> sqlx::Result<LeaderboardPage> {
    let (Id(score), Id(game)) = after.unwrap_or((Id(-1), Id(0)));
    let page = sqlx::query_as(entries!("(score, game_id) > ($2, $3) ORDER BY score, game_id LIMIT $4"));
    let page = page.bind(leaderboard_key).bind(score).bind(game).bind(PAGE as i64 + 1);
    let mut rows: Vec<EntryRow> = page.fetch_all(&store.readers).await?;
    let has_more = rows.len() > PAGE;
    rows.truncate(PAGE);
    let next =
        rows.last().filter(|_| has_more).map(|&(score, .., game)| format!("{}-{}", Id(score), Id(game)));

    // The first score may be tied with some on the page before, so the first row's position in the whole list is
    // known only from the rank of the second score.
    let mut first_position = None;
    let mut previous = None;
    let mut entries = Vec::new();
    for (index, row) in (0..).zip(rows) {
        let score = row.0;
        let row_rank = match (previous, first_position) {
            (Some((previous_score, shared_rank)), _) if previous_score == score => shared_rank,
            (_, Some(first)) => first + index,
            _ => {
                let counted = rank(store, leaderboard_key, score).await?;
                first_position = (index > 0 || after.is_none()).then_some(counted - index);
                counted
            }
        };
        previous = Some((score, row_rank));
        entries.push(entry(row, row_rank));
    }

    let own = match listed_best(store, leaderboard_key, viewer.unwrap_or(Id(-1))).await? {
        Some(row) => {
            let own_rank = rank(store, leaderboard_key, row.0).await?;
            Some(entry(row, own_rank))
        }
        None => None,
    };
    Ok(LeaderboardPage { entries, next, own })
}
