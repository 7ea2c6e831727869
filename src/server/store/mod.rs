//! Storage on SQLite or PostgreSQL, with one set of SQL for both. This folder opens, migrates and
//! copies the database; each resource has its own queries.

mod counts;
mod database;
pub mod files;
mod id;
mod location;
mod postgres;
mod postgres_url;
mod sql;
pub mod sqlite;
mod system;
pub mod transfer;

#[cfg(test)]
pub use self::database::MIGRATIONS;
pub use self::{
    counts::Count,
    database::Store,
    id::Id,
    location::{Access, Busy, Location},
    sql::{Transaction, parse, placeholders, run},
};
