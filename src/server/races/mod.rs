//! Races: their routes, their sockets and their pages.

mod api;
mod id;
mod page;
mod socket;
pub mod subscriptions;

use std::sync::Arc;

use axum::{
    Router,
    routing::{MethodRouter, get, post},
};
use utoipa::OpenApi;

use super::state::Server;

#[derive(OpenApi)]
#[openapi(paths(
    api::create,
    api::view,
    api::join,
    api::start,
    api::end,
    api::leave,
    api::remove,
    api::qr_code,
    socket::upgrade
))]
pub struct Description;

pub fn router() -> Router<Arc<Server>> {
    Router::new()
        .route("/races", post(api::create))
        .route("/races/{id}", get(api::view))
        .route("/races/{id}/players", post(api::join))
        .route("/races/{id}/start", post(api::start))
        .route("/races/{id}/end", post(api::end))
        .route("/races/{id}/leave", post(api::leave))
        .route("/races/{id}/remove", post(api::remove))
        .route("/races/{id}/qr", get(api::qr_code))
        .route("/races/{id}/socket", get(socket::upgrade))
}

pub fn new_page() -> MethodRouter<Arc<Server>> {
    get(page::new)
}

pub fn page() -> MethodRouter<Arc<Server>> {
    get(page::invitation)
}
