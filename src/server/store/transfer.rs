//! Whole-site copies: a consistent backup to a SQLite file, and loading one site into another.
//! Restoring and moving to PostgreSQL are the same copy.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
};

use anyhow::{anyhow, ensure};
use futures_util::TryStreamExt;
use sqlx::{AssertSqlSafe, Row};

use super::{Id, Location, MIGRATIONS, Store, create_private, placeholders, probe, run, sqlite_url};

/// Each table with its integer and its text columns, parents first.
pub(super) const TABLES: [(&str, &str, &str); 6] = [
    ("players", "id hidden seen_at", "name name_key password_hash"),
    ("sessions", "player_id expires_at", "token_hash"),
    (
        "games",
        "id player_id no_guess counted created_at started_at touched_at time_ms moves bbbv",
        "board daily status start_cell mines log",
    ),
    ("dailies", "", "daily board start_cell mines"),
    ("bests", "player_id score game_id", "ladder"),
    ("tallies", "bucket entries", "ladder"),
];

const ROWS_PER_INSERT: usize = 200;

fn sidecar(file: &Path, suffix: &str) -> PathBuf {
    OsString::from_iter([file.as_os_str(), suffix.as_ref()]).into()
}

/// Unlike `fs::copy`, it gives a file that can be written to even when the original cannot.
fn copy_private(from: &Path, to: &Path) -> std::io::Result<()> {
    let mut source = std::fs::File::open(from)?;
    create_private(to)?;
    std::io::copy(&mut source, &mut std::fs::File::create(to)?).map(drop)
}

/// Renames a SQLite file along with its journal, which a new database must not take for its own.
pub fn set_aside(file: &Path) -> std::io::Result<PathBuf> {
    let kept = file.with_extension(format!("damaged-{}.db", Id::random()));
    for suffix in ["", "-wal", "-shm"].into_iter().filter(|suffix| sidecar(file, suffix).exists()) {
        std::fs::rename(sidecar(file, suffix), sidecar(&kept, suffix))?;
    }
    Ok(kept)
}

/// Whether SQLite finds the file corrupt, or no database at all. Any other trouble is not damage.
pub async fn is_damaged(file: &Path) -> bool {
    const CORRUPT: u32 = 11;
    const NOT_A_DATABASE: u32 = 26;
    let Ok(url) = sqlite_url(file) else { return false };
    match probe(&url, "PRAGMA quick_check(1)").await {
        Ok(row) => row.try_get(0).is_ok_and(|verdict: String| verdict != "ok"),
        Err(error) => {
            let code = error.as_database_error().and_then(|error| error.code()?.parse::<u32>().ok());
            code.is_some_and(|code| matches!(code & 0xff, CORRUPT | NOT_A_DATABASE))
        }
    }
}

impl Store {
    /// Writes the site as it stands at one instant to a new file, while play goes on.
    pub async fn back_up(&self, file: &Path) -> anyhow::Result<()> {
        ensure!(!file.exists(), "{} exists already, and a backup never overwrites", file.display());
        // A backup that fails midway must not be left looking like a whole one.
        let partial = file.with_added_extension(format!("partial-{}", std::process::id()));
        let written = self.write_to(&partial).await.and_then(|()| Ok(std::fs::rename(&partial, file)?));
        if written.is_err() {
            let _ = std::fs::remove_file(&partial);
        }
        written.map_err(|error| anyhow!("cannot write {}: {error}", file.display()))
    }

    async fn write_to(&self, file: &Path) -> anyhow::Result<()> {
        if self.is_sqlite() {
            create_private(file)?;
            sqlx::query("VACUUM INTO $1")
                .bind(file.to_string_lossy().into_owned())
                .execute(&self.readers)
                .await?;
        } else {
            let copy = Box::pin(Self::open(Location::Sqlite(file.to_owned()))).await?;
            copy.load(self).await?;
            copy.close().await;
        }
        Ok(std::fs::File::open(file)?.sync_all()?)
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
            let store = Self::connect(copy.clone()).await.ok()?;
            let check: String =
                sqlx::query_scalar("PRAGMA integrity_check").fetch_one(&store.writers).await.ok()?;
            let version = store.version().await;
            store.close().await;
            Some(check == "ok" && version > 0)
        };
        ensure!(is_ours.await == Some(true), "{} is not a whole Minesweeper backup", file.display());
        let store = Self::connect(copy).await?;
        store
            .migrate(MIGRATIONS)
            .await
            .map_err(|error| Location::Sqlite(file.to_owned()).unusable(&error))?;
        Ok(store)
    }

    /// Replaces everything here with a snapshot of `source`, in one transaction.
    pub async fn load(&self, source: &Self) -> anyhow::Result<()> {
        let snapshot =
            if source.is_sqlite() { "BEGIN" } else { "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" };
        let (mut from, mut to) = (source.readers.begin_with(snapshot).await?, self.begin_ranking().await?);
        for sql in ["DELETE FROM tallies", "DELETE FROM bests", "DELETE FROM dailies", "DELETE FROM players"]
        {
            run(&mut to, sql, &[]).await?;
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
        Ok(to.commit().await?)
    }
}
