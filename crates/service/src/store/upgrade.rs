//! Upgrades a site to the latest format when a server starts, completely or not at all, and keeps a backup of
//! it as it was.

use std::path::{Path, PathBuf};

use sqlx::AnyConnection;

use super::{
    database::Store,
    draft::{self, check_room},
    files::{self, Owner},
    location::StoredSite,
    postgres,
    schema::{self, Migrations},
    sqlite,
};
use crate::{
    backups::{
        backup::{self, Backup},
        checksum,
        replacement::{Replacement, migrated_size},
    },
    calendar::now_ms,
};

fn backup_name(database: &Path, format: usize) -> PathBuf {
    database.with_extension(format!("v{format}-{}.db", now_ms()))
}

/// The caller holds the lock of the file's folder.
pub async fn sqlite(site: &StoredSite, file: &Path, migrations: Migrations<'_>) -> anyhow::Result<()> {
    files::create_private(file, Owner::SameAsFolder)?;
    draft::remove_abandoned(files::folder_of(file));
    let mut connection = sqlite::open(file).await?;
    let outcome = make_ready_unless_old(&mut connection, migrations).await;
    match sqlite::close_after(connection, outcome).await? {
        Some(old_format) => replace_with_upgraded(site, file, old_format, migrations).await,
        None => Ok(()),
    }
}

/// Makes a blank or current file ready to serve. Of an older one it only gives the format.
async fn make_ready_unless_old(
    connection: &mut AnyConnection,
    migrations: Migrations<'_>,
) -> anyhow::Result<Option<usize>> {
    let format = schema::format(connection, migrations).await?;
    if (1..migrations.len()).contains(&format) {
        return Ok(Some(format));
    }
    // A host may have put a backup in the database's place by hand.
    checksum::remove(connection).await?;
    sqlite::use_wal(connection).await?;
    schema::migrate(connection, migrations).await?;
    Ok(None)
}

async fn replace_with_upgraded(
    site: &StoredSite,
    file: &Path,
    format: usize,
    migrations: Migrations<'_>,
) -> anyhow::Result<()> {
    tracing::info!(from = format, to = migrations.len(), "upgrading the database");
    let mut old = sqlite::open_alone(file).await?;
    let kept = backup_name(file, format);
    let outcome = async {
        let size = backup::size(&mut old).await?;
        check_room(&[(files::folder_of(file), size + migrated_size(size, format))])?;
        let backup = Backup::take(&mut old, &kept, Owner::SameAsFolder, &site.config).await?;
        let upgraded = Replacement::build(&backup.draft.file(), file, migrations).await?.finish().await?;
        sqlite::require_empty_journal(&mut old).await?;
        Ok((backup, upgraded))
    }
    .await;
    let (backup, upgraded) = sqlite::close_after(old, outcome).await?;

    backup.save()?;
    upgraded.swap().inspect_err(|_| drop(std::fs::remove_file(&kept)))?;
    tracing::info!(backup = %kept.display(), "upgraded, and kept the database as it was");
    Ok(())
}

/// One transaction does it. Of the replicas that start together, the first upgrades and the others wait.
pub async fn postgres(site: &StoredSite, store: &Store, migrations: Migrations<'_>) -> anyhow::Result<()> {
    draft::remove_abandoned(&site.folder);
    let mut transaction = store.begin().await?;
    postgres::lift_timeouts(&mut transaction).await?;
    postgres::take_upgrade_lock(&mut transaction).await?;
    let format = schema::format(&mut transaction, migrations).await?;
    let kept = backup_name(&site.default_database(), format);
    let mut backup = None;
    if (1..migrations.len()).contains(&format) {
        tracing::info!(from = format, to = migrations.len(), "upgrading the database");
        backup = Some(backup::take_backup(store, &kept, Owner::SameAsFolder, &site.config).await?);
    }
    schema::migrate(&mut transaction, migrations).await?;
    if let Some(backup) = backup {
        backup.save()?;
        tracing::info!(backup = %kept.display(), "kept the database as it was");
    }
    Ok(transaction.commit().await?)
}
