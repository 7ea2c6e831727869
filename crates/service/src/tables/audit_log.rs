//! Writes `deeds`, the audit log of what administrators and the command line did.

use sqlx::AnyConnection;

use crate::{
    admin::audit::AuditEntry,
    store::{Id, Store, run},
};

/// Call it in the transaction of what it records, so that there is never one without the other.
pub async fn insert(connection: &mut AnyConnection, entry: AuditEntry) -> sqlx::Result<()> {
    sqlx::query(
        "INSERT INTO deeds (id, done_at, actor, deed, player_id, subject, new_name, game_id)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
    )
    .bind(entry.id.0)
    .bind(entry.done_at)
    .bind(entry.actor)
    .bind(entry.action.key())
    .bind(entry.player.0)
    .bind(entry.subject.stored())
    .bind(entry.new_name)
    .bind(entry.game.map(|game| game.0))
    .execute(connection)
    .await
    .map(drop)
}

/// Takes all of an account's names out of the log, before it is deleted.
pub async fn erase_names(connection: &mut AnyConnection, player: Id) -> sqlx::Result<()> {
    // The name under which it acted is either its name now, or one that the log shows it was renamed from.
    let as_actor = "UPDATE deeds SET actor = '' WHERE actor IN (
        SELECT name FROM players WHERE id = $1 UNION SELECT subject FROM deeds WHERE player_id = $1 AND deed = 'rename')";
    let as_subject = "UPDATE deeds SET subject = '', new_name = NULL WHERE player_id = $1";
    run(connection, as_actor, &[player.0]).await?;
    run(connection, as_subject, &[player.0]).await.map(drop)
}

pub async fn delete_before(store: &Store, at: i64) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM deeds WHERE done_at < $1").bind(at).execute(store.writer()?).await.map(drop)
}
