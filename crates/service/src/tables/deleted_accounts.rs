//! Writes `deleted_accounts`, by which a device learns that it must erase its copy of one.

use sqlx::AnyConnection;

use crate::store::{Id, run};

/// It does nothing for a guest, so call it before the name is taken away.
pub async fn insert(connection: &mut AnyConnection, player: Id) -> sqlx::Result<()> {
    let insert =
        "INSERT INTO deleted_accounts (id) SELECT id FROM players WHERE id = $1 AND name IS NOT NULL";
    run(connection, insert, &[player.0]).await.map(drop)
}
