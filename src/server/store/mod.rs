//! Storage on SQLite or PostgreSQL, with one set of SQL for both. This folder opens, upgrades, copies and
//! restores the database; each resource has its own queries.

pub mod backup;
pub mod check;
mod checksum;
mod counts;
mod database;
mod draft;
pub mod files;
mod folder_lock;
mod id;
mod location;
pub mod moved;
pub mod moving;
mod old_file;
mod opening;
mod postgres;
mod postgres_url;
mod replacement;
pub mod restore;
pub mod restored_config;
mod schema;
mod settings;
mod sql;
pub mod sqlite;
mod system;
mod transfer;
mod upgrade;
mod uptime;
mod wipe;

pub use self::{
    counts::Count,
    database::Store,
    folder_lock::FolderLock,
    id::Id,
    location::{Access, Location, Site},
    sql::{Transaction, parse, placeholders, run},
};
#[cfg(test)]
pub use self::{location::Busy, schema::MIGRATIONS};
