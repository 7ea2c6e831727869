//! The database that replaces a site's in a restore or an upgrade. It is built from a backup in a separate
//! file, migrated to the latest format and checked. It then replaces a SQLite file in one step.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use anyhow::anyhow;
use sqlx::{AnyConnection, Connection};

use super::{
    check::{self, Contents},
    checksum,
};
use crate::store::{
    draft::Draft,
    files::{self, Owner, SIDECARS, sidecar},
    schema::{self, Migrations},
    sqlite, system,
};

/// The most that a database of this size and format is expected to take once it is migrated.
pub fn migrated_size(bytes: u64, format: usize) -> u64 {
    let percent = match format {
        // Formats 2 to 4 add running totals, leaderboards and their indexes. The sites of `bench/sites.py`
        // grow to between 120% and 210%, the most if their games are short.
        0..=3 => 220,
        _ => 105,
    };
    bytes * percent / 100
}

/// Unlike `fs::copy`, it keeps the permissions of the file that it writes.
async fn copy_bytes(from: PathBuf, to: PathBuf) -> anyhow::Result<()> {
    let mut source = File::open(&from).map_err(|error| anyhow!("cannot read {}: {error}", from.display()))?;
    let mut copy = File::create(to)?;
    tokio::task::spawn_blocking(move || io::copy(&mut source, &mut copy)).await??;
    Ok(())
}

pub struct Replacement {
    draft: Draft,
    pub connection: AnyConnection,
    pub contents: Contents,
}

impl Replacement {
    /// The backup is only read. The caller has checked for room.
    pub async fn build(
        backup: &Path,
        destination: &Path,
        migrations: Migrations<'_>,
    ) -> anyhow::Result<Self> {
        let draft = Draft::new(destination, Owner::SameAsFolder, 0)?;
        let file = draft.file();
        copy_bytes(backup.to_owned(), file.clone()).await?;
        // The database of a server that was killed has its latest changes in a journal beside it.
        if sidecar(backup, "-wal").exists() && !check::has_checksum(&file).await? {
            files::create_private(&sidecar(&file, "-wal"), Owner::SameAsFolder)?;
            copy_bytes(sidecar(backup, "-wal"), sidecar(&file, "-wal")).await?;
        }
        let (mut connection, mut contents) = check::draft(&file, migrations).await?;
        checksum::remove(&mut connection).await?;
        if contents.format < migrations.len() {
            schema::migrate(&mut connection, migrations).await?;
            contents = check::database(&mut connection, migrations).await?;
        }
        Ok(Self { draft, connection, contents })
    }

    /// Finishes the build. No later step needs disk space.
    pub async fn finish(mut self) -> anyhow::Result<Finished> {
        sqlite::use_wal(&mut self.connection).await?;
        self.connection.close().await?;
        Ok(Finished(self.draft))
    }
}

pub struct Finished(Draft);

impl Finished {
    /// The old file, if there is one, must be closed and hold all of its site, or else be set aside.
    pub fn swap(self) -> anyhow::Result<()> {
        let draft = self.0;
        if let Ok(old) = draft.destination().metadata() {
            system::give_rights_of(&old, &draft.file())?;
        }
        // The new database must not take the old one's journal for its own.
        for journal in SIDECARS.map(|suffix| sidecar(draft.destination(), suffix)) {
            if journal.exists() {
                fs::remove_file(journal)?;
            }
        }
        draft.save_over()
    }
}
