//! The site's files on disk: making them so that the right user has them, noticing when they are gone, and
//! saying what stands in the way when they cannot be written.

use std::{
    ffi::OsString,
    fs::{self, OpenOptions},
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::ensure;

pub use super::system::can_only_read;
use minesweeper_text::Text;

use super::system::{self, Disk, FileId};

/// What SQLite adds to a database's name for the files that it keeps beside it.
pub const SIDECARS: [&str; 3] = ["-wal", "-shm", "-journal"];

/// Who owns a new file when root makes it. Any other user owns the files that they make.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    /// Whoever has the folder that it is in, so that `sudo` leaves the server nothing that it cannot write.
    SameAsFolder,
    Caller,
}

/// A file beside a database, whose name is the database's and this.
pub fn sidecar(file: &Path, suffix: &str) -> PathBuf {
    OsString::from_iter([file.as_os_str(), suffix.as_ref()]).into()
}

/// The absolute path of a database. A link is followed, as SQLite does to place the journal.
pub fn resolve(file: &Path) -> io::Result<PathBuf> {
    if file.is_symlink() { file.canonicalize() } else { std::path::absolute(file) }
}

/// `file` is absolute.
pub fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

/// The disk that a folder is on, or would be if it were made.
pub(crate) fn disk_of(folder: &Path) -> Option<Disk> {
    std::path::absolute(folder).ok()?.ancestors().find_map(system::disk)
}

/// Folders that were made for a task. Any that it leaves empty are removed again.
#[derive(Default)]
pub struct NewFolders(Vec<PathBuf>);

impl NewFolders {
    pub fn create(folder: &Path, owner: Owner) -> io::Result<Self> {
        let folder = std::path::absolute(folder)?;
        let new = Self(folder.ancestors().take_while(|path| !path.exists()).map(Path::to_owned).collect());
        fs::create_dir_all(folder)?;
        if owner == Owner::SameAsFolder {
            new.0.iter().rev().try_for_each(|folder| system::give_to_folders_owner(folder))?;
        }
        Ok(new)
    }
}

impl Drop for NewFolders {
    fn drop(&mut self) {
        for folder in &self.0 {
            let _ = fs::remove_dir(folder);
        }
    }
}

/// Makes the file if it is missing. It holds password hashes, so only its owner reads it.
pub fn create_private(file: &Path, owner: Owner) -> io::Result<()> {
    // Closing a file drops every lock that this process holds on it, so one in use is left alone.
    if file.exists() {
        return Ok(());
    }
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).open(file)?;
    if owner == Owner::SameAsFolder { system::give_to_folders_owner(file) } else { Ok(()) }
}

/// The files of an open database, each with the id that tells it from another file of the same name.
#[derive(Clone, Default)]
pub struct OpenFiles(Arc<[(PathBuf, FileId)]>);

impl OpenFiles {
    pub fn of(database: &Path) -> Self {
        let paths = ["", "-wal", "-shm"].into_iter().map(|suffix| sidecar(database, suffix));
        Self(paths.filter_map(|path| system::file_id(&path).map(|id| (path, id))).collect())
    }

    pub fn are_in_place(&self) -> bool {
        self.0.iter().all(|(path, id)| system::file_id(path) == Some(*id))
    }
}

/// Reports whatever keeps this user from writing to a database, and how to fix each. In some of these cases
/// SQLite would open it read-only, and then fail at the first move.
pub fn check_writable(database: &Path) -> anyhow::Result<()> {
    // A folder that is missing, or hidden inside a closed one, depends on the nearest that can be seen.
    let folder = database.ancestors().skip(1).find(|folder| folder.exists()).map(Path::to_owned);
    let paths = folder.into_iter().chain(["", "-wal", "-shm"].map(|suffix| sidecar(database, suffix)));
    let faults: Vec<String> = paths.filter_map(|path| system::fault(&path, database)).collect();
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(())
}

/// A path, to go into a message.
pub(crate) fn path_text(path: &Path) -> Text {
    Text::name(path.to_string_lossy())
}
