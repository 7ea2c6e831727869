//! Players' profiles: their figures, their history and their page.

mod chart;
pub mod history;
pub mod ledger;
mod page;
pub mod queries;
pub mod rescoring;

use std::sync::Arc;

use axum::routing::{MethodRouter, get};

use super::state::Server;

pub fn page() -> MethodRouter<Arc<Server>> {
    get(page::page)
}
