//! Writes `players`. A guest is a player with no name.

use sqlx::{AnyConnection, AssertSqlSafe};

use super::counts::Count;
use crate::{
    accounts::player::{AccountFlag, Player},
    calendar::now_ms,
    store::{Id, run},
};

pub async fn insert_guest(connection: &mut AnyConnection) -> sqlx::Result<Id> {
    let id = Id::random();
    run(connection, "INSERT INTO players (id, seen_at) VALUES ($1, $2)", &[id.0, now_ms()]).await?;
    Count::Players.add(connection, 1).await.map(|()| id)
}

/// A `guest` becomes the account, so none of their games has to move.
pub async fn insert_account(
    connection: &mut AnyConnection,
    (name, name_key): (&str, &str),
    password_hash: &str,
    guest: Option<Id>,
) -> sqlx::Result<Id> {
    let id = guest.unwrap_or_else(Id::random);
    sqlx::query(
        "INSERT INTO players (id, name, name_key, password_hash, seen_at, joined_at) VALUES ($1, $2, $3, $4, $5, $5)
         ON CONFLICT (id) DO UPDATE SET name = $2, name_key = $3, password_hash = $4, seen_at = $5, joined_at = $5",
    )
    .bind(id.0).bind(name).bind(name_key).bind(password_hash).bind(now_ms()).execute(&mut *connection).await?;
    Count::Players.add(connection, guest.is_none().into()).await?;
    Count::Accounts.add(connection, 1).await.map(|()| id)
}

/// Stores a password's hash if the account still has the one that was checked, and locks the account.
/// Checking takes long enough for the owner to change a stolen password meanwhile.
pub async fn swap_password(
    connection: &mut AnyConnection,
    account: &Player,
    hash: Option<&str>,
) -> sqlx::Result<bool> {
    let update = sqlx::query("UPDATE players SET password_hash = $3 WHERE id = $1 AND password_hash = $2");
    let update = update.bind(account.id.0).bind(account.password_hash.as_deref()).bind(hash);
    Ok(update.execute(connection).await?.rows_affected() == 1)
}

/// Replaces the hash of an account's recovery code, if the account still has this password.
pub async fn set_recovery_hash(
    connection: &mut AnyConnection,
    account: Id,
    password_hash: &str,
    recovery_hash: Option<&str>,
) -> sqlx::Result<bool> {
    let update = sqlx::query("UPDATE players SET recovery_hash = $3 WHERE id = $1 AND password_hash = $2");
    let update = update.bind(account.0).bind(password_hash).bind(recovery_hash);
    Ok(update.execute(connection).await?.rows_affected() == 1)
}

/// Sets the password and the next code in the statement that tests the old code, so only one request can use it. It
/// says whether this one did. A banned account cannot.
pub async fn spend_recovery_code(
    connection: &mut AnyConnection,
    account: Id,
    spent_hash: &str,
    (password_hash, recovery_hash): (&str, &str),
) -> sqlx::Result<bool> {
    let update = sqlx::query(
        "UPDATE players SET password_hash = $3, recovery_hash = $4 WHERE id = $1 AND recovery_hash = $2 AND banned = 0",
    );
    let update = update.bind(account.0).bind(spent_hash).bind(password_hash).bind(recovery_hash);
    Ok(update.execute(connection).await?.rows_affected() == 1)
}

/// It says whether the name changed.
pub async fn rename(
    connection: &mut AnyConnection,
    account: Id,
    (name, name_key): (&str, &str),
) -> sqlx::Result<bool> {
    let update = sqlx::query("UPDATE players SET name = $2, name_key = $3 WHERE id = $1 AND name <> $2");
    Ok(update.bind(account.0).bind(name).bind(name_key).execute(connection).await?.rows_affected() > 0)
}

/// It says whether there is such an account.
pub async fn set_hidden(connection: &mut AnyConnection, account: Id, hidden: bool) -> sqlx::Result<bool> {
    let update = "UPDATE players SET hidden = $2 WHERE id = $1 AND name IS NOT NULL";
    Ok(run(connection, update, &[account.0, hidden.into()]).await? > 0)
}

/// It says whether the flag changed.
pub async fn set_flag(
    connection: &mut AnyConnection,
    account: Id,
    flag: AccountFlag,
    is_on: bool,
) -> sqlx::Result<bool> {
    let column = match flag {
        AccountFlag::Admin => "admin",
        AccountFlag::Banned => "banned",
        AccountFlag::HiddenByAdmin => "concealed",
    };
    let sql =
        format!("UPDATE players SET {column} = $2 WHERE id = $1 AND name IS NOT NULL AND {column} <> $2");
    let update = sqlx::query(AssertSqlSafe(sql)).bind(account.0).bind(i64::from(is_on));
    Ok(update.execute(connection).await?.rows_affected() > 0)
}

/// The current run of wins.
pub async fn set_streak(connection: &mut AnyConnection, player: Id, streak: i64) -> sqlx::Result<()> {
    run(connection, "UPDATE players SET streak = $2 WHERE id = $1", &[player.0, streak]).await.map(drop)
}

/// Locks the player's row until the transaction ends.
pub async fn lock(connection: &mut AnyConnection, player: Id) -> sqlx::Result<()> {
    run(connection, "UPDATE players SET seen_at = seen_at WHERE id = $1", &[player.0]).await.map(drop)
}

/// As [`lock`], but it gives false for a guest, and for an account that has been deleted.
pub async fn lock_account(connection: &mut AnyConnection, account: Id) -> sqlx::Result<bool> {
    let update = "UPDATE players SET seen_at = seen_at WHERE id = $1 AND name IS NOT NULL";
    Ok(run(connection, update, &[account.0]).await? > 0)
}

/// Puts off a guest's expiry. It also locks the row.
pub async fn set_seen(connection: &mut AnyConnection, player: Id) -> sqlx::Result<()> {
    run(connection, "UPDATE players SET seen_at = $2 WHERE id = $1", &[player.0, now_ms()]).await.map(drop)
}

/// As [`set_seen`], but it gives false for a player who is banned, deleted or being deleted.
pub async fn set_seen_if_active(connection: &mut AnyConnection, player: Id) -> sqlx::Result<bool> {
    let update = "UPDATE players SET seen_at = $2 WHERE id = $1 AND banned = 0
        AND NOT EXISTS (SELECT 1 FROM errands WHERE player_id = $1 AND kind = 'delete')";
    Ok(run(connection, update, &[player.0, now_ms()]).await? > 0)
}

/// Takes away an account's name, password and recovery code, as the first step of deleting it.
pub async fn remove_name(connection: &mut AnyConnection, account: Id) -> sqlx::Result<()> {
    let update = "UPDATE players SET name = NULL, name_key = NULL, password_hash = NULL, recovery_hash = NULL
        WHERE id = $1 AND name IS NOT NULL";
    let accounts = run(connection, update, &[account.0]).await?;
    Count::Accounts.add(connection, -(accounts as i64)).await
}

pub async fn delete(connection: &mut AnyConnection, player: Id) -> sqlx::Result<()> {
    let players = run(connection, "DELETE FROM players WHERE id = $1", &[player.0]).await?;
    Count::Players.add(connection, -(players as i64)).await
}
