//! What an account's devices share: its routes.

mod api;

use std::sync::Arc;

use axum::{
    Router,
    extract::DefaultBodyLimit,
    routing::{get, post},
};
use minesweeper_protocol::sync::{BATCH_BYTES, LARGEST_ITEM};
use tower_http::{CompressionLevel, compression::CompressionLayer};
use utoipa::OpenApi;

use super::state::Server;

/// A batch may end with an item of the largest size. Its texts can double as they are escaped, and each has its field names.
/// That comes to 1 MiB, which is what nginx allows by default.
const LARGEST_BODY: usize = 2 * (BATCH_BYTES + LARGEST_ITEM) + 64 * 1024;

#[derive(OpenApi)]
#[openapi(paths(api::state, api::switch, api::exchange, api::erase, api::ranked_games, api::deleted))]
pub struct Description;

pub fn router() -> Router<Arc<Server>> {
    let exchange = post(api::exchange).layer(DefaultBodyLimit::max(LARGEST_BODY));
    Router::new()
        .route("/sync", exchange.get(api::state).put(api::switch).delete(api::erase))
        .route("/sync/ranked-games", get(api::ranked_games))
        .route("/sync/deleted-accounts", post(api::deleted))
        .layer(CompressionLayer::new().quality(CompressionLevel::Precise(3)))
}
