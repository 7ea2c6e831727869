//! Writes `sync_logs`, `sync_items` and `sync_heads`: what an account's devices share.

use minesweeper_protocol::sync::Item;
use sqlx::{AnyConnection, FromRow, Row, any::AnyRow};

use crate::store::{Id, run};

/// A row of `sync_logs`. The migration says what each column is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Log {
    pub is_on: bool,
    pub is_declined: bool,
    pub erased_at: i64,
    pub head: i64,
    pub tag: i64,
    pub cleared_to: i64,
    pub is_swept: bool,
    pub bytes: i64,
    pub extras: i64,
    pub extra_bytes: i64,
}

impl FromRow<'_, AnyRow> for Log {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let number = |column| row.try_get::<i64, _>(column);
        Ok(Self {
            is_on: number("is_on")? != 0,
            is_declined: number("is_declined")? != 0,
            erased_at: number("erased_at")?,
            head: number("head")?,
            tag: number("tag")?,
            cleared_to: number("cleared_to")?,
            is_swept: number("is_swept")? != 0,
            bytes: number("bytes")?,
            extras: number("extras")?,
            extra_bytes: number("extra_bytes")?,
        })
    }
}

pub async fn set_log(connection: &mut AnyConnection, player: Id, log: &Log) -> sqlx::Result<()> {
    let upsert = "INSERT INTO sync_logs
        (player_id, is_on, erased_at, head, tag, cleared_to, is_swept, bytes, extras, extra_bytes, is_declined)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
        ON CONFLICT (player_id) DO UPDATE SET is_on = $2, erased_at = $3, head = $4, tag = $5, cleared_to = $6,
        is_swept = $7, bytes = $8, extras = $9, extra_bytes = $10, is_declined = $11";
    let &Log { is_on, is_declined, erased_at, head, tag, cleared_to, is_swept, bytes, extras, extra_bytes } =
        log;
    let values = [
        player.0,
        is_on.into(),
        erased_at,
        head,
        tag,
        cleared_to,
        is_swept.into(),
        bytes,
        extras,
        extra_bytes,
        is_declined.into(),
    ];
    run(connection, upsert, &values).await.map(drop)
}

pub async fn put_item(
    connection: &mut AnyConnection,
    player: Id,
    position: i64,
    item: &Item,
) -> sqlx::Result<()> {
    let upsert = sqlx::query(
        "INSERT INTO sync_items (player_id, item_key, item_rank, log_position, bytes, extra_bytes, content, extra)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
         ON CONFLICT (player_id, item_key) DO UPDATE
         SET item_rank = $3, log_position = $4, bytes = $5, extra_bytes = $6, content = $7, extra = $8",
    );
    let upsert = upsert.bind(player.0).bind(&item.key).bind(&item.rank).bind(position);
    let upsert = upsert.bind(item.plain_bytes() as i64).bind(item.extra_bytes() as i64);
    upsert.bind(&item.content).bind(item.extra.as_deref()).execute(connection).await.map(drop)
}

pub async fn drop_extra(connection: &mut AnyConnection, player: Id, position: i64) -> sqlx::Result<()> {
    let update =
        "UPDATE sync_items SET extra = NULL, extra_bytes = 0 WHERE player_id = $1 AND log_position = $2";
    run(connection, update, &[player.0, position]).await.map(drop)
}

/// Deletes some of the items up to a position, and says whether none is left.
pub async fn delete_some_items(
    connection: &mut AnyConnection,
    player: Id,
    up_to: i64,
    most: usize,
) -> sqlx::Result<bool> {
    let delete = "DELETE FROM sync_items WHERE player_id = $1 AND log_position IN (
        SELECT log_position FROM sync_items WHERE player_id = $1 AND log_position <= $2 ORDER BY log_position LIMIT $3)";
    Ok(run(connection, delete, &[player.0, up_to, most as i64]).await? < most as u64)
}

/// Notes the log's head, and forgets those before `oldest`.
pub async fn add_head(
    connection: &mut AnyConnection,
    player: Id,
    log: &Log,
    oldest: i64,
) -> sqlx::Result<()> {
    run(connection, "DELETE FROM sync_heads WHERE player_id = $1 AND head < $2", &[player.0, oldest]).await?;
    let insert = "INSERT INTO sync_heads (player_id, head, tag) VALUES ($1, $2, $3)";
    run(connection, insert, &[player.0, log.head, log.tag]).await.map(drop)
}
