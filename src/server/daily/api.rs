//! The route that says how today's daily boards stand for the caller.

use std::sync::Arc;

use axum::{Json, extract::State};
use minesweeper_protocol::{daily::Today, problem::Problem};
use minesweeper_service::games::requests;

use crate::server::{error::Result, http::visitor::Visitor, state::Server};

/// Get the caller's attempts at today's daily boards, their streak, and the time to the next
#[utoipa::path(get, path = "/api/v1/daily",
    responses((status = 200, description = "Today", body = Today), (status = "default", description = "An error", body = Problem)))]
pub async fn today(State(server): State<Arc<Server>>, visitor: Visitor) -> Result<Json<Today>> {
    Ok(Json(requests::today(&server.service, &visitor.caller).await?))
}
