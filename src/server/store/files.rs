//! The site's files on disk: making them so that the right user has them, and saying what stands in
//! the way when they cannot be written.

use std::{
    ffi::OsString,
    fs::{self, File, OpenOptions},
    io,
    path::{Path, PathBuf},
};

use anyhow::{anyhow, ensure};

pub use super::system::{can_only_read, free_bytes};
use super::{id::Id, system};

/// In the name of a backup that is still being written.
pub const PARTIAL: &str = "partial-";

/// Whose a new file is when root makes it. Anyone else's is their own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    /// Whoever has the folder that it is in, so that `sudo` leaves the server nothing that it cannot write.
    Folders,
    Caller,
}

/// SQLite's `-wal` or `-shm` beside a database.
pub fn sidecar(file: &Path, suffix: &str) -> PathBuf {
    OsString::from_iter([file.as_os_str(), suffix.as_ref()]).into()
}

/// Makes the file and its folders if they are missing. It holds password hashes, so only its owner reads it.
pub fn create_private(file: &Path, owner: Owner) -> io::Result<()> {
    // Closing a file drops every lock that this process holds on it, so one in use is left alone.
    if file.exists() {
        return Ok(());
    }
    let file = std::path::absolute(file)?;
    let new: Vec<&Path> = file.ancestors().take_while(|path| !path.exists()).collect();
    file.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).open(&file)?;
    if owner == Owner::Folders {
        new.into_iter().rev().try_for_each(system::give_to_folders_owner)?;
    }
    Ok(())
}

/// Has `write` fill a new file, which takes its name only once it is whole and on the disk.
pub async fn write_whole<Writing: Future<Output = anyhow::Result<()>>>(
    file: &Path,
    owner: Owner,
    write: impl FnOnce(PathBuf) -> Writing,
) -> anyhow::Result<()> {
    ensure!(!file.exists(), "{} exists already, and a backup never overwrites", file.display());
    let partial = file.with_added_extension(format!("{PARTIAL}{}", Id::random()));
    let written = async {
        create_private(&partial, owner)?;
        write(partial.clone()).await?;
        File::open(&partial)?.sync_all()?;
        anyhow::Ok(fs::rename(&partial, file)?)
    };
    written.await.map_err(|error| {
        for suffix in ["", "-wal", "-shm", "-journal"] {
            let _ = fs::remove_file(sidecar(&partial, suffix));
        }
        anyhow!("cannot write {}: {error}", file.display())
    })
}

/// Names, each with its cure, whatever keeps this user from writing to a database. SQLite would
/// open some of these for reading only, and then fail at the first move.
pub fn check_writable(database: &Path) -> anyhow::Result<()> {
    // A folder that is missing, or hidden inside a closed one, depends on the nearest that can be seen.
    let folder = database.ancestors().skip(1).find(|folder| folder.exists()).map(Path::to_owned);
    let paths = folder.into_iter().chain(["", "-wal", "-shm"].map(|suffix| sidecar(database, suffix)));
    let faults: Vec<String> = paths.filter_map(|path| system::fault(&path, database)).collect();
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(())
}
