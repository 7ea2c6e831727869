//! Puts a backup in a site's place, whole or not at all: a site and a file in, a [`Report`] out.
//!
//! [`Restore::prepare`] does all that takes time or disk space, and can be dropped at any point with nothing
//! changed. [`Restore::commit`] only puts the prepared data in place.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{anyhow, bail, ensure};
use sqlx::AnyConnection;

use super::{
    backup::{self, Backup},
    check::{self, Damaged},
    old_file::{self, OldFile},
    replacement::{Finished, Replacement, migrated_size},
    restored_config::{self, RestoredConfig},
};
use crate::{
    store::{
        database::Store,
        draft::{Draft, check_room},
        files::{self, NewFolders, Owner, SIDECARS, sidecar},
        folder_lock::FolderLock,
        id::Id,
        location::{Access, Busy, Location, StoredSite},
        moved,
        schema::{MIGRATIONS, TooNew},
        sql::{Transaction, is_sqlite},
        sqlite, transfer,
    },
    tables,
};

#[derive(Default)]
pub struct Report {
    pub players: i64,
    /// A backup of the site that was replaced, if that had players.
    pub safety_copy: Option<PathBuf>,
    /// Where a damaged database now is.
    pub damaged: Option<PathBuf>,
    /// The backup's config.json, which is empty if its site had none. Older backups do not say.
    pub config: Option<String>,
    pub config_file: RestoredConfig,
    /// The database that the replaced site had been moved to.
    pub had_moved_to: Option<String>,
}

/// The last step, on each database.
enum Swap {
    Sqlite { file: PathBuf, new: Finished, _lock: FolderLock },
    Postgres { store: Store, transaction: Transaction },
}

pub struct Restore {
    swap: Swap,
    safety_copy: Option<Backup>,
    config: Option<Draft>,
    report: Report,
    /// It comes last, so that it is dropped once the drafts in it are gone.
    _new_folders: NewFolders,
}

/// A backup, and the site that it is to replace.
struct Request<'a> {
    site: &'a StoredSite,
    backup: &'a Path,
    force: bool,
    /// What the backup will take, once it is of the latest format.
    bytes: u64,
}

impl Request<'_> {
    fn refusal_of_site(&self, error: anyhow::Error) -> anyhow::Error {
        let is_in_use = matches!(error.downcast_ref(), Some(Busy::InUse));
        let error = self.site.location.unusable(error);
        if is_in_use && !self.force {
            anyhow!("{error:#}; if it has players, add --force as well")
        } else {
            error
        }
    }

    fn allow_replacing(&self, has_players: bool) -> anyhow::Result<()> {
        ensure!(
            !has_players || self.force,
            "{} has players already; add --force to replace it",
            self.site.location
        );
        Ok(())
    }

    /// Checks for room, and builds the new site beside `destination` and then a backup of the old one.
    async fn build(
        &self,
        destination: &Path,
        mut old: Option<&mut AnyConnection>,
        report: &mut Report,
    ) -> anyhow::Result<(Replacement, Option<Backup>)> {
        let folder = &self.site.folder;
        let mut needs = vec![(files::folder_of(destination), self.bytes)];
        if let Some(old) = &mut old {
            needs.push((folder, backup::size(old).await?));
        }
        check_room(&needs)?;
        let built = Replacement::build(self.backup, destination, MIGRATIONS).await;
        let mut new = built.map_err(|error| refusal_of_backup(self.backup, error))?;
        report.players = new.contents.players;
        report.config = new.contents.config.clone();
        // An administrator's session in the backup may have been ended since, because it was stolen.
        tables::sessions::delete_all_of_admins(&mut new.connection).await?;
        let Some(old) = old else { return Ok((new, None)) };
        let name = folder.join(format!("before-restore-{}.db", Id::random()));
        match Backup::take(old, &name, Owner::SameAsFolder, &self.site.config).await {
            // Some damage shows only in copying. Such a file is kept as it is.
            Err(error) if error.is::<Damaged>() && is_sqlite(old) => Ok((new, None)),
            safety_copy => Ok((new, Some(safety_copy?))),
        }
    }

    async fn for_sqlite(&self, file: &Path, report: &mut Report) -> anyhow::Result<(Swap, Option<Backup>)> {
        let lock = FolderLock::take_soon(files::folder_of(file))
            .await
            .map_err(|busy| self.refusal_of_site(busy.into()))?;
        let old = old_file::examine(file).await.map_err(|error| self.refusal_of_site(error))?;
        let (new, safety_copy) = match old {
            OldFile::Absent => self.build_file(file, None, report).await?,
            OldFile::Damaged(how) => {
                ensure!(self.force, "{} is damaged ({how}); add --force to set it aside", self.site.location);
                report.damaged = Some(name_if_damaged(file));
                self.build_file(file, None, report).await?
            }
            OldFile::Sound { mut connection, players } => {
                let outcome = async {
                    let built =
                        self.build_file(file, (players > 0).then_some(&mut connection), report).await?;
                    sqlite::require_empty_journal(&mut connection).await?;
                    Ok(built)
                }
                .await;
                sqlite::close_after(connection, outcome).await?
            }
        };
        Ok((Swap::Sqlite { file: file.to_owned(), new, _lock: lock }, safety_copy))
    }

    /// Builds what is to take the place of `file`. `old` is its site, if that has players.
    async fn build_file(
        &self,
        file: &Path,
        old: Option<&mut AnyConnection>,
        report: &mut Report,
    ) -> anyhow::Result<(Finished, Option<Backup>)> {
        report.had_moved_to = moved::destination(file);
        if let Some(destination) = report.had_moved_to.as_ref().filter(|_| !self.force) {
            bail!(
                "the site was moved to {destination}; give that database's URL, or add --force to move back to SQLite"
            );
        }
        let has_players = old.is_some();
        self.allow_replacing(has_players)?;
        let (new, safety_copy) = self.build(file, old, report).await?;
        if has_players && safety_copy.is_none() {
            report.damaged = Some(name_if_damaged(file));
        }
        Ok((new.finish().await?, safety_copy))
    }

    async fn for_postgres(&self, report: &mut Report) -> anyhow::Result<(Swap, Option<Backup>)> {
        let store = Store::connect(&self.site.location, Access::Exclusive)
            .await
            .map_err(|error| self.refusal_of_site(error))?;
        let has_players = !store.is_empty().await?;
        self.allow_replacing(has_players)?;
        let mut old = store.readers.acquire().await?;
        let (mut new, safety_copy) =
            self.build(&self.site.default_database(), has_players.then_some(&mut *old), report).await?;
        drop(old);
        let transaction =
            transfer::load(&store, &mut new.connection).await.map_err(|error| self.refusal_of_site(error))?;
        Ok((Swap::Postgres { store, transaction }, safety_copy))
    }
}

