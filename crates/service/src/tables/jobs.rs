//! Writes `errands`, the background jobs that are still to be finished. A player has at most one.

use sqlx::{AnyConnection, FromRow, Row, any::AnyRow};

use crate::store::{Id, run};

#[derive(Clone, Copy)]
pub enum BackgroundJob {
    /// Puts the player's bests on the leaderboards or takes them off, as the player's visibility now has it.
    UpdateLeaderboards,
    /// Gives a guest's games to this account, and then deletes the guest.
    MoveGamesTo(Id),
    DeletePlayer,
}

impl FromRow<'_, AnyRow> for BackgroundJob {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(match (row.try_get::<String, _>("kind")?.as_str(), row.try_get("heir_id")?) {
            ("move", Some(account)) => Self::MoveGamesTo(Id(account)),
            ("delete", _) => Self::DeletePlayer,
            _ => Self::UpdateLeaderboards,
        })
    }
}

/// It takes the place of any job that the player had.
pub async fn set(connection: &mut AnyConnection, player: Id, job: BackgroundJob) -> sqlx::Result<()> {
    let (kind, account) = match job {
        BackgroundJob::UpdateLeaderboards => ("list", None),
        BackgroundJob::MoveGamesTo(account) => ("move", Some(account.0)),
        BackgroundJob::DeletePlayer => ("delete", None),
    };
    let upsert = sqlx::query(
        "INSERT INTO errands (player_id, kind, heir_id) VALUES ($1, $2, $3)
         ON CONFLICT (player_id) DO UPDATE SET kind = $2, heir_id = $3",
    );
    upsert.bind(player.0).bind(kind).bind(account).execute(connection).await.map(drop)
}

/// The guests whose games were being moved to this account are to be deleted instead.
pub async fn delete_guests_moving_to(connection: &mut AnyConnection, account: Id) -> sqlx::Result<()> {
    let update = "UPDATE errands SET kind = 'delete', heir_id = NULL WHERE heir_id = $1";
    run(connection, update, &[account.0]).await.map(drop)
}

pub async fn delete(connection: &mut AnyConnection, player: Id) -> sqlx::Result<()> {
    run(connection, "DELETE FROM errands WHERE player_id = $1", &[player.0]).await.map(drop)
}
