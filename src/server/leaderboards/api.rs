//! The leaderboard route.

use std::sync::Arc;

use axum::{
    Json,
    extract::{Query, State, rejection::QueryRejection},
};
use minesweeper_protocol::problem::Problem;

use super::{choice::Choice, standings::Standings};
use crate::server::{
    error::{Error, Result},
    http::visitor::Visitor,
    state::Server,
};

/// List a page of a leaderboard: each player's best, once
#[utoipa::path(get, path = "/api/v1/leaderboards", params(Choice),
    responses((status = 200, description = "The page", body = Standings), (status = "default", description = "An error", body = Problem)))]
pub async fn list(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    choice: std::result::Result<Query<Choice>, QueryRejection>,
) -> Result<Json<Standings>> {
    let Query(choice) = choice.map_err(Error::bad)?;
    Ok(Json(server.standings(&choice, &visitor).await?.1))
}
