//! The one check of a whole site in SQLite, which every backup passes when it is made and again when it is
//! restored: a file or a connection in; what it holds, or how it is [`Damaged`], out.

use std::{collections::BTreeSet, path::Path};

use anyhow::{anyhow, ensure};
use minesweeper_text::{Text, text};
use sqlx::AnyConnection;

use super::checksum::{self, Checksum};
use crate::store::{
    schema::{self, MIGRATIONS, Migrations},
    settings::{self, Identity},
    sqlite,
};

/// The data itself is bad. Any other error, such as a full disk, says nothing about the data.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Damaged(pub(crate) String);

/// What to tell the host of a damaged site.
pub(crate) const RECOVERY_ADVICE: Text = text!("admin-backup-advice");

pub struct Contents {
    pub format: usize,
    /// Guests and accounts.
    pub players: i64,
    pub identity: Identity,
    /// The text of its config.json, which is empty if it had none. Older backups do not say.
    pub config: Option<String>,
}

/// Tells damage from other errors.
pub(crate) fn diagnose(error: anyhow::Error) -> anyhow::Error {
    match error.downcast_ref::<sqlx::Error>() {
        Some(cause) if sqlite::is_damage(cause) => Damaged(sqlite::words(cause)).into(),
        _ => error,
    }
}

async fn contents(connection: &mut AnyConnection, migrations: Migrations<'_>) -> anyhow::Result<Contents> {
    let format = schema::format(connection, migrations).await?;
    ensure!(format > 0, Damaged("there is no site in it".into()));
    Ok(Contents {
        format,
        players: sqlx::query_scalar("SELECT COUNT(*) FROM players").fetch_one(&mut *connection).await?,
        identity: settings::identity(connection).await?,
        config: settings::config(connection).await?,
    })
}

/// The tables and indexes of a database and the migrations that made them, each with its definition. The text of
/// sqlx's own table may change with its release, and a backup of an older format gets `settings` from us.
async fn parts(connection: &mut AnyConnection) -> sqlx::Result<BTreeSet<(String, String)>> {
    let query = sqlx::query_as(
        "SELECT type || ' ' || name, tbl_name || sql FROM sqlite_schema
         WHERE sql IS NOT NULL AND name NOT IN ('_sqlx_migrations', 'settings')
         UNION ALL SELECT 'migration ' || version, hex(checksum) FROM _sqlx_migrations WHERE success",
    );
    Ok(query.fetch_all(connection).await?.into_iter().collect())
}

async fn examine(connection: &mut AnyConnection, migrations: Migrations<'_>) -> anyhow::Result<Contents> {
    // This comes first, so that a damaged format number is not taken for a newer release's.
    let verdict: String = sqlx::query_scalar("PRAGMA integrity_check(1)").fetch_one(&mut *connection).await?;
    ensure!(verdict == "ok", Damaged(verdict.lines().last().unwrap_or_default().to_owned()));
    let contents = contents(connection, migrations).await?;

    let mut model = schema::model(&migrations[..contents.format]).await?;
    if let Some((part, _)) = parts(&mut model).await?.difference(&parts(connection).await?).next() {
        return Err(Damaged(format!("its {part} is missing or altered")).into());
    }
    let orphans = sqlx::query_scalar(r#"SELECT "table" FROM pragma_foreign_key_check LIMIT 1"#);
    match orphans.fetch_optional(connection).await? {
        Some::<String>(table) => {
            Err(Damaged(format!("a row of {table} belongs to one that is missing")).into())
        }
        None => Ok(contents),
    }
}

/// Reads all of an open database.
pub(crate) async fn database(
    connection: &mut AnyConnection,
    migrations: Migrations<'_>,
) -> anyhow::Result<Contents> {
    examine(connection, migrations).await.map_err(diagnose)
}

/// Refuses a file whose checksum is wrong, and says whether it has one.
pub(crate) async fn has_checksum(file: &Path) -> anyhow::Result<bool> {
    let checksum =
        checksum::compare(file).await.map_err(|error| anyhow!("cannot read {}: {error}", file.display()))?;
    ensure!(
        checksum != Checksum::Wrong,
        Damaged("it has changed since it was made, as its checksum shows".into())
    );
    Ok(checksum == Checksum::Right)
}

/// Reads all of a draft, and gives it open. SQLite tests `CHECK` constraints only in a file that it may write to.
pub(crate) async fn draft(
    file: &Path,
    migrations: Migrations<'_>,
) -> anyhow::Result<(AnyConnection, Contents)> {
    has_checksum(file).await?;
    let mut connection = sqlite::open_draft(file).await.map_err(diagnose)?;
    let contents = database(&mut connection, migrations).await?;
    Ok((connection, contents))
}

/// What a file says that it holds, unchecked.
pub async fn peek(file: &Path) -> anyhow::Result<Contents> {
    let mut connection = sqlite::open_to_read(file).await?;
    let contents = contents(&mut connection, MIGRATIONS).await.map_err(diagnose);
    sqlite::close_after(connection, contents).await
}

/// Whether a backup is still good. If it has a checksum, only that is checked, since it passed the full check
/// when it was made.
pub async fn again(backup: &Path) -> anyhow::Result<Contents> {
    if has_checksum(backup).await? {
        return peek(backup).await;
    }
    let mut connection = sqlite::open_to_read(backup).await?;
    let contents = database(&mut connection, MIGRATIONS).await;
    sqlite::close_after(connection, contents).await
}
