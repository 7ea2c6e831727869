//! Empties an account's log. Its items are dead at once, and are then swept away a step at a time, so that a long
//! history holds up nobody's moves.

use super::{log, writing};
use crate::{
    store::{Id, Store, Transaction},
    tables::{self, sync::Log},
};

pub const ITEMS_AT_ONCE: usize = 500;

/// Empties a locked log, with one step of the sweep, and commits. The head moves on, so no earlier cursor is good.
pub async fn commit_cleared(
    store: &Store,
    mut transaction: Transaction,
    player: Id,
    log: Log,
) -> sqlx::Result<Log> {
    let head = log.head + 1;
    let is_swept = tables::sync::delete_some_items(&mut transaction, player, head, ITEMS_AT_ONCE).await?;
    let mut log = Log { head, cleared_to: head, is_swept, bytes: 0, extras: 0, extra_bytes: 0, ..log };
    writing::store_head(&mut transaction, player, &mut log).await?;
    transaction.commit().await?;
    if !is_swept {
        store.jobs_waiting.notify_one();
    }
    Ok(log)
}

pub async fn finish_sweeps(store: &Store) -> sqlx::Result<()> {
    let next = || sqlx::query_scalar("SELECT player_id FROM sync_logs WHERE is_swept = 0 LIMIT 1");
    while let Some(player) = next().fetch_optional(&store.readers).await?.map(Id) {
        let mut transaction = store.begin().await?;
        tables::players::lock(&mut transaction, player).await?;
        if let Some(log) = log::read(&mut transaction, player).await?
            && tables::sync::delete_some_items(&mut transaction, player, log.cleared_to, ITEMS_AT_ONCE)
                .await?
        {
            tables::sync::set_log(&mut transaction, player, &Log { is_swept: true, ..log }).await?;
        }
        transaction.commit().await?;
    }
    Ok(())
}
