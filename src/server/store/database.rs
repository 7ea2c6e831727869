//! Opens and migrates the database: a location in, a [`Store`] out, on which the resources run their queries.

use std::sync::Arc;

use anyhow::ensure;
use sqlx::{
    AnyPool, SqlStr,
    migrate::{Migration, MigrationType, Migrator},
};
use tokio::sync::Notify;

use super::{
    files::Owner,
    location::{Access, Busy, Location},
    postgres,
    sql::Transaction,
    sqlite,
};
use crate::server::calendar;

/// Each step's name and its SQL.
type Migrations<'a> = &'a [(&'static str, &'static str)];

pub const MIGRATIONS: Migrations = &[
    ("first", include_str!("migrations/0001_first.sql")),
    ("running totals", include_str!("migrations/0002_running_totals.sql")),
    ("speed leaderboards", include_str!("migrations/0003_speed_leaderboards.sql")),
    ("races and moderation", include_str!("migrations/0004_races_and_moderation.sql")),
];

const ABSENT: &str = "there is no site in it; check --data-dir and --database-url";

#[derive(Clone)]
pub struct Store {
    pub(in crate::server) readers: AnyPool,
    /// One connection on SQLite, so that writers queue here rather than poll its lock.
    pub(in crate::server) writers: AnyPool,
    pub(in crate::server) location: Location,
    /// Rung when a request leaves an errand or a rescan unfinished.
    pub(in crate::server) errands: Arc<Notify>,
}

impl Store {
    /// Opens the database, creating and migrating it as needed.
    pub async fn open(location: Location, access: Access) -> anyhow::Result<Self> {
        Self::open_with(location, access, MIGRATIONS).await
    }

    pub(in crate::server) async fn open_with(
        location: Location,
        access: Access,
        migrations: Migrations<'_>,
    ) -> anyhow::Result<Self> {
        let open = async {
            let store = Self::connect(location.clone(), access).await?;
            store.migrate(migrations).await?;
            Ok(store)
        };
        open.await.map_err(|error| location.unusable(error))
    }

    /// Has the database to itself, in whatever format, so that a command can still think better of it.
    /// [`Store::upgrade`] makes it fit for use.
    pub async fn open_to_replace(location: Location) -> anyhow::Result<Self> {
        let open = async {
            let store = Self::connect(location.clone(), Access::Sole).await?;
            // A server of format 1 takes no lock on PostgreSQL.
            let is_unlocked = !store.is_sqlite() && store.readable_version(MIGRATIONS).await? == 1;
            ensure!(!(is_unlocked && postgres::has_other_clients(&store.readers).await?), Busy::InUse);
            Ok(store)
        };
        open.await.map_err(|error| location.unusable(error))
    }

    pub async fn upgrade(&self) -> anyhow::Result<()> {
        self.migrate(MIGRATIONS).await.map_err(|error| self.location.unusable(error))
    }

    /// Opens a site as it stands. A mistyped place must not pass for an empty site, and a tool must
    /// not change the format under a server that is still running.
    pub async fn open_existing(location: Location, access: Access) -> anyhow::Result<Self> {
        Self::open_as_it_stands(location, access, MIGRATIONS.len()).await
    }

    /// SQLite copies a file of any format, so a host can back up between installing and restarting.
    pub async fn open_to_back_up(location: Location) -> anyhow::Result<Self> {
        let oldest = if matches!(location, Location::Sqlite(_)) { 1 } else { MIGRATIONS.len() };
        Self::open_as_it_stands(location, Access::Reading, oldest).await
    }

    async fn open_as_it_stands(location: Location, access: Access, oldest: usize) -> anyhow::Result<Self> {
        let open = async {
            ensure!(
                !matches!(&location, Location::Sqlite(file) if matches!(file.try_exists(), Ok(false))),
                ABSENT
            );
            let store = Self::connect(location.clone(), access).await?;
            let version = store.readable_version(MIGRATIONS).await?;
            ensure!(version > 0, ABSENT);
            ensure!(version >= oldest, "it is from an older release; start the server to upgrade it");
            Ok(store)
        };
        open.await.map_err(|error| location.unusable(error))
    }

