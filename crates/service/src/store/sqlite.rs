//! What is particular to SQLite: a file in; its pools, or one connection for a particular job, out.

use std::{path::Path, time::Duration};

use anyhow::{Context, anyhow, ensure};
use sqlx::{AnyConnection, AnyPool, AssertSqlSafe, Connection, Row, any::AnyPoolOptions};

use super::{
    files::{self, NewFolders, OpenFiles, Owner},
    location::Access,
};

/// A commit is flushed to the disk, scratch tables never go there, what is deleted is overwritten, and a
/// journal that grew during a backup shrinks again.
const SETTINGS: &str = "PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY; PRAGMA secure_delete = ON;
    PRAGMA journal_size_limit = 67108864";
/// A draft that fails is thrown away, so it needs no journal, and no room but its own.
const DRAFT_SETTINGS: &str =
    "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA temp_store = MEMORY;
    PRAGMA secure_delete = ON; PRAGMA cache_size = -64000";
const TAKE_SHARED_LOCK: &str = "PRAGMA schema_version";
/// In WAL mode every open connection holds a shared lock on the file, however idle it is. So this
/// fails beside a server of any release, and a killed one leaves no lock behind.
const TAKE_EXCLUSIVE_LOCK: &str =
    "PRAGMA busy_timeout = 1000; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT";

const ERROR: u32 = 1;
const BUSY: u32 = 5;
const READ_ONLY: u32 = 8;
const CORRUPT: u32 = 11;
const CONSTRAINT: u32 = 19;
const NOT_A_DATABASE: u32 = 26;
const UNREADABLE: u32 = 266;

/// SQLite reads a name that begins with `file:` as a URI. So every name is given as one, which can also hold
/// bytes that are not UTF-8.
fn uri(file: &Path) -> anyhow::Result<String> {
    Ok(url::Url::from_file_path(std::path::absolute(file)?).ok().context("its path cannot be read")?.into())
}

/// What makes sqlx hand this URI to SQLite as it is.
fn url_of(uri: &str) -> String {
    sqlx::any::install_default_drivers();
    format!("sqlite:{}", url::form_urlencoded::byte_serialize(uri.as_bytes()).collect::<String>())
}

fn extended_code(error: &sqlx::Error) -> Option<u32> {
    error.as_database_error()?.code()?.parse().ok()
}

/// Whether a statement that works on any sound site failed because of what is in the file.
pub(crate) fn is_damage(error: &sqlx::Error) -> bool {
    match extended_code(error) {
        Some(code) => {
            // A file that may be written to is read-only if its header says so.
            matches!(code, READ_ONLY | UNREADABLE)
                || matches!(code & 0xff, ERROR | CORRUPT | CONSTRAINT | NOT_A_DATABASE)
        }
        None => !matches!(error, sqlx::Error::Io(_) | sqlx::Error::PoolTimedOut | sqlx::Error::PoolClosed),
    }
}

/// SQLite's own words, without those that sqlx puts before them.
pub(crate) fn words(error: &sqlx::Error) -> String {
    error.as_database_error().map_or_else(|| error.to_string(), |error| error.message().to_owned())
}

/// Opens a connection and runs statements on it. If those fail it is closed, and its locks are gone.
async fn open_with(uri: &str, statements: &[&'static str]) -> sqlx::Result<AnyConnection> {
    let mut connection = AnyConnection::connect(&url_of(uri)).await?;
    for &sql in statements {
        if let Err(error) = sqlx::raw_sql(sql).execute(&mut connection).await {
            let _ = connection.close().await;
            return Err(error);
        }
    }
    Ok(connection)
}

fn lock_for(access: Access) -> &'static str {
    if access == Access::Exclusive { TAKE_EXCLUSIVE_LOCK } else { TAKE_SHARED_LOCK }
}

async fn open_for(file: &Path, access: Access) -> anyhow::Result<AnyConnection> {
    match open_with(&uri(file)?, &[lock_for(access), SETTINGS]).await {
        Err(error) if extended_code(&error).is_some_and(|code| code & 0xff == BUSY) => {
            Err(access.refusal().into())
        }
        other => Ok(other?),
    }
}

/// A site's file, beside whoever else has it open.
pub(crate) async fn open(file: &Path) -> anyhow::Result<AnyConnection> {
    open_for(file, Access::Shared).await
}

/// A site's file, which nobody else has open or can open until this is closed.
pub(crate) async fn open_alone(file: &Path) -> anyhow::Result<AnyConnection> {
    open_for(file, Access::Exclusive).await
}

pub(crate) async fn open_draft(file: &Path) -> anyhow::Result<AnyConnection> {
    Ok(open_with(&uri(file)?, &[DRAFT_SETTINGS]).await?)
}

