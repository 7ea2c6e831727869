//! What is particular to SQLite: a file in, its pools out, and the checks and copies of such a file.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, anyhow};
use sqlx::{
    AnyConnection, AnyPool, Connection, Row,
    any::{AnyPoolOptions, AnyRow},
};

use super::{
    files::{self, Owner, sidecar},
    id::Id,
    location::Access,
};

/// A commit is flushed to the disk, the scratch tables of a batch of moves never go there, and a
/// journal that grew during a backup shrinks again. The writer leaves most checkpoints to [`checkpoint`].
const SETTINGS: &str = "PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY;
    PRAGMA journal_size_limit = 67108864; PRAGMA wal_autocheckpoint = 12000";
/// In WAL mode every open connection holds a shared lock on the file, however idle it is. So this
/// fails beside a server of any release, and a killed one leaves no lock behind.
const TAKE_SOLE_LOCK: &str =
    "PRAGMA busy_timeout = 1000; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT";

const BUSY: u32 = 5;
const CORRUPT: u32 = 11;
const NOT_A_DATABASE: u32 = 26;

fn url(file: &Path) -> anyhow::Result<String> {
    let url = url::Url::from_file_path(std::path::absolute(file)?).ok().context("its path cannot be read")?;
    Ok(format!("sqlite://{}", url.path()))
}

fn code(error: &sqlx::Error) -> Option<u32> {
    Some(error.as_database_error()?.code()?.parse::<u32>().ok()? & 0xff)
}

/// Runs statements on a connection of their own.
async fn probe(url: &str, sql: &'static str) -> sqlx::Result<Vec<AnyRow>> {
    sqlx::any::install_default_drivers();
    let mut connection = AnyConnection::connect(url).await?;
    let rows = sqlx::raw_sql(sql).fetch_all(&mut connection).await;
    connection.close().await.and(rows)
}

/// The pools of readers and of the writer.
pub(super) async fn connect(file: &Path, access: Access) -> anyhow::Result<(AnyPool, AnyPool)> {
    let file = std::path::absolute(file)?;
    // Where it can write, even a reader makes files beside the database, which must be the server's too.
    if !(access == Access::Reading && files::can_only_read(&file)) {
        files::check_writable(&file)?;
    }
    files::create_private(&file, Owner::Folders)
        .map_err(|error| anyhow!("its folder cannot be written to: {error}"))?;
    let (url, first) =
        (url(&file)?, if access == Access::Sole { TAKE_SOLE_LOCK } else { "PRAGMA schema_version" });
    // A pool would try a damaged or locked file again and again, and then report only a timeout.
    match probe(&url, first).await {
        Err(error) if code(&error) == Some(BUSY) => return Err(access.refusal().into()),
        other => other?,
    };
    // Connections never retire, since they hold the lock that says that the site is in use.
    let options = AnyPoolOptions::new()
        .acquire_timeout(Duration::from_secs(3))
        .idle_timeout(None)
        .max_lifetime(None)
        .test_before_acquire(false)
        .after_connect(move |connection, _| {
            Box::pin(async move {
                sqlx::raw_sql(first).execute(&mut *connection).await?;
                sqlx::raw_sql(SETTINGS).execute(connection).await.map(drop)
            })
        });
    let writer = options.clone().max_connections(1).min_connections(1).connect(&url).await?;
    match access {
        Access::Shared | Access::Reading => Ok((options.max_connections(4).connect_lazy(&url)?, writer)),
        Access::Sole => Ok((writer.clone(), writer)),
    }
}

/// Copies the journal into the database beside the writer, which would otherwise stop to do it.
pub async fn checkpoint(readers: AnyPool) {
    if let Err(error) = sqlx::raw_sql("PRAGMA wal_checkpoint(PASSIVE)").execute(&readers).await {
        tracing::warn!(%error, "could not checkpoint");
    }
}

pub(super) async fn back_up(pool: &AnyPool, file: &Path, owner: Owner) -> anyhow::Result<()> {
    let copy = async |partial: PathBuf| {
        sqlx::query("VACUUM INTO $1").bind(partial.to_string_lossy().into_owned()).execute(pool).await?;
        Ok(())
    };
    files::write_whole(file, owner, copy).await
}

/// Whether SQLite finds the file corrupt, or no database at all. Any other trouble is not damage,
/// and a file that is in use is not looked at.
pub async fn is_damaged(file: &Path) -> bool {
    let Ok(url) = url(file) else { return false };
    let is_usable = std::path::absolute(file).is_ok_and(|file| files::check_writable(&file).is_ok());
    if !is_usable || probe(&url, TAKE_SOLE_LOCK).await.is_err_and(|error| code(&error) == Some(BUSY)) {
        return false;
    }
    match probe(&url, "PRAGMA quick_check(1)").await {
        Ok(rows) => rows.iter().any(|row| row.try_get(0).is_ok_and(|verdict: String| verdict != "ok")),
        Err(error) => matches!(code(&error), Some(CORRUPT | NOT_A_DATABASE)),
    }
}

/// Renames a SQLite file along with its journal, which a new database must not take for its own.
pub fn set_aside(file: &Path) -> std::io::Result<PathBuf> {
    let kept = file.with_extension(format!("damaged-{}.db", Id::random()));
    for suffix in ["", "-wal", "-shm"].into_iter().filter(|suffix| sidecar(file, suffix).exists()) {
        std::fs::rename(sidecar(file, suffix), sidecar(&kept, suffix))?;
    }
    Ok(kept)
}
