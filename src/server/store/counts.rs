//! Running counts of the whole site, so that reading one costs the same however large it grows.

use super::{database::Store, sql::Transaction};

#[derive(Clone, Copy)]
pub enum Count {
    /// Guests and accounts.
    Players,
    Accounts,
    /// Those that have ended.
    Games,
    /// Of who is in a room and of its rounds, in all races ever.
    RaceChanges,
    /// Players who were deleted since SQLite's file was last wiped.
    UnwipedDeletions,
}

impl Count {
    fn name(self) -> &'static str {
        match self {
            Self::Players => "players",
            Self::Accounts => "accounts",
            Self::Games => "games",
            Self::RaceChanges => "race changes",
            Self::UnwipedDeletions => "unwiped deletions",
        }
    }

    pub async fn add(self, transaction: &mut Transaction, change: i64) -> sqlx::Result<()> {
        let update = sqlx::query("UPDATE counts SET amount = amount + $2 WHERE name = $1");
        update.bind(self.name()).bind(change).execute(&mut **transaction).await.map(drop)
    }

    /// It stops at zero, since two processes may subtract for the same work.
    pub async fn subtract_up_to(self, transaction: &mut Transaction, most: i64) -> sqlx::Result<()> {
        let update = sqlx::query(
            "UPDATE counts SET amount = CASE WHEN amount > $2 THEN amount - $2 ELSE 0 END WHERE name = $1",
        );
        update.bind(self.name()).bind(most).execute(&mut **transaction).await.map(drop)
    }
}

impl Store {
    pub async fn count(&self, count: Count) -> sqlx::Result<i64> {
        let query = sqlx::query_scalar("SELECT amount FROM counts WHERE name = $1");
        query.bind(count.name()).fetch_one(&self.readers).await
    }

    pub async fn size_in_bytes(&self) -> sqlx::Result<i64> {
        let sql = if self.is_sqlite() {
            "SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()"
        } else {
            "SELECT pg_database_size(current_database())"
        };
        sqlx::query_scalar(sql).fetch_one(&self.readers).await
    }
}
