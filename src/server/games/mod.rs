//! Ranked games: their routes, their socket and the page of a replay.

mod api;
mod replay;
mod socket;

use std::sync::Arc;

use axum::{
    Router,
    routing::{MethodRouter, get, post},
};
use utoipa::OpenApi;

pub use self::api::GameId;
use super::state::Server;

#[derive(OpenApi)]
#[openapi(paths(api::create, api::view, api::play, api::give_up, socket::upgrade))]
pub struct Description;

pub fn router() -> Router<Arc<Server>> {
    Router::new()
        .route("/games", post(api::create))
        .route("/games/{id}", get(api::view))
        .route("/games/{id}/moves", post(api::play))
        .route("/games/{id}/give-up", post(api::give_up))
        .route("/games/{id}/socket", get(socket::upgrade))
}

pub fn replay_page() -> MethodRouter<Arc<Server>> {
    get(replay::page)
}
