//! Looking after a site: what can be done to an account or a score, from the command line or from `/admin`, the
//! log of it, and that page.

pub mod actions;
mod backups;
pub mod deeds;
pub mod lists;
mod page;
mod rows;
pub mod scores;
mod sections;

use std::sync::Arc;

use axum::routing::{MethodRouter, any};

use super::state::Server;

/// It takes every method, so that no refusal of one shows that there is a page.
pub fn page() -> MethodRouter<Arc<Server>> {
    any(page::page)
}
