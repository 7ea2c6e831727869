//! The page `/admin`, from which an administrator looks after a site.

mod backups;
mod page;
mod rows;
mod sections;

use std::sync::Arc;

use axum::routing::{MethodRouter, any};

use super::state::Server;

/// It takes every method, so that no refusal of one shows that there is a page.
pub fn page() -> MethodRouter<Arc<Server>> {
    any(page::page)
}
