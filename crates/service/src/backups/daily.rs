//! The backups that the server takes by itself: one checked file for each UTC day, in a folder that keeps the
//! last few. [`BackupStatus`] reports on them to `/admin` and the metrics.
//!
//! A file is deleted only when enough newer ones are known to be good, and never if it has players that the site may lack.

use minesweeper_text::{Text, text};
use std::{
    fs,
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, SystemTime},
};

use super::{
    backup,
    check::{self, Contents, Damaged},
};
use crate::{
    calendar,
    store::{
        FolderLock, Id, Store,
        draft::check_room,
        files::{NewFolders, Owner, path_text},
        settings::{self, Identity},
    },
    tables::counts::Count,
};

#[derive(Clone)]
pub struct BackupFile {
    pub path: PathBuf,
    pub taken_at: SystemTime,
    pub players: i64,
}

impl BackupFile {
    fn new(path: &Path, contents: &Contents) -> Self {
        let taken_at = path.metadata().and_then(|file| file.modified()).unwrap_or(SystemTime::UNIX_EPOCH);
        Self { path: path.to_owned(), taken_at, players: contents.players }
    }

    pub fn age(&self) -> Duration {
        self.taken_at.elapsed().unwrap_or_default()
    }

    /// What to tell a host whose site lacks these players.
    pub fn warning(&self) -> Text {
        text!("admin-backup-lost-site", file = path_text(&self.path))
    }
}

#[derive(Clone, Default)]
pub struct BackupStatus {
    /// The latest daily backup of this site that passed its check.
    pub last_good: Option<BackupFile>,
    /// Why the latest attempt failed.
    pub problem: Option<Text>,
    /// The latest backup whose players this site does not have, as after its database went missing.
    pub lost_site: Option<BackupFile>,
}

pub struct Backups {
    pub folder: PathBuf,
    /// With 0 there are no daily backups.
    pub kept: usize,
    status: Mutex<BackupStatus>,
}

/// The day of `daily-2026-12-25.db`, or of that with an id before `.db`. A host's own files have none.
fn day_of(file: &Path) -> Option<&str> {
    let stem = file.file_name()?.to_str()?.strip_prefix("daily-")?.strip_suffix(".db")?;
    let (day, rest) = stem.split_at_checked("2026-12-25".len())?;
    let is_id = |id: &str| id.parse::<Id>().is_ok_and(|parsed| parsed.to_string() == id);
    (calendar::is_day(day) && (rest.is_empty() || rest.strip_prefix('-').is_some_and(is_id))).then_some(day)
}

/// The site that is being served.
struct ServedSite {
    identity: Identity,
    has_players: bool,
}

impl ServedSite {
    async fn of(store: &Store) -> sqlx::Result<Self> {
        let identity = settings::identity(&mut *store.readers.acquire().await?).await?;
        Ok(Self { identity, has_players: store.count(Count::Players).await? > 0 })
    }

    fn lacks_players_of(&self, backup: &Contents) -> bool {
        backup.players > 0 && backup.identity.id != self.identity.id
    }

    /// Whether a backup of this site may ever replace the file. A file with players is kept if it is of
    /// another site (a trial copy and its original count as different sites), or if this site has no players.
    /// A file that cannot be judged is kept too, such as one that a newer release made.
    async fn supersedes(&self, file: &Path) -> bool {
        let backup = match check::peek(file).await {
            Ok(contents) => contents,
            Err(error) => return error.is::<Damaged>(),
        };
        let Identity { id, served_from } = backup.identity;
        let is_own =
            id == self.identity.id && (served_from.is_none() || served_from == self.identity.served_from);
        backup.players == 0 || (is_own && self.has_players)
    }
}

impl Backups {
    pub fn new(folder: PathBuf, kept: usize) -> Self {
        Self { folder, kept, status: Mutex::default() }
    }

    fn lock_status(&self) -> MutexGuard<'_, BackupStatus> {
        self.status.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn status(&self) -> BackupStatus {
        self.lock_status().clone()
    }

