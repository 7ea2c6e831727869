//! Writes `suspects`, the wins that look machine-made and wait for a person to judge them.

use sqlx::AnyConnection;

use crate::{
    games::suspicion::Suspicion,
    store::{Id, run},
};

/// A win that sets no score needs no judging.
pub async fn insert_if_counted(
    connection: &mut AnyConnection,
    game: Id,
    suspicion: Suspicion,
    won_at: i64,
) -> sqlx::Result<()> {
    let insert = sqlx::query(
        "INSERT INTO suspects (game_id, sign, won_at) SELECT id, $2, $3 FROM games WHERE id = $1 AND counted = 1",
    );
    insert.bind(game.0).bind(suspicion.name()).bind(won_at).execute(connection).await.map(drop)
}

pub async fn set_suspicion(
    connection: &mut AnyConnection,
    game: Id,
    suspicion: Suspicion,
) -> sqlx::Result<()> {
    let update = sqlx::query("UPDATE suspects SET sign = $2 WHERE game_id = $1");
    update.bind(game.0).bind(suspicion.name()).execute(connection).await.map(drop)
}

/// It says whether the game was among them.
pub async fn delete(connection: &mut AnyConnection, game: Id) -> sqlx::Result<bool> {
    Ok(run(connection, "DELETE FROM suspects WHERE game_id = $1", &[game.0]).await? > 0)
}
