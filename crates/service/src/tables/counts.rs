//! Writes `counts`: running counts of the whole site, so that reading one costs the same however large it grows.

use sqlx::AnyConnection;

#[derive(Clone, Copy)]
pub enum Count {
    /// Guests and accounts.
    Players,
    Accounts,
    /// Those that have ended.
    Games,
    /// Changes to a room's players and rounds, over all races ever.
    RaceChanges,
    /// Players who were deleted since SQLite's file was last wiped.
    UnwipedDeletions,
}

impl Count {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Players => "players",
            Self::Accounts => "accounts",
            Self::Games => "games",
            Self::RaceChanges => "race changes",
            Self::UnwipedDeletions => "unwiped deletions",
        }
    }

    pub(crate) async fn add(self, connection: &mut AnyConnection, change: i64) -> sqlx::Result<()> {
        let update = sqlx::query("UPDATE counts SET amount = amount + $2 WHERE name = $1");
        update.bind(self.name()).bind(change).execute(connection).await.map(drop)
    }

    /// It stops at zero, since two processes may subtract for the same work.
    pub(crate) async fn subtract_up_to(self, connection: &mut AnyConnection, most: i64) -> sqlx::Result<()> {
        let update = sqlx::query(
            "UPDATE counts SET amount = CASE WHEN amount > $2 THEN amount - $2 ELSE 0 END WHERE name = $1",
        );
        update.bind(self.name()).bind(most).execute(connection).await.map(drop)
    }
}
