//! Writes `probe`, the one row by which `/readyz` finds out whether the database takes writes.

use sqlx::AnyConnection;

/// The filler is random, so that PostgreSQL cannot compress it into less than a move needs.
pub async fn rewrite(connection: &mut AnyConnection) -> sqlx::Result<()> {
    let upsert = sqlx::query(
        "INSERT INTO probe (id, filler) VALUES (0, $1) ON CONFLICT (id) DO UPDATE SET filler = $1",
    );
    upsert.bind(hex::encode(rand::random::<[u8; 4096]>())).execute(connection).await.map(drop)
}
