//! The daily boards: their routes, and the preview of their page.

mod api;
mod page;

use std::sync::Arc;

use axum::{
    Router,
    routing::{MethodRouter, get, post},
};
use utoipa::OpenApi;

use super::state::Server;

#[derive(OpenApi)]
#[openapi(paths(api::today, api::calendar, api::practice))]
pub struct Description;

pub fn router() -> Router<Arc<Server>> {
    Router::new()
        .route("/daily", get(api::today))
        .route("/daily/calendar", get(api::calendar))
        .route("/daily/practice", post(api::practice))
}

pub fn page() -> MethodRouter<Arc<Server>> {
    get(page::page)
}
