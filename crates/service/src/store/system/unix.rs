//! Owners, permissions and free space on Unix: paths in, changes of owner and diagnoses out.

use std::{fs::Metadata, io, os::unix::fs::MetadataExt, path::Path};

use rustix::{
    fs::Access,
    io::Errno,
    process::{getegid, geteuid},
};

use super::disk::{Disk, FileId};

pub fn give_to_folders_owner(path: &Path) -> io::Result<()> {
    let Some(folder) = path.parent().filter(|_| geteuid().is_root()) else { return Ok(()) };
    let folder = folder.metadata()?;
    // A shared folder such as /tmp is root's, and some file systems have no owners to change.
    if folder.uid() == path.metadata()?.uid() {
        return Ok(());
    }
    std::os::unix::fs::lchown(path, Some(folder.uid()), Some(folder.gid()))
}

fn holds_other_folders(folder: &Path) -> bool {
    let mut entries = folder.read_dir().into_iter().flatten().flatten();
    entries.any(|entry| {
        entry.path().is_dir() && entry.file_name() != "backups" && entry.file_name() != "lost+found"
    })
}

/// Whether the file can be read, in a folder that cannot be written to.
pub fn can_only_read(file: &Path) -> bool {
    let is_shut = |folder| rustix::fs::access(folder, Access::WRITE_OK).is_err();
    rustix::fs::access(file, Access::READ_OK).is_ok() && file.parent().is_some_and(is_shut)
}

/// Why this user cannot write to a part of the database, and the cure. None if they can, or it is missing.
pub fn fault(path: &Path, database: &Path) -> Option<String> {
    let found = path.metadata().ok().filter(|found| found.is_dir() || database.parent() == path.parent())?;
    let (needed, rights) = if found.is_dir() {
        (Access::WRITE_OK | Access::EXEC_OK, "u+rwx")
    } else {
        (Access::READ_OK | Access::WRITE_OK, "u+rw")
    };
    // Whoever closes the database last removes the files beside it, perhaps since they were found.
    let error = rustix::fs::access(path, needed).err().filter(|&error| error != Errno::NOENT)?;
    let (name, user, group) = (path.display(), geteuid().as_raw(), getegid().as_raw());
    let folder = database.parent()?;
    let cause = if error == Errno::ROFS {
        "it is on a read-only file system, so mount that for writing or choose another --data-dir".to_owned()
    } else if error != Errno::ACCESS {
        error.to_string()
    } else if found.uid() == user {
        format!("it is read-only, so run `chmod {rights} '{name}'`")
    } else if found.is_dir() && (path != folder || holds_other_folders(path)) {
        // It may be /var/lib, whose owner must not change.
        let own = if path == folder { folder.join("minesweeper") } else { folder.to_owned() };
        format!(
            "it belongs to user {}, so keep the site in a folder that user {user} can reach and owns, \
                 as made by `sudo install -d -o {user} -g {group} '{}'`",
            found.uid(),
            own.display()
        )
    } else {
        let is_read_only = found.mode() & 0o600 != 0o600;
        let chmod = if is_read_only { format!(" && sudo chmod {rights} '{name}'") } else { String::new() };
        format!(
            "it belongs to user {}, so use sudo or run as that user; or, if the server is to run as user {user} \
                 from now on, run `sudo chown {user}:{group} '{name}'{chmod}`",
            found.uid()
        )
    };
    Some(format!("{name} cannot be written to: {cause}"))
}

pub fn disk(folder: &Path) -> Option<Disk> {
    let room = rustix::fs::statvfs(folder).ok()?;
    Some(Disk { id: folder.metadata().ok()?.dev(), free_bytes: room.f_bavail.saturating_mul(room.f_frsize) })
}

pub fn file_id(file: &Path) -> Option<FileId> {
    file.metadata().ok().map(|found| (found.dev(), found.ino()))
}

/// Gives a new file the permissions of the one that it replaces, and its owner as far as this user can.
pub fn give_rights_of(old: &Metadata, new: &Path) -> io::Result<()> {
    let user = geteuid().is_root().then(|| old.uid());
    // Only root can give a file away, and others only to a group that they are in.
    let _ = std::os::unix::fs::lchown(new, user, Some(old.gid()));
    std::fs::set_permissions(new, old.permissions())
}
