//! The routes of the daily boards: today, a month's results, and a past day's board for practice.

use std::sync::Arc;

use axum::{
    Json,
    extract::{Query, State, rejection::QueryRejection},
};
use minesweeper_protocol::{
    daily::{Calendar, CalendarQuery, NewPractice, OwnDay, Today},
    problem::Problem,
    record::Record,
};
use minesweeper_service::games::daily_requests;

use crate::server::{
    error::{Error, Result},
    http::{body::Body, visitor::Visitor},
    state::Server,
};

/// Get the caller's attempts at today's daily boards, their streak, and the time to the next
#[utoipa::path(get, path = "/api/v1/daily", params(OwnDay),
    responses((status = 200, description = "Today", body = Today), (status = "default", description = "An error", body = Problem)))]
pub async fn today(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    query: std::result::Result<Query<OwnDay>, QueryRejection>,
) -> Result<Json<Today>> {
    let Query(own_day) = query.map_err(Error::malformed)?;
    Ok(Json(daily_requests::today(&server.service, &visitor.caller, own_day).await?))
}

/// List the caller's attempts at the daily boards of one month
#[utoipa::path(get, path = "/api/v1/daily/calendar", params(CalendarQuery),
    responses((status = 200, description = "The month", body = Calendar), (status = "default", description = "An error", body = Problem)))]
pub async fn calendar(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    query: std::result::Result<Query<CalendarQuery>, QueryRejection>,
) -> Result<Json<Calendar>> {
    let Query(CalendarQuery { month_of }) = query.map_err(Error::malformed)?;
    Ok(Json(daily_requests::calendar(&server.service, &visitor.caller, month_of).await?))
}

/// Deal a layout like that of an earlier day, to play as practice
#[utoipa::path(post, path = "/api/v1/daily/practice", request_body = NewPractice,
    responses((status = 200, description = "The layout, as a record with no moves", body = Record), (status = "default", description = "An error", body = Problem)))]
pub async fn practice(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    Body(new): Body<NewPractice>,
) -> Result<Json<Record>> {
    Ok(Json(daily_requests::practice(&server.service, &visitor.caller, new).await?))
}
