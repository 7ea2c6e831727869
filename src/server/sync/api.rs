//! The routes by which an account's devices share its progress.

use std::sync::Arc;

use axum::{
    Json,
    extract::{Query, State, rejection::QueryRejection},
};
use minesweeper_protocol::{
    problem::Problem,
    sync::{AccountIds, EraseRequest, Erased, RankedGames, SyncReply, SyncRequest, SyncState, SyncSwitch},
};
use minesweeper_service::sync::requests;
use serde::Deserialize;

use crate::server::{
    error::{Error, Result},
    http::{body::Body, visitor::Visitor},
    state::Server,
};

/// Get whether your account syncs, and how much of its quota it uses
#[utoipa::path(get, path = "/api/v1/sync",
    responses((status = 200, description = "How sync stands", body = SyncState), (status = "default", description = "An error", body = Problem)))]
pub async fn state(State(server): State<Arc<Server>>, visitor: Visitor) -> Result<Json<SyncState>> {
    Ok(Json(requests::state(&server.service, &visitor.caller).await?))
}

/// Turn sync on or off for your account
#[utoipa::path(put, path = "/api/v1/sync", request_body = SyncSwitch,
    responses((status = 200, description = "How sync now stands", body = SyncState), (status = "default", description = "An error", body = Problem)))]
pub async fn switch(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    Body(body): Body<SyncSwitch>,
) -> Result<Json<SyncState>> {
    Ok(Json(requests::switch(&server.service, &visitor.caller, body.on).await?))
}

/// Read the items after a cursor, and store your own
#[utoipa::path(post, path = "/api/v1/sync", request_body = SyncRequest,
    responses((status = 200, description = "The next items, and which of yours are settled", body = SyncReply), (status = "default", description = "An error", body = Problem)))]
pub async fn exchange(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    Body(body): Body<SyncRequest>,
) -> Result<Json<SyncReply>> {
    Ok(Json(requests::exchange(&server.service, &visitor.caller, body).await?))
}

/// Erase your progress, here and on every device
#[utoipa::path(delete, path = "/api/v1/sync", request_body = EraseRequest,
    responses((status = 200, description = "Erased", body = Erased), (status = "default", description = "An error", body = Problem)))]
pub async fn erase(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    Body(body): Body<EraseRequest>,
) -> Result<Json<Erased>> {
    Ok(Json(requests::erase(&server.service, &visitor.caller, &body.account).await?))
}

#[derive(Deserialize)]
pub struct Place {
    after: Option<String>,
}

/// Get your ranked games that have ended, a few at a time
#[utoipa::path(get, path = "/api/v1/sync/ranked-games",
    params(("after" = Option<String>, Query, description = "The `next` of an earlier reply")),
    responses((status = 200, description = "The next games", body = RankedGames), (status = "default", description = "An error", body = Problem)))]
pub async fn ranked_games(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    place: std::result::Result<Query<Place>, QueryRejection>,
) -> Result<Json<RankedGames>> {
    let Query(Place { after }) = place.map_err(Error::malformed)?;
    Ok(Json(requests::ranked_games(&server.service, &visitor.caller, after.as_deref()).await?))
}

/// Find which of these accounts have been deleted
#[utoipa::path(post, path = "/api/v1/sync/deleted-accounts", request_body = AccountIds,
    responses((status = 200, description = "Those that have", body = AccountIds), (status = "default", description = "An error", body = Problem)))]
pub async fn deleted(
    State(server): State<Arc<Server>>,
    _rate_limited: Visitor,
    Body(body): Body<AccountIds>,
) -> Result<Json<AccountIds>> {
    Ok(Json(requests::deleted_among(&server.service, body).await?))
}
