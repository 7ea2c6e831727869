//! The server's rules and storage, with no pages and no HTTP: a caller's request in; a reply of
//! `minesweeper-protocol`, or an [`Error`], out. The routes and the commands both call it.
//!
//! Each subject is a folder. Its `requests` module is what a route calls, and checks the caller and the rate
//! limits first. A page may read more than that, to show it. Any module may read the database, but every write is
//! in `tables`.
//!
//! It is internal to Minesweeper, and not an API.

pub mod accounts;
pub mod admin;
pub mod backups;
pub mod calendar;
mod error;
pub mod games;
pub mod leaderboards;
pub mod maintenance;
pub mod profiles;
pub mod races;
pub mod rate_limits;
pub mod readiness;
mod service;
pub mod store;
pub mod sync;
mod tables;
#[cfg(test)]
mod tests;
mod worker_pool;

pub use self::{
    error::{Error, Result},
    service::{Service, SignUp},
};
