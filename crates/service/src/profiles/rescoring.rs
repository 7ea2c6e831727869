//! Stops an ended game from counting towards its player's bests, or makes it count again, and updates their totals.
//!
//! Finding the next best means reading all their wins on that board. As with a background job, the request does one
//! step of that, and the rest is stored as a rescan.

use super::stats::PlayerStats;
use crate::{
    games::summary::{GameSummary, SortKey, summaries},
    leaderboards::bests,
    store::{Id, Store, Transaction},
    tables::{self, totals::Totals},
};

pub(crate) const WINS_AT_ONCE: usize = 100;

/// Stops a game from counting towards this player's bests, so that their next best takes its place. Returns
/// whether a rescan is left to finish.
pub(crate) async fn uncount(
    transaction: &mut Transaction,
    player: Id,
    game: &GameSummary,
) -> sqlx::Result<bool> {
    tables::games::set_counted(transaction, game.game, false).await?;
    if !game.is_counted_win() {
        return Ok(false);
    }
    let held_profile_best = tables::totals::remove_counted_win(transaction, player, game).await?;
    let held_leaderboard_best = bests::withdraw(transaction, player, game).await?;
    if !held_profile_best && !held_leaderboard_best {
        return Ok(false);
    }
    rescan(transaction, player, &game.contest.series(), SortKey::AFTER_ALL).await
}

/// Undoes [`uncount`].
pub(crate) async fn count_again(
    transaction: &mut Transaction,
    player: Id,
    game: &GameSummary,
) -> sqlx::Result<()> {
    tables::games::set_counted(transaction, game.game, true).await?;
    let game = GameSummary { counted: true, ..game.clone() };
    if !game.is_counted_win() {
        return Ok(());
    }
    offer(transaction, player, &game.contest.series(), &[game], 1).await
}

/// Keeps whichever of these wins beat the player's bests, on their profile and on the leaderboards. The totals have
/// the games already, and `newly_counted` of them did not count until now.
async fn offer(
    transaction: &mut Transaction,
    player: Id,
    series: &str,
    wins: &[GameSummary],
    newly_counted: i64,
) -> sqlx::Result<()> {
    let totals = Totals { ended: 0, won: 0, counted_wins: newly_counted, ..Totals::of(wins) };
    tables::totals::add(transaction, player, series, totals).await?;
    let is_listed = PlayerStats::read(transaction, player).await?.is_listed;
    bests::offer(transaction, player, is_listed, wins).await
}

/// Checks the newest wins before a point in the history against the player's bests. If there may be more, it
/// stores where to continue and returns true.
async fn rescan(
    transaction: &mut Transaction,
    player: Id,
    series: &str,
    before: SortKey,
) -> sqlx::Result<bool> {
    let wins = sqlx::query_as(summaries!(
        "SELECT",
        "FROM games WHERE player_id = $1 AND series = $2 AND status = 'won' AND counted = 1
         AND (ended_at, id) < ($3, $4) ORDER BY ended_at DESC, id DESC LIMIT $5"
    ));
    let wins = wins.bind(player.0).bind(series).bind(before.ended_at).bind(before.game);
    let wins: Vec<GameSummary> = wins.bind(WINS_AT_ONCE as i64).fetch_all(&mut **transaction).await?;
    offer(transaction, player, series, &wins, 0).await?;
    let next = wins.get(WINS_AT_ONCE - 1).map(GameSummary::sort_key);
    tables::rescans::set(transaction, player, series, next).await.map(|()| next.is_some())
}

pub async fn finish_rescans(store: &Store) -> sqlx::Result<()> {
    const NEXT: &str = "SELECT player_id, series, ended_at, game_id FROM rescans LIMIT 1";
    while sqlx::query(NEXT).fetch_optional(&store.readers).await?.is_some() {
        // Another replica may have got there first, so it is read again inside the transaction.
        let mut transaction = store.begin_exclusive().await?;
        let next: Option<(i64, String, i64, i64)> =
            sqlx::query_as(NEXT).fetch_optional(&mut *transaction).await?;
        if let Some((player, series, ended_at, game)) = next {
            rescan(&mut transaction, Id(player), &series, SortKey { ended_at, game }).await?;
        }
        transaction.commit().await?;
    }
    Ok(())
}
