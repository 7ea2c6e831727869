//! What `files` needs of the operating system, with one file for each kind.

mod disk;
#[cfg(not(unix))]
mod other;
#[cfg(unix)]
mod unix;

pub use disk::{Disk, FileId};
#[cfg(not(unix))]
pub use other::*;
#[cfg(unix)]
pub use unix::*;
