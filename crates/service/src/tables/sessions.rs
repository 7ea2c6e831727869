//! Writes `sessions`, which holds the hash of each cookie's token.

use sqlx::AnyConnection;

use crate::store::{Id, Store, run};

pub async fn insert(
    connection: &mut AnyConnection,
    player: Id,
    token_hash: &str,
    expires_at: i64,
) -> sqlx::Result<()> {
    let insert = sqlx::query("INSERT INTO sessions (token_hash, player_id, expires_at) VALUES ($1, $2, $3)");
    insert.bind(token_hash).bind(player.0).bind(expires_at).execute(connection).await.map(drop)
}

pub async fn set_expiry(store: &Store, token_hash: &str, expires_at: i64) -> sqlx::Result<()> {
    let update = sqlx::query("UPDATE sessions SET expires_at = $2 WHERE token_hash = $1");
    update.bind(token_hash).bind(expires_at).execute(store.writer()?).await.map(drop)
}

pub async fn delete(store: &Store, token_hash: &str) -> sqlx::Result<()> {
    let delete = sqlx::query("DELETE FROM sessions WHERE token_hash = $1");
    delete.bind(token_hash).execute(store.writer()?).await.map(drop)
}

pub async fn delete_expired(store: &Store, now: i64) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM sessions WHERE expires_at < $1")
        .bind(now)
        .execute(store.writer()?)
        .await
        .map(drop)
}

pub async fn delete_all_of(connection: &mut AnyConnection, player: Id) -> sqlx::Result<()> {
    run(connection, "DELETE FROM sessions WHERE player_id = $1", &[player.0]).await.map(drop)
}

pub async fn delete_others_of(
    connection: &mut AnyConnection,
    player: Id,
    kept_token_hash: &str,
) -> sqlx::Result<()> {
    let delete = sqlx::query("DELETE FROM sessions WHERE player_id = $1 AND token_hash <> $2");
    delete.bind(player.0).bind(kept_token_hash).execute(connection).await.map(drop)
}

/// It says whether the player is still a guest, and had a session.
pub async fn delete_all_of_guest(connection: &mut AnyConnection, guest: Id) -> sqlx::Result<bool> {
    let delete = "DELETE FROM sessions WHERE player_id = $1
        AND EXISTS (SELECT 1 FROM players WHERE id = $1 AND name IS NULL)";
    Ok(run(connection, delete, &[guest.0]).await? > 0)
}

pub async fn delete_all_of_admins(connection: &mut AnyConnection) -> sqlx::Result<()> {
    let delete = "DELETE FROM sessions WHERE player_id IN (SELECT id FROM players WHERE admin = 1)";
    run(connection, delete, &[]).await.map(drop)
}
