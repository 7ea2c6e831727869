//! What `unix.rs` does, as far as it applies where files have no Unix owners.

use std::{io, path::Path};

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

pub fn free_bytes(_: &Path) -> Option<u64> {
    None
}
