//! The page of a player's profile.

mod chart;
pub mod history;
mod page;

use std::sync::Arc;

use axum::routing::{MethodRouter, get};

use super::state::Server;

pub fn page() -> MethodRouter<Arc<Server>> {
    get(page::page)
}
