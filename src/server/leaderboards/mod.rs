//! Leaderboards: their routes and their page.

mod api;
pub mod links;
mod page;
pub mod table;

use std::sync::Arc;

use axum::{
    Router,
    routing::{MethodRouter, get},
};
use minesweeper_protocol::leaderboards::{Measure, Period};
use utoipa::OpenApi;

use super::state::Server;

#[derive(OpenApi)]
#[openapi(paths(api::list, api::rank), components(schemas(Measure, Period)))]
pub struct Description;

pub fn router() -> Router<Arc<Server>> {
    Router::new().route("/leaderboards", get(api::list)).route("/games/{id}/rank", get(api::rank))
}

pub fn page() -> MethodRouter<Arc<Server>> {
    get(page::page)
}
