//! Storage on SQLite or PostgreSQL, with one set of SQL for both. This file opens and migrates the
//! database; the others each hold the queries of one concern.

pub mod games;
pub mod ladders;
pub mod moves;
pub mod players;
#[cfg(test)]
mod tests;
pub mod transfer;

use std::{
    fmt,
    path::{Path, PathBuf},
    str::FromStr,
    time::Duration,
};

use anyhow::{Context, anyhow, bail, ensure};
use sqlx::{
    Any, AnyConnection, AnyPool, Connection, SqlStr,
    any::{AnyPoolOptions, AnyRow},
    migrate::{Migration, MigrationType, Migrator},
};

use super::calendar;

/// Each step's name and its SQL.
type Migrations<'a> = &'a [(&'static str, &'static str)];

const MIGRATIONS: Migrations = &[("first", include_str!("migrations/0001_first.sql"))];

/// A commit is flushed to the disk, and the scratch tables of a batch of moves never go there.
const SQLITE_SETTINGS: &str = "PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY";

pub type Transaction = sqlx::Transaction<'static, Any>;

/// A row's key: 63 random bits, shown as 16 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Id(pub i64);

impl Id {
    pub fn random() -> Self {
        Self(rand::random::<i64>() & i64::MAX)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for Id {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        i64::from_str_radix(text, 16).map(Self)
    }
}

#[derive(Clone)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(String),
}

impl Location {
    pub fn new(data_dir: &Path, url: Option<&str>) -> anyhow::Result<Self> {
        Ok(match url.map(|url| (url, url.split_once(':'))) {
            None => Self::Sqlite(data_dir.join("minesweeper.db")),
            Some((url, Some(("postgres" | "postgresql", _)))) => Self::Postgres(url.to_owned()),
            Some((_, Some(("sqlite", path)))) => {
                let path = path.strip_prefix("//").unwrap_or(path);
                Self::Sqlite(path.split('?').next().unwrap_or_default().into())
            }
            Some(_) => bail!("a database URL begins with postgres:// or sqlite://"),
        })
    }

    /// sqlx repeats an error's cause in its own text, so only the outermost is kept.
    fn unusable(&self, error: &anyhow::Error) -> anyhow::Error {
        anyhow!("cannot use {self}: {error}")
    }
}

/// A URL may hold a password, so it is never shown.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres(_) => f.write_str("the PostgreSQL database"),
        }
    }
}

#[derive(Clone)]
pub struct Store {
    readers: AnyPool,
    /// One connection on SQLite, so that writers queue here rather than poll its lock.
    writers: AnyPool,
    location: Location,
}

impl Store {
    /// Opens the database, creating and migrating it as needed.
    pub async fn open(location: Location) -> anyhow::Result<Self> {
        Self::open_with(location, MIGRATIONS).await
    }

    async fn open_with(location: Location, migrations: Migrations<'_>) -> anyhow::Result<Self> {
        let open = async {
            let store = Self::connect(location.clone()).await?;
            store.migrate(migrations).await?;
            Ok(store)
        };
        open.await.map_err(|error| location.unusable(&error))
    }

    /// Opens a site as it stands. A mistyped place must not pass for an empty site, and a tool must
    /// not change the format under a server that is still running.
    pub async fn open_existing(location: Location) -> anyhow::Result<Self> {
        Self::open_existing_with(location, MIGRATIONS).await
    }

    async fn open_existing_with(location: Location, migrations: Migrations<'_>) -> anyhow::Result<Self> {
        const ABSENT: &str = "there is no site in it; check --data-dir and --database-url";
        let open = async {
            ensure!(!matches!(&location, Location::Sqlite(file) if !file.exists()), ABSENT);
            let store = Self::connect(location.clone()).await?;
            let version = store.readable_version(migrations).await?;
            ensure!(version > 0, ABSENT);
            ensure!(
                version == migrations.len() as i64,
                "it is from an older release; start the server to upgrade it"
            );
            Ok(store)
        };
        open.await.map_err(|error| location.unusable(&error))
    }

