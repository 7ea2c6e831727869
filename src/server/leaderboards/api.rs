//! The routes for a leaderboard and for a win's rank.

use std::sync::Arc;

use axum::{
    Json,
    extract::{Query, State, rejection::QueryRejection},
};
use minesweeper_protocol::{
    leaderboards::{LeaderboardPage, LeaderboardQuery, Rank},
    problem::Problem,
};
use minesweeper_service::leaderboards::requests;

use crate::server::{
    error::{Error, Result},
    games::GameId,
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
    let Query(query) = query.map_err(Error::malformed)?;
    Ok(Json(requests::page(&server.service, &visitor.caller, &query).await?.1))
}

/// Get the rank by time of a win of your own
#[utoipa::path(get, path = "/api/v1/games/{id}/rank", params(("id" = String, Path)),
    responses((status = 200, description = "Its rank", body = Rank), (status = "default", description = "An error", body = Problem)))]
pub async fn rank(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    GameId(id): GameId,
) -> Result<Json<Rank>> {
    Ok(Json(requests::rank(&server.service, &visitor.caller, id).await?))
}
