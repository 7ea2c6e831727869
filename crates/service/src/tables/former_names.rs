//! Writes `former_names`, the names that accounts had before they were renamed. Nobody else can take one.

use sqlx::AnyConnection;

use crate::store::{Id, run};

pub async fn keep_current_name(connection: &mut AnyConnection, account: Id) -> sqlx::Result<()> {
    let insert = "INSERT INTO former_names (name_key, player_id)
        SELECT name_key, id FROM players WHERE id = $1 AND name IS NOT NULL ON CONFLICT DO NOTHING";
    run(connection, insert, &[account.0]).await.map(drop)
}

pub async fn delete_all_of(connection: &mut AnyConnection, account: Id) -> sqlx::Result<()> {
    run(connection, "DELETE FROM former_names WHERE player_id = $1", &[account.0]).await.map(drop)
}
