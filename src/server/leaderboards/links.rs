//! The addresses of leaderboards: a query in, a link out.

use minesweeper_core::Board;
use minesweeper_protocol::{
    leaderboards::{LeaderboardQuery, Period},
    urls,
};

pub fn href(query: &LeaderboardQuery, board: Board) -> String {
    let period = if query.period == Period::Week { "&period=week" } else { "" };
    let daily = query.daily.as_ref().map(|day| format!("&daily={day}")).unwrap_or_default();
    format!(
        "{}?board={board}&no_guess={}&by={}{period}{daily}",
        urls::leaderboards(),
        query.no_guess,
        query.by.name()
    )
}
