//! Writes `sessions`, which holds the hash of each cookie's token, and the names of its browser and system.

use std::ops::Range;

use sqlx::AnyConnection;

use crate::{
    accounts::user_agent::UserAgent,
    store::{Id, Store, run},
};

pub async fn insert(
    connection: &mut AnyConnection,
    player: Id,
    token_hash: &str,
    agent: UserAgent,
    lifetime: Range<i64>,
) -> sqlx::Result<()> {
    let insert = sqlx::query(
        "INSERT INTO sessions (token_hash, player_id, device_id, browser_name, system_name, signed_in_at, expires_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7)",
    );
    let insert = insert.bind(token_hash).bind(player.0).bind(Id::random().0);
    let insert = insert.bind(agent.browser).bind(agent.system).bind(lifetime.start).bind(lifetime.end);
    insert.execute(connection).await.map(drop)
}

/// A name that the session has already is kept, so a stolen cookie cannot take on another look.
pub async fn renew(store: &Store, token_hash: &str, agent: UserAgent, expires_at: i64) -> sqlx::Result<()> {
    let update = sqlx::query(
        "UPDATE sessions SET expires_at = $2, browser_name = COALESCE(browser_name, $3),
         system_name = COALESCE(system_name, $4) WHERE token_hash = $1",
    );
    let update = update.bind(token_hash).bind(expires_at).bind(agent.browser).bind(agent.system);
    update.execute(store.writer()?).await.map(drop)
}

pub async fn delete(store: &Store, token_hash: &str) -> sqlx::Result<()> {
    let delete = sqlx::query("DELETE FROM sessions WHERE token_hash = $1");
    delete.bind(token_hash).execute(store.writer()?).await.map(drop)
}

pub async fn delete_device(store: &Store, player: Id, device: Id) -> sqlx::Result<()> {
    let delete = sqlx::query("DELETE FROM sessions WHERE player_id = $1 AND device_id = $2");
    delete.bind(player.0).bind(device.0).execute(store.writer()?).await.map(drop)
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