fn name_if_damaged(file: &Path) -> PathBuf {
    file.with_extension(format!("damaged-{}.db", Id::random()))
}

fn refusal_of_backup(backup: &Path, error: anyhow::Error) -> anyhow::Error {
    let name = backup.display();
    if error.is::<Damaged>() {
        anyhow!("{name} is not a whole Minesweeper backup: {error}")
    } else if error.is::<TooNew>() {
        anyhow!("cannot use {name}: {error}")
    } else {
        anyhow!("{name} was not restored, and nothing was changed: {error}")
    }
}

/// What the backup will take, once it is of the latest format. One that is plainly bad is refused here.
async fn restored_size(backup: &Path) -> anyhow::Result<u64> {
    let journal =
        if check::has_checksum(backup).await? { None } else { sidecar(backup, "-wal").metadata().ok() };
    let format = match check::peek(backup).await {
        // Such a file is whole only with its journal.
        Err(error) if error.is::<Damaged>() && journal.is_some() => 1,
        contents => contents?.format,
    };
    let journal_bytes = journal.map_or(0, |journal| journal.len());
    Ok(migrated_size(backup.metadata()?.len() + journal_bytes, format) + journal_bytes)
}

impl Restore {
    /// Only `force` replaces a site that has players, is damaged or was moved.
    pub async fn prepare(site: &StoredSite, backup: &Path, force: bool) -> anyhow::Result<Self> {
        let bytes = restored_size(backup).await.map_err(|error| refusal_of_backup(backup, error))?;
        let request = Request { site, backup, force, bytes };
        let mut report = Report::default();
        let mut new_folders = NewFolders::default();
        let (swap, safety_copy) = match &site.location {
            Location::Sqlite(file) => {
                let file = files::resolve(file)?;
                new_folders = sqlite::create_folder(&file).map_err(|error| site.location.unusable(error))?;
                request.for_sqlite(&file, &mut report).await?
            }
            Location::Postgres(_) => request.for_postgres(&mut report).await?,
        };
        report.safety_copy = safety_copy.as_ref().map(|copy| copy.draft.destination().to_owned());
        let mut config = None;
        if let Some(text) = report.config.as_deref().filter(|text| !text.is_empty()) {
            let replaces_a_site = report.safety_copy.is_some() || report.damaged.is_some();
            (report.config_file, config) = restored_config::draft(site, text, replaces_a_site)?;
        }
        Ok(Self { swap, safety_copy, config, report, _new_folders: new_folders })
    }

    /// The site changes last, so that it is never without its safety copy or its configuration.
    pub async fn commit(self) -> anyhow::Result<Report> {
        let mut new_files = NewFiles::default();
        for draft in self.safety_copy.map(|copy| copy.draft).into_iter().chain(self.config) {
            let name = draft.destination().to_owned();
            draft.save_as_new()?;
            new_files.0.push(name);
        }
        match self.swap {
            Swap::Sqlite { file, new, _lock } => {
                if let Some(kept) = &self.report.damaged {
                    new_files.0.extend([""].into_iter().chain(SIDECARS).map(|suffix| sidecar(kept, suffix)));
                    old_file::set_aside(&file, kept)?;
                }
                new.swap()?;
                new_files.keep();
                moved::forget(&file)?;
            }
            Swap::Postgres { store, transaction } => {
                // A commit whose reply is lost may have happened, so the safety copy stays in any case.
                new_files.keep();
                transaction.commit().await?;
                store.close().await;
            }
        }
        Ok(self.report)
    }
}

/// The files that a restore has made so far. They are deleted if it fails.
#[derive(Default)]
struct NewFiles(Vec<PathBuf>);

impl NewFiles {
    fn keep(mut self) {
        self.0.clear();
    }
}

impl Drop for NewFiles {
    fn drop(&mut self) {
        for file in &self.0 {
            let _ = fs::remove_file(file);
        }
    }
}