    async fn connect(location: Location) -> anyhow::Result<Self> {
        sqlx::any::install_default_drivers();
        let options =
            |size| AnyPoolOptions::new().max_connections(size).acquire_timeout(Duration::from_secs(3));
        let (readers, writers) = match &location {
            Location::Postgres(url) => {
                let pool = options(12).connect(url).await.map_err(|error| match error {
                    sqlx::Error::PoolTimedOut => anyhow!("it does not answer"),
                    other => other.into(),
                })?;
                (pool.clone(), pool)
            }
            Location::Sqlite(path) => {
                let path = std::path::absolute(path)?;
                create_private(&path).map_err(|error| anyhow!("its folder cannot be written to: {error}"))?;
                let url = sqlite_url(&path)?;
                // A pool would try a damaged file again and again, and then report only a timeout.
                probe(&url, "PRAGMA schema_version").await?;
                let sqlite = |size| {
                    options(size).test_before_acquire(false).after_connect(|connection, _| {
                        Box::pin(
                            async move { sqlx::raw_sql(SQLITE_SETTINGS).execute(connection).await.map(drop) },
                        )
                    })
                };
                (sqlite(4).connect_lazy(&url)?, sqlite(1).connect(&url).await?)
            }
        };
        Ok(Self { readers, writers, location })
    }

    async fn readable_version(&self, migrations: Migrations<'_>) -> anyhow::Result<i64> {
        let (version, latest) = (self.version().await, migrations.len() as i64);
        ensure!(
            version <= latest,
            "it is from a newer release (format {version}; this one reads up to {latest}) and was left untouched"
        );
        Ok(version)
    }

    async fn migrate(&self, migrations: Migrations<'_>) -> anyhow::Result<()> {
        let version = self.readable_version(migrations).await?;
        if let Location::Sqlite(path) = &self.location {
            if (1..migrations.len() as i64).contains(&version) {
                let backup = path.with_extension(format!("v{version}-{}.db", calendar::now_ms()));
                self.back_up(&backup).await?;
                tracing::info!(backup = %backup.display(), "backed up before migrating");
            }
            sqlx::raw_sql("PRAGMA journal_mode = WAL").execute(&self.writers).await?;
        }
        let steps = (1..).zip(migrations).map(|(version, &(name, sql))| {
            Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
        });
        Ok(Migrator::with_migrations(steps.collect()).run(&self.writers).await?)
    }

    /// 0 for a database with no schema yet.
    async fn version(&self) -> i64 {
        let query =
            sqlx::query_scalar("SELECT CAST(COALESCE(MAX(version), 0) AS BIGINT) FROM _sqlx_migrations");
        query.fetch_one(&self.writers).await.unwrap_or(0)
    }

    fn is_sqlite(&self) -> bool {
        matches!(self.location, Location::Sqlite(_))
    }

    async fn begin(&self) -> sqlx::Result<Transaction> {
        self.writers.begin_with(if self.is_sqlite() { "BEGIN IMMEDIATE" } else { "BEGIN" }).await
    }

    /// A transaction that may change leaderboards. These take turns, across replicas too.
    async fn begin_ranking(&self) -> sqlx::Result<Transaction> {
        let mut transaction = self.begin().await?;
        if !self.is_sqlite() {
            run(&mut transaction, "LOCK TABLE tallies IN EXCLUSIVE MODE", &[]).await?;
        }
        Ok(transaction)
    }

    /// Whether it has no players. It is also the cheapest proof that the database answers.
    pub async fn is_empty(&self) -> sqlx::Result<bool> {
        Ok(sqlx::query("SELECT id FROM players LIMIT 1").fetch_optional(&self.readers).await?.is_none())
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}

fn sqlite_url(path: &Path) -> anyhow::Result<String> {
    let url = url::Url::from_file_path(std::path::absolute(path)?).ok().context("its path cannot be read")?;
    Ok(format!("sqlite://{}", url.path()))
}

/// Runs one statement on a connection of its own.
async fn probe(url: &str, sql: &'static str) -> sqlx::Result<AnyRow> {
    sqlx::any::install_default_drivers();
    let mut connection = AnyConnection::connect(url).await?;
    let row = sqlx::query(sql).fetch_one(&mut connection).await;
    connection.close().await.and(row)
}

/// Runs a statement whose parameters are all integers, and gives the number of rows it changed.
async fn run(connection: &mut AnyConnection, sql: &'static str, values: &[i64]) -> sqlx::Result<u64> {
    let query = values.iter().fold(sqlx::query(sql), |query, &value| query.bind(value));
    Ok(query.execute(connection).await?.rows_affected())
}

/// `($1, $2), ($3, $4)` and so on.
fn placeholders(rows: usize, columns: usize) -> String {
    let row = |row| (1..=columns).map(|column| format!("${}", row * columns + column)).collect::<Vec<_>>();
    (0..rows).map(|index| format!("({})", row(index).join(", "))).collect::<Vec<_>>().join(", ")
}

/// Makes the file and its folder if they are missing. It holds password hashes, so only its owner reads it.
fn create_private(path: &Path) -> std::io::Result<()> {
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    // Closing a file drops every lock that this process holds on it, so one in use is left alone.
    if path.exists() {
        return Ok(());
    }
    let mut options = std::fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).open(path).map(drop)
}
