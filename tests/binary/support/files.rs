//! The released databases, and ways to look at what is in a folder.

use std::{
    fs::{self, Permissions},
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
};

pub const FORMAT_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1.db");
pub const FORMAT_4: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-4.db");

/// The names in a folder, sorted. There are none if it is not a folder.
pub fn file_names(folder: &Path) -> Vec<String> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    let mut names: Vec<String> =
        entries.map(|entry| entry.unwrap().file_name().to_string_lossy().into_owned()).collect();
    names.sort();
    names
}

/// Every file and folder under a folder, at any depth.
pub fn paths_under(folder: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for name in file_names(folder) {
        let path = folder.join(name);
        paths.extend(paths_under(&path));
        paths.push(path);
    }
    paths
}

pub fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}
