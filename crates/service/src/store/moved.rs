//! The note that is left beside a SQLite file whose site has moved to PostgreSQL. A file with this note is
//! refused, so that a shell without the new URL cannot mistake it for the site.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use anyhow::bail;

use super::files::{self, sidecar};

pub(crate) fn note_of(file: &Path) -> PathBuf {
    sidecar(&files::resolve(file).unwrap_or_else(|_| file.to_owned()), ".moved")
}

/// The database that this file's site was moved to, by the name that commands print.
pub fn destination(file: &Path) -> Option<String> {
    let note = note_of(file);
    let text = || fs::read_to_string(&note).unwrap_or_else(|_| "PostgreSQL".to_owned());
    note.exists().then(|| text().trim().to_owned())
}

pub(crate) fn refuse_if_moved(file: &Path) -> anyhow::Result<()> {
    let Some(destination) = destination(file) else { return Ok(()) };
    bail!(
        "the site was moved to {destination}, and this file is out of date; give that database's URL by \
         --database-url or MINESWEEPER_DATABASE_URL, or delete {} to use the old file all the same",
        note_of(file).display()
    )
}

pub(crate) fn forget(file: &Path) -> io::Result<()> {
    if destination(file).is_some() { fs::remove_file(note_of(file)) } else { Ok(()) }
}