/// A backup, with no lock taken and no file made beside it.
pub(crate) async fn open_to_read(file: &Path) -> anyhow::Result<AnyConnection> {
    let uri = format!("{}?mode=ro&immutable=1", uri(file)?);
    Ok(open_with(&uri, &["PRAGMA temp_store = MEMORY"]).await?)
}

pub(crate) async fn open_in_memory() -> sqlx::Result<AnyConnection> {
    open_with("file::memory:", &["PRAGMA temp_store = MEMORY"]).await
}

/// Makes the folder of a site's file if that is missing, or says what keeps this user from writing there.
pub(crate) fn create_folder(file: &Path) -> anyhow::Result<NewFolders> {
    files::check_writable(file)?;
    NewFolders::create(files::folder_of(file), Owner::SameAsFolder)
        .map_err(|error| anyhow!("its folder cannot be written to: {error}"))
}

/// The pages in the journal at which the writer stops to empty it. It leaves most of that to [`checkpoint`], but
/// on a small disk the journal must not take the room that the site has left.
fn journal_pages(file: &Path) -> u64 {
    const PAGE_BYTES: u64 = 4096;
    let free_bytes = files::disk_of(file).map_or(u64::MAX, |disk| disk.free_bytes);
    (free_bytes / 4 / PAGE_BYTES).clamp(32, 12_000)
}

/// The pools of readers and of the writer, and the files that they have open.
pub(crate) async fn connect(file: &Path, access: Access) -> anyhow::Result<(AnyPool, AnyPool, OpenFiles)> {
    // Where it can write, even a reader makes files beside the database, which must be the server's too.
    if !(access == Access::Reading && files::can_only_read(file)) {
        files::check_writable(file)?;
    }
    // A pool would try a damaged or locked file again and again, and then report only a timeout.
    open_for(file, access).await?.close().await?;
    let url = url_of(&uri(file)?);
    let journal_pages = journal_pages(file);
    // Connections never retire, since they hold the lock that says that the site is in use.
    let options = |expected: OpenFiles| {
        AnyPoolOptions::new()
            .acquire_timeout(Duration::from_secs(3))
            .idle_timeout(None)
            .max_lifetime(None)
            .test_before_acquire(false)
            .after_connect(move |connection, _| {
                let is_same_file = expected.are_in_place();
                Box::pin(async move {
                    // A file that has taken the database's name must not be read with the database's journal.
                    if !is_same_file {
                        return Err(std::io::Error::other("the database was replaced").into());
                    }
                    sqlx::raw_sql(lock_for(access)).execute(&mut *connection).await?;
                    let settings = format!("{SETTINGS}; PRAGMA wal_autocheckpoint = {journal_pages}");
                    sqlx::raw_sql(AssertSqlSafe(settings)).execute(connection).await.map(drop)
                })
            })
    };
    let writer = options(OpenFiles::default()).max_connections(1).min_connections(1).connect(&url).await?;
    let open_files = OpenFiles::of(file);
    let readers = match access {
        Access::Shared | Access::Reading => {
            options(open_files.clone()).max_connections(4).connect_lazy(&url)?
        }
        Access::Exclusive => writer.clone(),
    };
    Ok((readers, writer, open_files))
}

pub(crate) async fn use_wal(connection: &mut AnyConnection) -> sqlx::Result<()> {
    sqlx::raw_sql("PRAGMA journal_mode = WAL").execute(connection).await.map(drop)
}

/// Copies the journal into the database beside the writer, which would otherwise stop to do it.
pub async fn checkpoint(readers: AnyPool) {
    if let Err(error) = sqlx::raw_sql("PRAGMA wal_checkpoint(PASSIVE)").execute(&readers).await {
        tracing::warn!(%error, "could not checkpoint");
    }
}

/// Moves all of the journal into the database. It gives false if a reader still needs some of it.
pub(crate) async fn empty_journal(connection: &mut AnyConnection) -> sqlx::Result<bool> {
    let row = sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(connection).await?;
    Ok(row.try_get::<i64, _>(0)? == 0)
}

/// Makes sure that the file holds all of its site. Closing it tries that too, but does not report a failure.
pub(crate) async fn require_empty_journal(connection: &mut AnyConnection) -> anyhow::Result<()> {
    ensure!(empty_journal(connection).await?, Access::Exclusive.refusal());
    Ok(())
}

/// Closes a file once work on it has succeeded or failed, and passes that outcome on. A connection that is
/// only dropped closes on a thread of its own, so a command that then exits can leave the journal behind.
pub(crate) async fn close_after<T>(
    connection: AnyConnection,
    outcome: anyhow::Result<T>,
) -> anyhow::Result<T> {
    connection.close().await?;
    outcome
}

/// `file` is empty.
pub(crate) async fn copy_into(source: &mut AnyConnection, file: &Path) -> anyhow::Result<()> {
    sqlx::query("VACUUM INTO $1").bind(uri(file)?).execute(source).await?;
    Ok(())
}
