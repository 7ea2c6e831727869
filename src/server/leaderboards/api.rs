//! The leaderboard route.

use std::sync::Arc;

use axum::{
    Json,
    extract::{Query, State, rejection::QueryRejection},
};
use minesweeper_protocol::{
    leaderboards::{LeaderboardPage, LeaderboardQuery},
    problem::Problem,
};
use minesweeper_service::leaderboards::requests;

use crate::server::{
    error::{Error, Result},
    http::visitor::Visitor,
    state::Server,
};

/// List a page of a leaderboard: each player's best, once
#[utoipa::path(get, path = "/api/v1/leaderboards", params(LeaderboardQuery),
    responses((status = 200, description = "The page", body = LeaderboardPage), (status = "default", description = "An error", body = Problem)))]
pub async fn list(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    query: std::result::Result<Query<LeaderboardQuery>, QueryRejection>,
) -> Result<Json<LeaderboardPage>> {
    let Query(query) = query.map_err(Error::bad)?;
    Ok(Json(requests::page(&server.service, &visitor.caller, &query).await?.1))
}
