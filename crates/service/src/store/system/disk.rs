//! What every kind of system reports of a file and of its disk.

/// The numbers of a file's device, and of the file on it.
pub type FileId = (u64, u64);

pub struct Disk {
    /// The same for all folders on it.
    pub id: u64,
    pub free_bytes: u64,
}
