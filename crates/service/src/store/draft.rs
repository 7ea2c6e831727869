//! A private temporary file beside its destination, which takes the destination's name only once it is complete.
//!
//! The file has a folder to itself, which goes when the draft is dropped, with whatever SQLite put there. A
//! folder that a killed process left is no longer locked, and the next draft beside it removes it.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use anyhow::{anyhow, ensure};
use minesweeper_text::{Text, text};

use super::{
    files::{self, NewFolders, Owner},
    folder_lock::FolderLock,
    id::Id,
};

const PREFIX: &str = "minesweeper.partial-";
const FILE: &str = "draft";

pub struct Draft {
    folder: PathBuf,
    destination: PathBuf,
    _lock: Option<FolderLock>,
    _new_folders: NewFolders,
}

/// Removes the drafts in this folder that nobody is working on.
pub fn remove_abandoned(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let id = name.to_str().and_then(|name| name.strip_prefix(PREFIX));
        // The file is made once the folder is locked.
        let is_draft = id.is_some_and(|id| id.parse::<Id>().is_ok()) && entry.path().join(FILE).exists();
        if is_draft && FolderLock::try_take(&entry.path()).is_some_and(|lock| lock.is_held()) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

impl Draft {
    /// It is refused, with the room that is needed, unless there are `bytes` to spare.
    pub fn new(destination: &Path, owner: Owner, bytes: u64) -> anyhow::Result<Self> {
        let destination = std::path::absolute(destination)?;
        let parent = files::folder_of(&destination);
        check_room(&[(parent, bytes)])?;
        let folder = parent.join(format!("{PREFIX}{}", Id::random()));
        let new_folders = NewFolders::create(&folder, owner)?;
        let draft =
            Self { _lock: FolderLock::try_take(&folder), _new_folders: new_folders, folder, destination };
        files::create_private(&draft.file(), owner)?;
        Ok(draft)
    }

    /// A small file for the site's folder.
    pub fn with_text(destination: &Path, text: &str) -> anyhow::Result<Self> {
        let draft = Self::new(destination, Owner::SameAsFolder, 0)?;
        fs::write(draft.file(), text)?;
        Ok(draft)
    }

    /// The file's temporary path.
    pub fn file(&self) -> PathBuf {
        self.folder.join(FILE)
    }

    pub fn destination(&self) -> &Path {
        &self.destination
    }

    /// Moves it to its destination, unless a file is there.
    pub fn save_as_new(self) -> anyhow::Result<()> {
        self.save(|file, destination| {
            tempfile::TempPath::try_from_path(file)?
                .persist_noclobber(destination)
                .map_err(|refusal| refusal.error)
        })
    }

    /// Moves it to its destination in one step, replacing any file that is there.
    pub fn save_over(self) -> anyhow::Result<()> {
        self.save(|file, destination| fs::rename(file, destination))
    }

    fn save(self, rename: impl FnOnce(&Path, &Path) -> io::Result<()>) -> anyhow::Result<()> {
        let synced = File::options().write(true).open(self.file()).and_then(|file| file.sync_all());
        synced
            .and_then(|()| rename(&self.file(), &self.destination))
            .map_err(|error| anyhow!("cannot write {}: {error}", self.destination.display()))?;
        // This makes the name outlast a power cut, on the systems that let a folder be opened.
        let _ = File::open(files::folder_of(&self.destination)).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

/// Refuses work that would fill a disk, and says how much room it needs. Each folder comes with the bytes
/// that are to go there, and those on one disk add up.
pub fn check_room(needs: &[(&Path, u64)]) -> anyhow::Result<()> {
    /// For the journal of a site that is running, or is about to.
    const SPARE_BYTES: u64 = 1_000_000;
    needs.iter().for_each(|(folder, _)| remove_abandoned(folder));
    for (folder, _) in needs {
        let Some(disk) = files::disk_of(folder) else { continue };
        let is_here = |other: &Path| files::disk_of(other).is_some_and(|other| other.id == disk.id);
        let wanted = needs.iter().filter(|(other, _)| is_here(other)).map(|(_, bytes)| bytes);
        let needed = wanted.sum::<u64>() + SPARE_BYTES;
        ensure!(
            disk.free_bytes >= needed,
            text!(
                "admin-backup-no-room",
                needed = Text::decimal(needed.div_ceil(100_000) as f64 / 10.0, 1),
                folder = files::path_text(folder),
                free = Text::decimal((disk.free_bytes / 100_000) as f64 / 10.0, 1),
            )
        );
    }
    Ok(())
}

impl Drop for Draft {
    fn drop(&mut self) {
        // SQLite's thread may outlive work that was cancelled, and add a file while the folder is emptied.
        let _ = fs::remove_dir_all(&self.folder).or_else(|_| fs::remove_dir_all(&self.folder));
    }
}
