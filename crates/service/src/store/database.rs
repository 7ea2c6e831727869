//! The open database: a location in, a [`Store`] out, on which the rules run their queries.

use std::{io, sync::Arc};

use sqlx::AnyPool;
use tokio::sync::Notify;

use super::{
    files::{self, OpenFiles},
    location::{Access, Location},
    postgres,
    schema::{self, MIGRATIONS},
    sql::{Transaction, has_table},
    sqlite,
    uptime::Uptime,
};
use crate::tables::counts::Count;

#[derive(Clone)]
pub struct Store {
    pub(crate) readers: AnyPool,
    /// One connection on SQLite, so that writers queue here rather than poll its lock.
    pub(crate) writers: AnyPool,
    pub(crate) location: Location,
    open_files: OpenFiles,
    /// Notified when a request leaves a background job or a rescan unfinished.
    pub(crate) jobs_waiting: Arc<Notify>,
    /// Notified when a player is deleted.
    pub(crate) deletions: Arc<Notify>,
    pub(crate) uptime: Arc<Uptime>,
}

impl Store {
    pub(crate) async fn connect(location: &Location, access: Access) -> anyhow::Result<Self> {
        sqlx::any::install_default_drivers();
        let (readers, writers, open_files) = match location {
            Location::Postgres(url) => {
                let pool = postgres::connect(url, access).await?;
                (pool.clone(), pool, OpenFiles::default())
            }
            Location::Sqlite(file) => sqlite::connect(&files::resolve(file)?, access).await?,
        };
        Ok(Self {
            readers,
            writers,
            location: location.clone(),
            open_files,
            jobs_waiting: Arc::default(),
            deletions: Arc::default(),
            uptime: Arc::default(),
        })
    }

    /// 0 for a database with no schema yet.
    pub(crate) async fn format(&self) -> anyhow::Result<usize> {
        schema::format(&mut *self.writers.acquire().await?, MIGRATIONS).await
    }

    pub(crate) fn is_sqlite(&self) -> bool {
        matches!(self.location, Location::Sqlite(_))
    }

    /// False once a SQLite file has been deleted, moved or replaced under this store.
    pub(crate) fn is_in_place(&self) -> bool {
        self.open_files.are_in_place()
    }

    /// Every write goes through here. SQLite would go on writing to a deleted file, and all of that would be
    /// lost when the server stops.
    pub(crate) fn writer(&self) -> sqlx::Result<&AnyPool> {
        if self.is_in_place() {
            Ok(&self.writers)
        } else {
            Err(io::Error::other(format!("{} was deleted, moved or replaced", self.location)).into())
        }
    }

    /// The level is named, since a host can change PostgreSQL's default.
    pub(crate) async fn begin(&self) -> sqlx::Result<Transaction> {
        let begin = if self.is_sqlite() { "BEGIN IMMEDIATE" } else { "BEGIN ISOLATION LEVEL READ COMMITTED" };
        self.writer()?.begin_with(begin).await
    }

    /// Only one exclusive transaction runs at a time, across replicas too. Use one to change totals, leaderboards or
    /// a race, or to wait for a game's row: no two transactions can then wait for each other.
    pub(crate) async fn begin_exclusive(&self) -> sqlx::Result<Transaction> {
        let mut transaction = self.begin().await?;
        if !self.is_sqlite() {
            postgres::take_exclusive_lock(&mut transaction).await?;
        }
        Ok(transaction)
    }

    /// Whether it has no players.
    pub async fn is_empty(&self) -> sqlx::Result<bool> {
        let mut connection = self.readers.acquire().await?;
        if !has_table(&mut connection, "players").await? {
            return Ok(true);
        }
        Ok(sqlx::query("SELECT id FROM players LIMIT 1").fetch_optional(&mut *connection).await?.is_none())
    }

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

    /// Passes on the outcome of work on this store, after closing it if that failed. `sqlite::close_after` says why.
    pub(crate) async fn close_on_error<T>(&self, outcome: anyhow::Result<T>) -> anyhow::Result<T> {
        if outcome.is_err() {
            self.close().await;
        }
        outcome
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}
