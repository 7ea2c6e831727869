//! The open database: a location in, a [`Store`] out, on which the resources run their queries.

use std::{io, sync::Arc};

use sqlx::AnyPool;
use tokio::sync::Notify;

use super::{
    files::{self, OpenFiles},
    location::{Access, Location},
    postgres,
    schema::{self, MIGRATIONS},
    sql::Transaction,
    sqlite,
    uptime::Uptime,
};

#[derive(Clone)]
pub struct Store {
    pub(in crate::server) readers: AnyPool,
    /// One connection on SQLite, so that writers queue here rather than poll its lock.
    pub(super) writers: AnyPool,
    pub(in crate::server) location: Location,
    open_files: OpenFiles,
    /// Rung when a request leaves an errand or a rescan unfinished.
    pub(in crate::server) errands: Arc<Notify>,
    /// Rung when a player is deleted.
    pub(in crate::server) deletions: Arc<Notify>,
    pub(in crate::server) uptime: Arc<Uptime>,
}

impl Store {
    pub(super) async fn connect(location: &Location, access: Access) -> anyhow::Result<Self> {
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
            errands: Arc::default(),
            deletions: Arc::default(),
            uptime: Arc::default(),
        })
    }

    /// 0 for a database with no schema yet.
    pub(in crate::server) async fn format(&self) -> anyhow::Result<usize> {
        schema::format(&mut *self.writers.acquire().await?, MIGRATIONS).await
    }

    pub(in crate::server) fn is_sqlite(&self) -> bool {
        matches!(self.location, Location::Sqlite(_))
    }

    /// False once a SQLite file has been deleted, moved or replaced under this store.
    pub(in crate::server) fn is_in_place(&self) -> bool {
        self.open_files.are_in_place()
    }

    /// Every write goes through here. SQLite would go on writing to a deleted file, and all of that would be
    /// lost when the server stops.
    pub(in crate::server) fn writer(&self) -> sqlx::Result<&AnyPool> {
        if self.is_in_place() {
            Ok(&self.writers)
        } else {
            Err(io::Error::other(format!("{} was deleted, moved or replaced", self.location)).into())
        }
    }

    /// The level is named, since a host can change PostgreSQL's default.
    pub(in crate::server) async fn begin(&self) -> sqlx::Result<Transaction> {
        let begin = if self.is_sqlite() { "BEGIN IMMEDIATE" } else { "BEGIN ISOLATION LEVEL READ COMMITTED" };
        self.writer()?.begin_with(begin).await
    }

    /// A transaction that may change totals or leaderboards, or wait for a game's row. These take turns, across
    /// replicas too.
    pub(in crate::server) async fn begin_ranking(&self) -> sqlx::Result<Transaction> {
        let mut transaction = self.begin().await?;
        if !self.is_sqlite() {
            postgres::take_ranking_turn(&mut transaction).await?;
        }
        Ok(transaction)
    }

    /// Whether it has no players.
    pub async fn is_empty(&self) -> sqlx::Result<bool> {
        let mut connection = self.readers.acquire().await?;
        if !schema::has_table(&mut connection, "players").await? {
            return Ok(true);
        }
        Ok(sqlx::query("SELECT id FROM players LIMIT 1").fetch_optional(&mut *connection).await?.is_none())
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}
