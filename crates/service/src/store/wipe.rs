//! Clears a SQLite file of what deleted players left in it: a store in, a file without their names out.
//!
//! `secure_delete` overwrites a row where it stands, but not in the journal, nor the copies that stayed behind
//! when the row moved between pages. So the tables that hold names are written anew, and the journal emptied.

use sqlx::{AssertSqlSafe, Connection};

use super::{database::Store, location::Location, sqlite};
use crate::tables::counts::Count;

const TABLES_WITH_NAMES: [&str; 5] = ["players", "former_names", "seats", "former_seats", "deeds"];

/// It does nothing unless a player was deleted since the last time. Writes wait for it, for a time that
/// grows with the players.
pub async fn wipe_deleted(store: &Store) -> anyhow::Result<()> {
    let Location::Sqlite(file) = &store.location else { return Ok(()) };
    let deletions = store.count(Count::UnwipedDeletions).await?;
    if deletions == 0 {
        return Ok(());
    }
    let writer = store.writer()?.acquire().await?;
    // With foreign keys on, emptying `players` would take the games along. So this is not the writer's
    // connection, which a cancelled wipe would leave without them.
    let mut connection = sqlite::open(file).await?;
    sqlx::raw_sql("PRAGMA foreign_keys = OFF").execute(&mut connection).await?;
    let mut transaction = connection.begin_with("BEGIN IMMEDIATE").await?;
    for table in TABLES_WITH_NAMES {
        let rewrite = format!(
            "CREATE TEMPORARY TABLE kept AS SELECT * FROM {table}; DELETE FROM {table};
             INSERT INTO {table} SELECT * FROM kept; DROP TABLE kept"
        );
        sqlx::raw_sql(AssertSqlSafe(rewrite)).execute(&mut *transaction).await?;
    }
    transaction.commit().await?;
    // A backup under way keeps the journal in use, and then the next wipe tries again.
    sqlx::raw_sql("PRAGMA busy_timeout = 250").execute(&mut connection).await?;
    let is_wiped = sqlite::empty_journal(&mut connection).await?;
    connection.close().await?;
    drop(writer);
    if is_wiped {
        let mut transaction = store.begin().await?;
        Count::UnwipedDeletions.subtract_up_to(&mut transaction, deletions).await?;
        transaction.commit().await?;
    }
    Ok(())
}
