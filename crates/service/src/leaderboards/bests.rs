//! Keeps each player's best game on each leaderboard: wins in, changed bests out.

use std::collections::BTreeMap;

use super::keys::{scores, week_prefix};
use crate::{
    games::summary::GameSummary,
    store::{Id, Store, Transaction},
    tables,
};

/// Keeps whichever of these games beat the player's bests. `is_listed` is whether the player is public.
pub async fn offer(
    transaction: &mut Transaction,
    player: Id,
    is_listed: bool,
    games: &[GameSummary],
) -> sqlx::Result<()> {
    let mut bests = BTreeMap::new();
    for game in games {
        for (key, score) in scores(game) {
            let best = bests.entry(key).or_insert((score, game.game));
            *best = (score, game.game).min(*best);
        }
    }
    for (key, best) in bests {
        tables::bests::keep_if_better(transaction, player, is_listed, &key, best).await?;
    }
    Ok(())
}

/// Takes away whichever of the player's bests this game set, and says whether there were any.
pub async fn withdraw(transaction: &mut Transaction, player: Id, game: &GameSummary) -> sqlx::Result<bool> {
    let mut held_any = false;
    for (key, _) in scores(game) {
        held_any |= tables::bests::delete_if_set_by(transaction, player, &key, game.game).await?;
    }
    Ok(held_any)
}

/// Drops one leaderboard at a time, so that moves are not held up.
pub async fn drop_past_weeks(store: &Store, now: i64) -> sqlx::Result<()> {
    loop {
        let past = sqlx::query_scalar(
            "SELECT ladder FROM bests WHERE listed IN (0, 1) AND ladder > 'week' AND ladder < $1 LIMIT 1",
        );
        let past: Option<String> = past.bind(week_prefix(now)).fetch_optional(&store.readers).await?;
        let Some(key) = past else { return Ok(()) };
        let mut transaction = store.begin_exclusive().await?;
        tables::bests::delete_leaderboard(&mut transaction, &key).await?;
        transaction.commit().await?;
    }
}
