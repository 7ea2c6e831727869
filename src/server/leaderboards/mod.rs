//! Leaderboards: their route and their page.

mod api;
pub mod choice;
pub mod ladders;
mod page;
pub mod standings;
pub mod table;

use std::sync::Arc;

use axum::{
    Router,
    routing::{MethodRouter, get},
};
use utoipa::OpenApi;

use super::state::Server;

#[derive(OpenApi)]
#[openapi(paths(api::list), components(schemas(ladders::Measure, ladders::Period)))]
pub struct Description;

pub fn router() -> Router<Arc<Server>> {
    Router::new().route("/leaderboards", get(api::list))
}

pub fn page() -> MethodRouter<Arc<Server>> {
    get(page::page)
}
