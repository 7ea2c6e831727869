//! The route that says how today's daily boards stand for the caller.

use std::sync::Arc;

use axum::{Json, extract::State};
use minesweeper_core::Shape;
use minesweeper_protocol::{
    daily::{Attempt, DailyBoard, Today},
    problem::Problem,
};

use crate::server::{
    calendar,
    error::Result,
    games::contest::{Outcome, Summary},
    http::visitor::Visitor,
    state::Server,
};

fn describe(shape: Shape, game: Option<Summary>) -> DailyBoard {
    let attempt = match game.as_ref().map(|game| (game.status, game.moves)) {
        None | Some((Outcome::Playing, 0)) => Attempt::Unplayed,
        Some((Outcome::Playing, _)) => Attempt::Playing,
        Some((Outcome::Won, _)) => Attempt::Won,
        Some((Outcome::Lost, _)) => Attempt::Lost,
        Some((Outcome::Abandoned, _)) => Attempt::Abandoned,
    };
    let time_ms = game.filter(|_| attempt == Attempt::Won).and_then(|game| game.time_ms.try_into().ok());
    DailyBoard { shape, attempt, time_ms }
}

/// Get the caller's attempts at today's daily boards, their streak, and the time to the next
#[utoipa::path(get, path = "/api/v1/daily",
    responses((status = 200, description = "Today", body = Today), (status = "default", description = "An error", body = Problem)))]
pub async fn today(State(server): State<Arc<Server>>, visitor: Visitor) -> Result<Json<Today>> {
    server.check_ranked()?;
    let now = calendar::now_ms();
    let (day, next_in_ms) = (calendar::day(now), calendar::rest_of_day_ms(now));
    let mut today = Today { day, next_in_ms, streak: 0, boards: Vec::new() };
    for shape in [Shape::Square, Shape::Hex] {
        let game = server.store.daily_attempt(visitor.id(), now, shape).await?;
        today.boards.push(describe(shape, game));
    }
    if let Some(player) = visitor.id() {
        today.streak = server.store.daily_streak(player, now).await?;
    }
    Ok(Json(today))
}
