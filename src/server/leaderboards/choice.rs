//! Which leaderboard is asked for, by the page or the API: a query in, its standings or its address out.

use minesweeper_core::Board;
use serde::{Deserialize, Deserializer};
use utoipa::IntoParams;

use super::{
    ladders::{Measure, Period, ladder},
    standings::Standings,
};
use crate::server::{
    calendar,
    error::{Error, Result},
    games::contest::{Contest, daily_key},
    http::visitor::Visitor,
    state::Server,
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

impl Choice {
    pub fn contest(&self, board: Board) -> Contest {
        let daily = self.daily.as_ref().map(|day| daily_key(day, board.grid().shape()));
        Contest { daily, ..Contest::solo(board, self.no_guess) }
    }

    pub fn href(&self, board: Board) -> String {
        let period = if self.period == Period::Week { "&period=week" } else { "" };
        let daily = self.daily.as_ref().map(|day| format!("&daily={day}")).unwrap_or_default();
        format!("/leaderboards?board={board}&no_guess={}&by={}{period}{daily}", self.no_guess, self.by.name())
    }
}

impl Server {
    pub async fn standings(&self, choice: &Choice, visitor: &Visitor) -> Result<(Board, Standings)> {
        self.check_ranked()?;
        let board =
            self.site().read_board(choice.board.as_deref().unwrap_or("classic")).map_err(Error::bad)?.0;
        if !choice.daily.as_deref().is_none_or(calendar::is_day) {
            return Err(Error::bad("The value of daily must be a date such as 2026-12-25."));
        }
        let ladder = ladder(&choice.contest(board), choice.by, choice.period, calendar::now_ms());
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
