//! Backups: making them by hand and each day, checking them, and restoring one.

pub mod backup;
pub(crate) mod check;
pub(crate) mod checksum;
pub mod daily;
mod old_file;
pub(crate) mod replacement;
pub mod rescue;
pub mod restore;
pub mod restored_config;
