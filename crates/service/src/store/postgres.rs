//! What is particular to PostgreSQL: a URL in, a pool out that outlasts lost connections, and the
//! advisory locks by which replicas and commands take turns.

use std::time::Duration;

use anyhow::anyhow;
use sqlx::{AnyConnection, AnyPool, Connection, any::AnyPoolOptions};
use tokio::time::timeout;

use super::{location::Access, postgres_url};

/// Every connection holds this lock: shared, or alone for [`Access::Exclusive`].
const SITE_LOCK: i64 = i64::from_be_bytes(*b"minesite");
const EXCLUSIVE_LOCK: i64 = i64::from_be_bytes(*b"minerank");
const UPGRADE_LOCK: i64 = i64::from_be_bytes(*b"mineupgr");

/// PostgreSQL has none of these by default. A replica that lost power in a transaction would hold
/// up every win, and keep the site in use, for the two hours of the system's keepalive.
const TIMEOUTS: &str = "SET statement_timeout = '15s'; SET idle_in_transaction_session_timeout = '8s';
    SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3";
/// With `off`, a crash of the database would lose moves that were acknowledged.
const DURABLE: &str = "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";

/// For a connection to be had, and for one to answer a check.
const TIMEOUT: Duration = Duration::from_secs(3);

/// Sets up a new connection. It says whether the site's lock was free.
async fn prepare(connection: &mut AnyConnection, access: Access) -> sqlx::Result<bool> {
    sqlx::raw_sql(TIMEOUTS).execute(&mut *connection).await?;
    sqlx::raw_sql(DURABLE).execute(&mut *connection).await?;
    let lock = match access {
        Access::Shared | Access::Reading => "SELECT pg_try_advisory_lock_shared($1)",
        Access::Exclusive => "SELECT pg_try_advisory_lock($1)",
    };
    sqlx::query_scalar(lock).bind(SITE_LOCK).fetch_one(connection).await
}

/// Whether a connection may go back into the pool.
///
/// sqlx sets no keepalive, and would wait forever on a connection that went silent in mid-query; a few of
/// those fill the pool for good. And a connection to a standby would stay in the pool long after a failover.
async fn is_sound(connection: &mut AnyConnection) -> sqlx::Result<bool> {
    let writable = sqlx::raw_sql("SELECT 1 WHERE current_setting('transaction_read_only') = 'off'");
    let silence = |_| sqlx::Error::Io(std::io::ErrorKind::TimedOut.into());
    Ok(!timeout(TIMEOUT, writable.fetch_all(connection)).await.map_err(silence)??.is_empty())
}

pub(crate) async fn connect(url: &str, access: Access) -> anyhow::Result<AnyPool> {
    let url = &postgres_url::for_sqlx(url)?;
    let options = AnyPoolOptions::new()
        .acquire_timeout(TIMEOUT)
        .after_connect(move |connection, _| {
            Box::pin(async move {
                let is_free = prepare(connection, access).await?;
                is_free.then_some(()).ok_or_else(|| sqlx::Error::Configuration(access.refusal().into()))
            })
        })
        .after_release(|connection, _| Box::pin(is_sound(connection)));
    let options = match access {
        Access::Shared | Access::Reading => options.max_connections(12),
        Access::Exclusive => options.max_connections(1).idle_timeout(None).max_lifetime(None),
    };
    let pool = match options.connect(url).await {
        Err(sqlx::Error::PoolTimedOut) => return Err(why_not(url, access).await),
        other => other.map_err(explain)?,
    };
    let encoding: String =
        sqlx::query_scalar("SELECT current_setting('server_encoding')").fetch_one(&pool).await?;
    if !matches!(&*encoding, "UTF8" | "SQL_ASCII") {
        tracing::warn!(encoding, "the database is not in UTF8, so some names cannot be stored");
    }
    Ok(pool)
}

/// The database's own words, without the line of its source that sqlx adds.
fn explain(error: sqlx::Error) -> anyhow::Error {
    match error.as_database_error().map(|error| error.message()) {
        Some(words) if words.contains("extra_float_digits") => {
            anyhow!(
                "{words}; give PgBouncer `ignore_startup_parameters = extra_float_digits` and session mode"
            )
        }
        Some(words) => anyhow!("{words}"),
        None => error.into(),
    }
}

/// Finds out why a connection fails. A pool only retries until it times out, and does not say what went wrong.
async fn why_not(url: &str, access: Access) -> anyhow::Error {
    let attempt = async { prepare(&mut AnyConnection::connect(url).await?, access).await };
    match timeout(TIMEOUT, attempt).await {
        Ok(Ok(false)) => access.refusal().into(),
        Ok(Err(error @ sqlx::Error::Database(_))) => explain(error),
        _ => anyhow!("it does not answer"),
    }
}

/// For the rest of a transaction that migrates or copies, which takes as long as the site is large.
pub(crate) async fn lift_timeouts(connection: &mut AnyConnection) -> sqlx::Result<()> {
    let lift = "SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0";
    sqlx::raw_sql(lift).execute(connection).await.map(drop)
}

/// Waits for an advisory lock, which is held until the transaction ends.
async fn lock_for_transaction(connection: &mut AnyConnection, lock: i64) -> sqlx::Result<()> {
    sqlx::query("SELECT 1 FROM pg_advisory_xact_lock($1)").bind(lock).execute(connection).await.map(drop)
}

/// Locking a table instead would make each win wait for autovacuum, and cancel it.
pub(crate) async fn take_exclusive_lock(connection: &mut AnyConnection) -> sqlx::Result<()> {
    lock_for_transaction(connection, EXCLUSIVE_LOCK).await
}

pub(crate) async fn take_upgrade_lock(connection: &mut AnyConnection) -> sqlx::Result<()> {
    lock_for_transaction(connection, UPGRADE_LOCK).await
}
