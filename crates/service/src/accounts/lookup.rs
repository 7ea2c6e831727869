//! Finds players: an id or a name's key in, the player out.

use sqlx::AnyConnection;

use super::player::{Player, players};
use crate::store::{Id, Store, Transaction};

/// The account that has this name, or had it before it was renamed.
pub(crate) async fn holder_of_name(
    transaction: &mut Transaction,
    name_key: &str,
) -> sqlx::Result<Option<Id>> {
    let query = sqlx::query_scalar(
        "SELECT id FROM players WHERE name_key = $1 UNION ALL SELECT player_id FROM former_names WHERE name_key = $1",
    );
    Ok(query.bind(name_key).fetch_optional(&mut **transaction).await?.map(Id))
}

pub(crate) async fn read_player(connection: &mut AnyConnection, id: Id) -> sqlx::Result<Option<Player>> {
    sqlx::query_as(players!("FROM players WHERE id = $1")).bind(id.0).fetch_optional(connection).await
}

pub async fn by_name(store: &Store, name_key: &str) -> sqlx::Result<Option<Player>> {
    sqlx::query_as(players!("FROM players WHERE name_key = $1"))
        .bind(name_key)
        .fetch_optional(&store.readers)
        .await
}

/// As [`by_name`], or else the account that had this name before it was renamed.
pub async fn by_any_name(store: &Store, name_key: &str) -> sqlx::Result<Option<Player>> {
    let query = sqlx::query_as(players!(
        "FROM players WHERE id IN (
             SELECT id FROM players WHERE name_key = $1 UNION SELECT player_id FROM former_names WHERE name_key = $1)"
    ));
    query.bind(name_key).fetch_optional(&store.readers).await
}

/// Returns name keys, which are in lower case. If an account has been given an old name back, that one is included.
pub async fn former_names(store: &Store, player: Id) -> sqlx::Result<Vec<String>> {
    let query =
        sqlx::query_scalar("SELECT name_key FROM former_names WHERE player_id = $1 ORDER BY name_key");
    query.bind(player.0).fetch_all(&store.readers).await
}

pub async fn by_id(store: &Store, id: Id) -> sqlx::Result<Option<Player>> {
    read_player(&mut *store.readers.acquire().await?, id).await
}

pub async fn all_accounts(store: &Store) -> sqlx::Result<Vec<Player>> {
    sqlx::query_as(players!("FROM players WHERE name IS NOT NULL ORDER BY name_key"))
        .fetch_all(&store.readers)
        .await
}

/// The hash of an account's recovery code, if it has one.
pub(crate) async fn recovery_hash(store: &Store, account: Id) -> sqlx::Result<Option<String>> {
    let query =
        sqlx::query_scalar("SELECT recovery_hash FROM players WHERE id = $1 AND recovery_hash IS NOT NULL");
    query.bind(account.0).fetch_optional(&store.readers).await
}