    fn databases(&self) -> Vec<PathBuf> {
        let paths = fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path());
        paths.filter(|path| path.is_file() && path.extension().is_some_and(|ending| ending == "db")).collect()
    }

    /// Looks for a backup whose players this site does not have, and logs it the first time that it is found.
    pub async fn look_for_lost_site(&self, store: &Store) -> sqlx::Result<()> {
        self.note_lost_site(&ServedSite::of(store).await?).await;
        Ok(())
    }

    async fn note_lost_site(&self, served: &ServedSite) {
        let mut found = Vec::new();
        for file in self.databases() {
            let contents = check::peek(&file).await.ok().filter(|contents| served.lacks_players_of(contents));
            found.extend(contents.map(|contents| BackupFile::new(&file, &contents)));
        }
        let latest = found.into_iter().max_by_key(|file| file.taken_at);
        let before = std::mem::replace(&mut self.lock_status().lost_site, latest.clone());
        if let Some(latest) = latest.filter(|latest| before.is_none_or(|before| before.path != latest.path)) {
            tracing::error!("{}", latest.warning());
        }
    }

    /// Makes the day's backup unless a good one is there. Only then do older ones go.
    pub async fn ensure_daily(&self, store: &Store, now: i64) -> anyhow::Result<()> {
        let outcome = self.try_to_ensure_daily(store, &calendar::day(now)).await;
        self.lock_status().problem = outcome.as_ref().err().map(backup::problem_of);
        outcome
    }

    async fn try_to_ensure_daily(&self, store: &Store, today: &str) -> anyhow::Result<()> {
        let served = ServedSite::of(store).await?;
        self.note_lost_site(&served).await;
        // A backup of an empty site must not be the newest file when a host looks for the real ones.
        let is_pointless = !served.has_players && self.status().lost_site.is_some();
        // A new site's first players are backed up today, and not only tomorrow.
        let is_current = |file: &BackupFile| {
            day_of(&file.path) == Some(today)
                && file.path.exists()
                && (file.players > 0 || !served.has_players)
        };
        if self.kept == 0 || is_pointless || self.status().last_good.as_ref().is_some_and(is_current) {
            return Ok(());
        }
        let _folders = NewFolders::create(&self.folder, Owner::SameAsFolder).map_err(|error| {
            anyhow::anyhow!(text!(
                "admin-backup-unwritable-folder",
                folder = path_text(&self.folder),
                cause = Text::verbatim(error)
            ))
        })?;
        // Replicas may share the folder.
        let _lock = FolderLock::take(&self.folder).await;
        let mut good = self.good_files(&served, today).await;
        self.lock_status().last_good = good.first().cloned();
        if !good.first().is_some_and(is_current) {
            let new = self.take_daily(store, &served, today).await?;
            good.retain(|file| file.path != new.path);
            good.insert(0, new.clone());
            self.lock_status().last_good = Some(new);
        }
        if let Some(oldest_kept) = good.get(self.kept - 1) {
            for file in self.own_files(&served, today).await {
                if day_of(&file) < day_of(&oldest_kept.path) {
                    fs::remove_file(file)?;
                }
            }
        }
        Ok(())
    }

    /// This site's daily backups, good or not, from today's backwards. One dated later was made while the
    /// clock was wrong.
    async fn own_files(&self, served: &ServedSite, today: &str) -> Vec<PathBuf> {
        let mut own = Vec::new();
        for file in self.databases() {
            if day_of(&file).is_some_and(|day| day <= today) && served.supersedes(&file).await {
                own.push(file);
            }
        }
        own.sort_by(|a, b| day_of(b).cmp(&day_of(a)));
        own
    }

    /// The latest of those that are still good, up to the number that is kept.
    async fn good_files(&self, served: &ServedSite, today: &str) -> Vec<BackupFile> {
        let mut good = Vec::new();
        for file in self.own_files(served, today).await {
            match check::again(&file).await {
                // A backup from before the first player must not cause any other to be deleted.
                Ok(contents) if contents.players == 0 && served.has_players => {}
                Ok(contents) => good.push(BackupFile::new(&file, &contents)),
                Err(error) => tracing::warn!(backup = %file.display(), %error, "a backup is no longer good"),
            }
            if good.len() == self.kept {
                break;
            }
        }
        good
    }

    async fn take_daily(
        &self,
        store: &Store,
        served: &ServedSite,
        today: &str,
    ) -> anyhow::Result<BackupFile> {
        let mut file = self.folder.join(format!("daily-{today}.db"));
        if file.exists() && !served.supersedes(&file).await {
            file = self.folder.join(format!("daily-{today}-{}.db", Id::random()));
        }
        // A backup that only just fitted would soon leave no room to store moves.
        check_room(&[(&self.folder, backup::backup_size(store).await? / 2 * 3)])?;
        let contents = backup::take_backup(store, &file, Owner::SameAsFolder, "").await?.save_over()?;
        tracing::info!(backup = %file.display(), "backed up");
        Ok(BackupFile::new(&file, &contents))
    }
}
