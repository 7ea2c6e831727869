//! Whole-site copies: a consistent backup to a SQLite file, and loading one site into another.
//! Restoring and moving to PostgreSQL are the same copy.

use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure};
use futures_util::TryStreamExt;
use sqlx::{AssertSqlSafe, Row};

use super::{
    database::{MIGRATIONS, Store},
    files::{self, Owner, create_private, sidecar},
    location::{Access, Location},
    postgres,
    sql::placeholders,
    sqlite,
};

/// Each table with its integer and its text columns, parents first.
pub const TABLES: [(&str, &str, &str); 15] = [
    ("players", "id hidden seen_at streak admin banned concealed joined_at", "name name_key password_hash"),
    ("sessions", "player_id expires_at", "token_hash"),
    (
        "games",
        "id player_id no_guess counted created_at started_at touched_at time_ms moves bbbv \
         ended_at streak_ended clock_ms shared_ms untimed no_flags race sealed opened",
        "board daily status start_cell mines log series clock",
    ),
    ("dailies", "", "daily board start_cell mines"),
    ("bests", "player_id score game_id listed", "ladder"),
    ("tallies", "bucket entries", "ladder"),
    ("totals", "player_id ended won counted_wins best_ms fewest_moves", "series"),
    ("errands", "player_id heir_id", "kind"),
    ("rescans", "player_id ended_at game_id", "series"),
    (
        "races",
        "id round host host_seen_at seated touched_at began_at clock_ms shared_ms",
        "board start_cell clock",
    ),
    ("seats", "race_id player_id seat points game_id", "nickname presence"),
    ("former_names", "player_id", "name_key"),
    ("deeds", "id done_at player_id game_id", "actor deed subject new_name"),
    ("suspects", "game_id won_at", "sign"),
    ("counts", "amount", "name"),
];

const ROWS_PER_INSERT: usize = 200;

/// Unlike `fs::copy`, it gives a file that can be written to even when the original cannot.
fn copy_private(from: &Path, to: &Path) -> std::io::Result<()> {
    let mut source = std::fs::File::open(from)?;
    create_private(to, Owner::Caller)?;
    std::io::copy(&mut source, &mut std::fs::File::create(to)?).map(drop)
}

impl Store {
    /// Writes the site as it stands at one instant to a new file, while play goes on.
    pub async fn back_up(&self, file: &Path, owner: Owner) -> anyhow::Result<()> {
        if self.is_sqlite() {
            return sqlite::back_up(&self.readers, file, owner).await;
        }
        let copy = async |partial: PathBuf| {
            let copy = Self::open(Location::Sqlite(partial), Access::Sole).await?;
            let loaded = copy.load(self).await;
            copy.close().await;
            loaded
        };
        files::write_whole(file, owner, copy).await
    }

    /// Opens a scratch copy of a backup, so that the backup itself is never migrated or changed.
    pub async fn open_backup(file: &Path, scratch: &Path) -> anyhow::Result<Self> {
        let copy = Location::Sqlite(scratch.join("backup.db"));
        copy_private(file, &scratch.join("backup.db"))
            .map_err(|error| anyhow!("cannot read {}: {error}", file.display()))?;
        // The database of a server that was killed has its latest changes in a journal beside it.
        if sidecar(file, "-wal").exists() {
            copy_private(&sidecar(file, "-wal"), &scratch.join("backup.db-wal"))?;
        }
        let is_ours = async {
            let store = Self::connect(copy.clone(), Access::Shared).await.ok()?;
            let check: String =
                sqlx::query_scalar("PRAGMA integrity_check").fetch_one(&store.writers).await.ok()?;
            let version = store.version().await.ok()?;
            store.close().await;
            Some(check == "ok" && version > 0)
        };
        ensure!(is_ours.await == Some(true), "{} is not a whole Minesweeper backup", file.display());
        let store = Self::connect(copy, Access::Shared).await?;
        store.apply(MIGRATIONS).await.map_err(|error| Location::Sqlite(file.to_owned()).unusable(error))?;
        Ok(store)
    }

    /// Replaces everything here with a snapshot of `source`, in one transaction.
    pub async fn load(&self, source: &Self) -> anyhow::Result<()> {
        let snapshot =
            if source.is_sqlite() { "BEGIN" } else { "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" };
        let (mut from, mut to) = (source.readers.begin_with(snapshot).await?, self.begin_ranking().await?);
        for (store, transaction) in [(source, &mut from), (self, &mut to)] {
            if !store.is_sqlite() {
                let for_this_transaction = postgres::NO_TIMEOUTS.replace("SET ", "SET LOCAL ");
                sqlx::raw_sql(AssertSqlSafe(for_this_transaction)).execute(&mut **transaction).await?;
            }
        }
        for (table, ..) in TABLES.into_iter().rev() {
            sqlx::query(AssertSqlSafe(format!("DELETE FROM {table}"))).execute(&mut *to).await?;
        }
        for (table, integers, texts) in TABLES {
            let columns: Vec<&str> = integers.split_whitespace().chain(texts.split_whitespace()).collect();
            let (names, width, integers) =
                (columns.join(", "), columns.len(), integers.split_whitespace().count());
            let mut chunks = sqlx::query(AssertSqlSafe(format!("SELECT {names} FROM {table}")))
                .fetch(&mut *from)
                .try_chunks(ROWS_PER_INSERT);
            while let Some(rows) = chunks.try_next().await.map_err(|error| error.1)? {
                let values = placeholders(rows.len(), width);
                let mut insert =
                    sqlx::query(AssertSqlSafe(format!("INSERT INTO {table} ({names}) VALUES {values}")));
                for (row, column) in rows.iter().flat_map(|row| (0..width).map(move |column| (row, column))) {
                    insert = if column < integers {
                        insert.bind(row.try_get::<Option<i64>, _>(column)?)
                    } else {
                        insert.bind(row.try_get::<Option<String>, _>(column)?)
                    };
                }
                insert.execute(&mut *to).await?;
            }
        }
        if !self.is_sqlite() {
            // Until autovacuum comes by, the planner would take the tables for empty and read them whole.
            sqlx::raw_sql("ANALYZE players, sessions, games, bests, tallies, totals")
                .execute(&mut *to)
                .await?;
        }
        Ok(to.commit().await?)
    }
}
