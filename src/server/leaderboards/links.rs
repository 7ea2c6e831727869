//! The addresses of leaderboards: a query or a game's contest in, a link out.

use minesweeper_core::Board;
use minesweeper_protocol::{
    leaderboards::{LeaderboardQuery, Period},
    urls,
};
use minesweeper_service::games::contest::Contest;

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

/// The page on which games like this are listed.
pub fn of_contest(contest: &Contest) -> String {
    let rules = contest.rules();
    match rules.day() {
        Some(_) => urls::daily(),
        None => {
            href(&LeaderboardQuery { no_guess: rules.is_no_guess(), ..Default::default() }, rules.board())
        }
    }
}
