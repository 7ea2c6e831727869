//! Which leaderboard a caller asks for, by the page or the API: a query in; its contest and a page of it out.

use minesweeper_protocol::leaderboards::{LeaderboardPage, LeaderboardQuery};

use super::{keys::leaderboard_key, pages};
use crate::{
    accounts::caller::Caller,
    calendar,
    error::{Error, Result},
    games::{contest::Contest, daily_boards},
    service::Service,
    store::Id,
};

/// A cursor is the score and the game that the page before ended on.
fn read_cursor(text: &str) -> Result<(Id, Id)> {
    let cursor =
        text.split_once('-').and_then(|(score, game)| Some((score.parse().ok()?, game.parse().ok()?)));
    cursor.ok_or_else(|| Error::bad("The value of after must be the next of an earlier page."))
}

pub async fn page(
    service: &Service,
    caller: &Caller,
    query: &LeaderboardQuery,
) -> Result<(Contest, LeaderboardPage)> {
    service.check_ranked()?;
    let board = service.site.read_board(query.board.as_deref().unwrap_or("classic")).map_err(Error::bad)?.0;
    if query.daily.as_ref().is_some_and(|day| !calendar::is_day(day)) {
        return Err(Error::bad("The value of daily must be a date such as 2026-12-25."));
    }
    let after = query.after.as_deref().map(read_cursor).transpose()?;
    let contest = match &query.daily {
        Some(day) => daily_boards::contest(&service.store, board, day).await?,
        None => Contest::solo(board, query.no_guess),
    };
    let key = leaderboard_key(&contest, query.by, query.period, calendar::now_ms());
    Ok((contest, pages::read(&service.store, &key, after, caller.id()).await?))
}