    pub(super) async fn connect(location: Location, access: Access) -> anyhow::Result<Self> {
        sqlx::any::install_default_drivers();
        let (readers, writers) = match &location {
            Location::Postgres(url) => {
                postgres::connect(url, access).await.map(|pool| (pool.clone(), pool))?
            }
            Location::Sqlite(file) => sqlite::connect(file, access).await?,
        };
        Ok(Self { readers, writers, location, errands: Arc::default() })
    }

    async fn readable_version(&self, migrations: Migrations<'_>) -> anyhow::Result<usize> {
        let (version, latest) = (self.version().await?, migrations.len());
        ensure!(
            version <= latest,
            "it is from a newer release (format {version}; this one reads up to {latest}) and was left untouched"
        );
        Ok(version)
    }

    async fn migrate(&self, migrations: Migrations<'_>) -> anyhow::Result<()> {
        let version = self.readable_version(migrations).await?;
        if (1..migrations.len()).contains(&version) {
            tracing::info!(from = version, to = migrations.len(), "upgrading the database");
            if let Location::Sqlite(file) = &self.location {
                let backup = file.with_extension(format!("v{version}-{}.db", calendar::now_ms()));
                sqlite::back_up(&self.readers, &backup, Owner::Folders).await?;
                tracing::info!(backup = %backup.display(), "backed up before migrating");
            }
        }
        self.apply(migrations).await
    }

    pub(super) async fn apply(&self, migrations: Migrations<'_>) -> anyhow::Result<()> {
        self.readable_version(migrations).await?;
        let steps = (1..).zip(migrations).map(|(version, &(name, sql))| {
            Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
        });
        let (before, after) = if self.is_sqlite() {
            ("PRAGMA journal_mode = WAL", "PRAGMA wal_checkpoint(TRUNCATE)")
        } else {
            (postgres::NO_TIMEOUTS, postgres::TIMEOUTS)
        };
        let mut connection = self.writers.acquire().await?;
        sqlx::raw_sql(before).execute(&mut *connection).await?;
        Migrator::with_migrations(steps.collect()).run(&mut *connection).await?;
        sqlx::raw_sql(after).execute(&mut *connection).await?;
        Ok(())
    }

    /// 0 for a database with no schema yet.
    pub(in crate::server) async fn version(&self) -> sqlx::Result<usize> {
        let has_schema = if self.is_sqlite() {
            "SELECT 1 FROM sqlite_schema WHERE name = '_sqlx_migrations'"
        } else {
            "SELECT 1 WHERE to_regclass('_sqlx_migrations') IS NOT NULL"
        };
        if sqlx::query(has_schema).fetch_optional(&self.writers).await?.is_none() {
            return Ok(0);
        }
        let latest =
            sqlx::query_scalar("SELECT CAST(COALESCE(MAX(version), 0) AS BIGINT) FROM _sqlx_migrations");
        latest.fetch_one(&self.writers).await.map(|version: i64| version as usize)
    }

    pub(in crate::server) fn is_sqlite(&self) -> bool {
        matches!(self.location, Location::Sqlite(_))
    }

    /// The level is named, since a host can change PostgreSQL's default.
    pub(in crate::server) async fn begin(&self) -> sqlx::Result<Transaction> {
        let begin = if self.is_sqlite() { "BEGIN IMMEDIATE" } else { "BEGIN ISOLATION LEVEL READ COMMITTED" };
        self.writers.begin_with(begin).await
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
        if self.version().await? == 0 {
            return Ok(true);
        }
        Ok(sqlx::query("SELECT id FROM players LIMIT 1").fetch_optional(&self.readers).await?.is_none())
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}
