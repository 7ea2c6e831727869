//! Writes a device's items to a locked log, within the account's quota: items in, the keys of those that are settled out.
//!
//! Half of the quota is for the extras, of which the oldest make room. The other half is for all else, which never does.

use minesweeper_protocol::sync::{Item, MOST_REPLAYS};

use crate::{
    store::{Id, Transaction},
    tables::{self, sync::Log},
};

/// A device whose cursor is further behind than this many positions reads the log again.
const REMEMBERED_POSITIONS: i64 = 20_000;

pub struct Written {
    pub settled: Vec<String>,
    pub is_full: bool,
}

/// The caller commits. `log` is brought up to date.
pub async fn write(
    transaction: &mut Transaction,
    player: Id,
    log: &mut Log,
    items: Vec<Item>,
    quota_bytes: u64,
) -> sqlx::Result<Written> {
    let (old_head, half_quota) = (log.head, (quota_bytes / 2) as i64);
    let mut written = Written { settled: Vec::new(), is_full: false };
    for item in items {
        if keep_better(transaction, player, log, &item, half_quota).await? {
            written.settled.push(item.key);
        } else {
            written.is_full = true;
        }
    }
    if log.head > old_head {
        while (log.extras > MOST_REPLAYS.into() || log.extra_bytes > half_quota)
            && drop_oldest_extra(transaction, player, log).await?
        {}
        store_head(transaction, player, log).await?;
    }
    Ok(written)
}

/// Stores a log whose head has moved, under a new tag.
pub async fn store_head(transaction: &mut Transaction, player: Id, log: &mut Log) -> sqlx::Result<()> {
    log.tag = rand::random::<u32>().into();
    let oldest = (log.head - REMEMBERED_POSITIONS).max(log.cleared_to);
    tables::sync::add_head(transaction, player, log, oldest).await?;
    tables::sync::set_log(transaction, player, log).await
}

/// Stores an item unless the log has as good a copy. Gives false if there is no room.
async fn keep_better(
    transaction: &mut Transaction,
    player: Id,
    log: &mut Log,
    item: &Item,
    most_bytes: i64,
) -> sqlx::Result<bool> {
    let old = sqlx::query_as(
        "SELECT item_rank, log_position, bytes, extra_bytes FROM sync_items WHERE player_id = $1 AND item_key = $2",
    );
    let old: Option<(String, i64, i64, i64)> =
        old.bind(player.0).bind(&item.key).fetch_optional(&mut **transaction).await?;
    let (rank, _, bytes, extra_bytes) =
        old.filter(|&(_, position, ..)| position > log.cleared_to).unwrap_or_default();
    // Ranks are compared here, since PostgreSQL would sort them by its locale.
    if item.rank <= rank {
        return Ok(true);
    }
    let growth = item.plain_bytes() as i64 - bytes;
    if growth > 0 && log.bytes + growth > most_bytes {
        return Ok(false);
    }
    log.head += 1;
    log.bytes += growth;
    log.extras += i64::from(item.extra_bytes() > 0) - i64::from(extra_bytes > 0);
    log.extra_bytes += item.extra_bytes() as i64 - extra_bytes;
    tables::sync::put_item(transaction, player, log.head, item).await.map(|()| true)
}

/// Says whether there was one.
async fn drop_oldest_extra(transaction: &mut Transaction, player: Id, log: &mut Log) -> sqlx::Result<bool> {
    let oldest = sqlx::query_as(
        "SELECT log_position, extra_bytes FROM sync_items
         WHERE player_id = $1 AND extra_bytes > 0 AND log_position > $2 ORDER BY log_position LIMIT 1",
    );
    let oldest: Option<(i64, i64)> =
        oldest.bind(player.0).bind(log.cleared_to).fetch_optional(&mut **transaction).await?;
    let Some((position, bytes)) = oldest else { return Ok(false) };
    log.extras -= 1;
    log.extra_bytes -= bytes;
    tables::sync::drop_extra(transaction, player, position).await.map(|()| true)
}
