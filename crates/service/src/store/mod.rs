//! The database, on SQLite or PostgreSQL with one set of SQL for both: finding, opening, locking, upgrading
//! and moving it.

pub(crate) mod database;
pub(crate) mod draft;
pub mod files;
pub(crate) mod folder_lock;
pub(crate) mod id;
pub(crate) mod location;
pub mod moved;
pub mod moving;
pub mod opening;
mod postgres;
mod postgres_url;
pub(crate) mod schema;
pub mod settings;
pub(crate) mod sql;
pub(crate) mod sqlite;
pub(crate) mod system;
pub(crate) mod transfer;
mod upgrade;
mod uptime;
pub mod wipe;

pub use self::{
    database::Store,
    id::Id,
    location::{Access, CONFIG_FILE_NAME, Location, StoredSite},
};
pub(crate) use self::{
    folder_lock::FolderLock,
    sql::{Transaction, parse, placeholders, run},
};
pub use crate::tables::counts::Count;
