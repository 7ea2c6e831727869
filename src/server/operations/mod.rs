//! What a host monitors: `/healthz`, `/readyz` and the opt-in `/metrics`.

pub mod counters;
mod metrics;

use std::sync::Arc;

use axum::{Router, extract::State, routing::get};

use super::{error::Result, state::Server};

/// The part that is on the public addresses.
pub fn router(server: &Server) -> Router<Arc<Server>> {
    let router = Router::new().route("/healthz", get(async || "ok\n")).route("/readyz", get(ready));
    if server.options.has_public_metrics { router.merge(metrics_router()) } else { router }
}

pub fn metrics_router() -> Router<Arc<Server>> {
    Router::new().route("/metrics", get(metrics::metrics))
}

async fn ready(State(server): State<Arc<Server>>) -> Result<&'static str> {
    let is_ready = server.readiness.check(&server.service).await;
    is_ready.then_some("ready\n").ok_or(minesweeper_service::Error::Unavailable.into())
}
