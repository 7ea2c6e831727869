//! Which leaderboard a caller asks for, by the page or the API: a query in; its contest and a page of it out.

use minesweeper_protocol::leaderboards::{LeaderboardPage, LeaderboardQuery, Measure, Period, Rank};
use minesweeper_text::text;

use super::{
    keys::{self, leaderboard_key},
    pages,
};
use crate::{
    accounts::caller::Caller,
    admin::scores,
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
    cursor.ok_or_else(|| Error::bad(text!("error-bad-after")))
}

pub async fn page(
    service: &Service,
    caller: &Caller,
    query: &LeaderboardQuery,
) -> Result<(Contest, LeaderboardPage)> {
    service.check_ranked()?;
    let board = service.site.read_board(query.board.as_deref().unwrap_or("classic"))?.0;
    if query.daily.as_ref().is_some_and(|day| !calendar::is_day(day)) {
        return Err(Error::bad(text!("error-bad-daily")));
    }
    let after = query.after.as_deref().map(read_cursor).transpose()?;
    let contest = match &query.daily {
        Some(day) => daily_boards::contest(&service.store, board, day).await?,
        None => Contest::solo(board, query.no_guess),
    };
    let key = leaderboard_key(&contest, query.by, query.period, calendar::now_ms());
    Ok((contest, pages::read(&service.store, &key, after, caller.id()).await?))
}

/// The rank by time of one of the caller's own wins.
pub async fn rank(service: &Service, caller: &Caller, game: Id) -> Result<Rank> {
    service.check_ranked()?;
    let store = &service.store;
    let found = scores::find(store, game).await?;
    let win = found.filter(|win| Some(win.player) == caller.id() && win.game.counted);
    let win = win.ok_or(Error::NotFound(text!("error-no-scoring-win")))?;
    let key = leaderboard_key(&win.game.contest, Measure::Time, Period::All, win.game.finished_at);
    Ok(Rank {
        rank: pages::rank(store, &key, keys::score(&win.game, Measure::Time)).await?,
        listed: pages::lists(store, &key, win.player, game).await?,
    })
}
