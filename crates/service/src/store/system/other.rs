//! What `unix.rs` does, as far as it applies where files have no Unix owners.

use std::{fs::Metadata, io, path::Path};

use super::disk::{Disk, FileId};

pub fn give_to_folders_owner(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn fault(path: &Path, _: &Path) -> Option<String> {
    let is_read_only = path.metadata().is_ok_and(|found| found.is_file() && found.permissions().readonly());
    is_read_only.then(|| format!("{} cannot be written to: clear its read-only attribute", path.display()))
}

pub fn can_only_read(file: &Path) -> bool {
    file.metadata().is_ok_and(|found| found.permissions().readonly())
}

pub fn disk(_: &Path) -> Option<Disk> {
    None
}

/// A file that is open cannot be replaced here.
pub fn file_id(_: &Path) -> Option<FileId> {
    None
}

pub fn give_rights_of(_: &Metadata, _: &Path) -> io::Result<()> {
    Ok(())
}
