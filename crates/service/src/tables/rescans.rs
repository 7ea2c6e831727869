//! Writes `rescans`, the searches for a player's next best that are still to be finished.

use sqlx::AnyConnection;

use crate::{games::summary::SortKey, store::Id};

/// Stores the game before which a search is to continue. `None` marks the search as done.
pub async fn set(
    connection: &mut AnyConnection,
    player: Id,
    series: &str,
    before: Option<SortKey>,
) -> sqlx::Result<()> {
    let delete = sqlx::query("DELETE FROM rescans WHERE player_id = $1 AND series = $2");
    delete.bind(player.0).bind(series).execute(&mut *connection).await?;
    let Some(SortKey { ended_at, game }) = before else { return Ok(()) };
    let insert =
        sqlx::query("INSERT INTO rescans (player_id, series, ended_at, game_id) VALUES ($1, $2, $3, $4)");
    insert.bind(player.0).bind(series).bind(ended_at).bind(game).execute(connection).await.map(drop)
}
