//! The daily boards: their route and their page.

mod api;
mod page;

use std::sync::Arc;

use axum::{
    Router,
    routing::{MethodRouter, get},
};
use utoipa::OpenApi;

use super::state::Server;

#[derive(OpenApi)]
#[openapi(paths(api::today))]
pub struct Description;

pub fn router() -> Router<Arc<Server>> {
    Router::new().route("/daily", get(api::today))
}

pub fn page() -> MethodRouter<Arc<Server>> {
    get(page::page)
}
