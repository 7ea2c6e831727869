//! The leaderboard route, and the query that it shares with the leaderboard page.

use std::sync::Arc;

use axum::{
    Json,
    extract::{Query, State, rejection::QueryRejection},
};
use minesweeper_core::Board;
use minesweeper_session::protocol::Problem;
use serde::{Deserialize, Deserializer};
use utoipa::IntoParams;

use crate::server::{
    Server, calendar,
    error::{Error, Result},
    referee::daily_key,
    session::Visitor,
    store::{
        games::Contest,
        ladders::{Measure, Period, Standings, ladder},
    },
};

#[derive(Clone, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(default)]
pub struct Choice {
    /// A preset's name or a board; Classic if left out.
    pub board: Option<String>,
    #[serde(deserialize_with = "switch")]
    pub no_guess: bool,
    pub by: Measure,
    pub period: Period,
    /// A date such as `2026-12-25`, for that day's daily board of the same shape as `board`.
    pub daily: Option<String>,
    /// The `next` of the page before.
    pub after: Option<String>,
}

/// The play page's URL takes 1 and 0, so this one does too.
fn switch<'de, D: Deserializer<'de>>(deserializer: D) -> std::result::Result<bool, D::Error> {
    match String::deserialize(deserializer)?.as_str() {
        "true" | "1" => Ok(true),
        "false" | "0" => Ok(false),
        _ => Err(serde::de::Error::custom("it must be true or false")),
    }
}

impl Server {
    pub async fn standings(&self, choice: &Choice, visitor: &Visitor) -> Result<(Board, Standings)> {
        let board =
            self.site().read_board(choice.board.as_deref().unwrap_or("classic")).map_err(Error::bad)?.0;
        if !choice.daily.as_deref().is_none_or(calendar::is_day) {
            return Err(Error::bad("The value of daily must be a date such as 2026-12-25."));
        }
        let daily = choice.daily.as_ref().map(|day| daily_key(day, board.grid().shape()));
        let ladder = ladder(
            &Contest { board, no_guess: choice.no_guess, daily },
            choice.by,
            choice.period,
            calendar::now_ms(),
        );
        let cursor = |after: &str| {
            let place = after
                .split_once('-')
                .and_then(|(score, game)| Some((score.parse().ok()?, game.parse().ok()?)));
            place.ok_or_else(|| Error::bad("The value of after must be the next of an earlier page."))
        };
        let after = choice.after.as_deref().map(cursor).transpose()?;
        Ok((board, self.store.standings(&ladder, after, visitor.id()).await?))
    }
}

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
