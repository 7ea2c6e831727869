//! Reads an account's log: a cursor in, the items after it out, at a cost that does not grow with the log.

use minesweeper_protocol::sync::{BATCH_BYTES, BATCH_ITEMS, Cursor, Item};
use sqlx::{AnyConnection, Row, any::AnyRow};

use crate::{
    error::{Error, Result},
    store::{Id, Store, Transaction},
    tables::{self, sync::Log},
};

/// None for an account that has neither been asked nor erased anything.
pub async fn read(connection: &mut AnyConnection, player: Id) -> sqlx::Result<Option<Log>> {
    sqlx::query_as("SELECT * FROM sync_logs WHERE player_id = $1")
        .bind(player.0)
        .fetch_optional(connection)
        .await
}

pub async fn current(store: &Store, player: Id) -> sqlx::Result<Option<Log>> {
    read(&mut *store.readers.acquire().await?, player).await
}

/// Begins a change to a log. Only one runs at a time, across replicas too, so positions are committed in their order.
pub async fn lock(store: &Store, player: Id) -> Result<(Transaction, Option<Log>)> {
    let mut transaction = store.begin().await?;
    if !tables::players::lock_account(&mut transaction, player).await? {
        return Err(Error::SignedOut);
    }
    let log = read(&mut transaction, player).await?;
    Ok((transaction, log))
}

pub fn cursor(log: &Log, read_to: i64) -> Cursor {
    Cursor {
        erased_at: log.erased_at as u64,
        read_to: read_to as u64,
        head: log.head as u64,
        tag: log.tag as u32,
    }
}

/// Whether the log has had all that the cursor's device was told of, and has not been cleared since.
pub async fn knows(store: &Store, player: Id, log: &Log, cursor: &Cursor) -> sqlx::Result<bool> {
    let (head, tag) = (cursor.head as i64, i64::from(cursor.tag));
    if cursor.erased_at != log.erased_at as u64 || cursor.read_to > cursor.head || head < log.cleared_to {
        return Ok(false);
    } else if (head, tag) == (log.head, log.tag) {
        return Ok(true);
    }
    let query = sqlx::query("SELECT 1 FROM sync_heads WHERE player_id = $1 AND head = $2 AND tag = $3");
    Ok(query.bind(player.0).bind(head).bind(tag).fetch_optional(&store.readers).await?.is_some())
}

fn item(row: &AnyRow) -> sqlx::Result<Item> {
    Ok(Item {
        key: row.try_get("item_key")?,
        rank: row.try_get("item_rank")?,
        content: row.try_get("content")?,
        extra: row.try_get("extra")?,
    })
}

/// One batch of the items after a position, and the position that it reaches. An item that is replaced meanwhile moves
/// past the head, where the next read finds it.
pub async fn page(store: &Store, player: Id, log: &Log, after: i64) -> sqlx::Result<(Vec<Item>, i64)> {
    let after = after.max(log.cleared_to);
    if after >= log.head {
        return Ok((Vec::new(), log.head));
    }
    // The sizes come first, so that only the texts that fit are read.
    let sizes = sqlx::query_as(
        "SELECT log_position, bytes + extra_bytes FROM sync_items
         WHERE player_id = $1 AND log_position > $2 AND log_position <= $3 ORDER BY log_position LIMIT $4",
    );
    let sizes = sizes.bind(player.0).bind(after).bind(log.head).bind(BATCH_ITEMS as i64);
    let sizes: Vec<(i64, i64)> = sizes.fetch_all(&store.readers).await?;
    let mut bytes = 0;
    let last = (1..).zip(sizes).find(|&(count, (_, size))| {
        bytes += size as usize;
        count == BATCH_ITEMS || bytes >= BATCH_BYTES
    });
    let reached = last.map_or(log.head, |(_, (position, _))| position);
    let query = sqlx::query(
        "SELECT item_key, item_rank, content, extra FROM sync_items
         WHERE player_id = $1 AND log_position > $2 AND log_position <= $3 ORDER BY log_position",
    );
    let rows = query.bind(player.0).bind(after).bind(reached).fetch_all(&store.readers).await?;
    Ok((rows.iter().map(item).collect::<sqlx::Result<_>>()?, reached))
}
