//! One backup for each UTC day, in a folder where the last few are kept: the store in, files out.

use std::{
    fs,
    num::NonZeroUsize,
    path::PathBuf,
    time::{Duration, SystemTime},
};

use anyhow::ensure;

use crate::server::{
    calendar,
    store::{
        Store,
        files::{self, Owner},
    },
};

const PREFIX: &str = "daily-";
/// A half-written file that nobody has touched for this long was left by a crash.
const STALE: Duration = Duration::from_secs(3600);

pub struct Backups {
    pub folder: PathBuf,
    pub kept: NonZeroUsize,
}

fn age(file: &std::path::Path) -> Option<Duration> {
    Some(SystemTime::now().duration_since(file.metadata().ok()?.modified().ok()?).unwrap_or_default())
}

impl Backups {
    /// The files with a day in their name and this after it, oldest first. A host's own are never among them.
    fn files(&self, has_ending: impl Fn(&str) -> bool) -> Vec<PathBuf> {
        let is_ours = |name: &str| {
            let parts = name.strip_prefix(PREFIX).and_then(|rest| rest.split_once(".db"));
            parts.is_some_and(|(day, ending)| calendar::is_day(day) && has_ending(ending))
        };
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut files: Vec<PathBuf> = entries
            .filter(|entry| entry.file_name().to_str().is_some_and(is_ours))
            .map(|entry| entry.path())
            .collect();
        files.sort();
        files
    }

    pub fn latest_age(&self) -> Option<Duration> {
        self.files(str::is_empty).iter().filter_map(|file| age(file)).min()
    }

    /// Makes the day's backup unless it is there. Only then does an older one go.
    pub async fn keep_up(&self, store: &Store, now: i64) -> anyhow::Result<()> {
        let partial = self.files(|ending| ending.contains(files::PARTIAL));
        partial.iter().filter(|file| age(file) > Some(STALE)).try_for_each(fs::remove_file)?;
        let today = self.folder.join(format!("{PREFIX}{}.db", calendar::day(now)));
        if !today.exists() {
            self.check_room(store).await?;
            store.back_up(&today, Owner::Folders).await?;
            tracing::info!(backup = %today.display(), "backed up");
        }
        let earlier = self.files(str::is_empty).into_iter().rev().filter(|file| *file < today);
        Ok(earlier.skip(self.kept.get() - 1).try_for_each(fs::remove_file)?)
    }

    /// A backup that filled the disk would stop the moves.
    async fn check_room(&self, store: &Store) -> anyhow::Result<()> {
        let size = if store.is_sqlite() {
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        } else {
            "SELECT pg_database_size(current_database())"
        };
        let size: i64 = sqlx::query_scalar(size).fetch_one(&store.readers).await?;
        let needed = size.unsigned_abs() / 2 * 3;
        let free = self.folder.ancestors().find_map(files::free_bytes).unwrap_or(u64::MAX);
        ensure!(free >= needed, "{} has {free} bytes free, and needs {needed}", self.folder.display());
        Ok(())
    }
}
