//! The daily boards, stored once so that every player and replica gets the same, and a
//! player's attempts at them.

use std::ops::Range;

use minesweeper_core::{Board, Layout, Shape, Template};
use minesweeper_protocol::date::Date;
use sqlx::{FromRow, Row, any::AnyRow};

use super::{
    contest::{
        Contest,
        daily::{Daily, daily_key, date_of_key},
    },
    dealer::{Dealer, SharedBoard},
    player_day::PlayerDay,
    status::GameStatus,
    stored,
    summary::{GameSummary, summaries},
};
use crate::{
    calendar::now_ms,
    error::Result,
    store::{Id, Store, parse},
    tables,
};

/// The game that counts for a player at one daily board.
pub(crate) struct DailyAttempt {
    pub day: PlayerDay,
    pub game: GameSummary,
}

/// The attempt that counts at a date's board of this shape. A visitor with no session has none.
pub(crate) async fn attempt(
    store: &Store,
    player: Option<Id>,
    date: Date,
    shape: Shape,
) -> sqlx::Result<Option<GameSummary>> {
    match player {
        Some(player) => stored::first_attempt(store, player, &daily_key(date, shape)).await,
        None => Ok(None),
    }
}

/// Player `$1`'s games on the dates from `$2` up to `$3`, with the one that counts first at each board. A key is a date
/// and a shape, so it sorts between that date and the next.
macro_rules! on_dates {
    ($select:expr) => {
        concat!(
            $select,
            " FROM games WHERE player_id = $1 AND daily > $2 AND daily < $3
             ORDER BY daily, extra_attempt, started_at IS NULL, started_at, id"
        )
    };
}

/// A player's attempts on these dates, in order of date.
pub(crate) async fn attempts(
    store: &Store,
    player: Id,
    dates: Range<Date>,
) -> sqlx::Result<Vec<DailyAttempt>> {
    let query = sqlx::query(on_dates!(summaries!("SELECT", "")));
    let query = query.bind(player.0).bind(dates.start.to_string()).bind(dates.end.to_string());
    let mut attempts = Vec::new();
    for row in query.fetch_all(&store.readers).await? {
        let game = GameSummary::from_row(&row)?;
        if let Some(day) = game.contest.rules().player_day() {
            attempts.push(DailyAttempt { day, game });
        }
    }
    // Only the first at each board counts.
    attempts.dedup_by(|later, first| {
        later.game.contest.rules().one_attempt_key() == first.game.contest.rules().one_attempt_key()
    });
    Ok(attempts)
}

/// Those of the [`attempts`] that were won, each as its day and when it was begun.
pub(crate) async fn wins(
    store: &Store,
    player: Id,
    dates: Range<Date>,
) -> sqlx::Result<Vec<(PlayerDay, i64)>> {
    let query =
        sqlx::query_as(on_dates!("SELECT daily, status, offset_minutes, COALESCE(started_at, created_at)"));
    let query = query.bind(player.0).bind(dates.start.to_string()).bind(dates.end.to_string());
    let mut games: Vec<(String, String, Option<i64>, i64)> = query.fetch_all(&store.readers).await?;
    games.dedup_by(|later, first| later.0 == first.0);
    let won = games.into_iter().filter(|(_, status, ..)| status == GameStatus::Won.name());
    won.map(|(key, _, offset, began_at)| {
        let offset_minutes = offset.map(|minutes| minutes as i16);
        let date = date_of_key(&key).parse().map_err(|why: &str| sqlx::Error::Decode(why.into()))?;
        Ok((PlayerDay { date, offset_minutes }, began_at))
    })
    .collect()
}

/// Whether a date's one layout for all may be public. The release that stored it showed it from midnight in UTC, when
/// the date still has hours to run in the west.
fn may_be_public(date: Date) -> bool {
    date < Date::at(now_ms(), 0)
}

/// A board that was dealt but not begun follows its player to a zone in which its day ends later. Travel, or the end
/// of summer time, would otherwise make a win late on its own day.
pub(crate) async fn extend_day(store: &Store, attempt: &GameSummary, today: PlayerDay) -> sqlx::Result<()> {
    let rules = attempt.contest.rules();
    let is_longer = rules.player_day().is_some_and(|day| day.end_ms() < today.end_ms());
    if !is_longer || (!rules.is_matched() && may_be_public(today.date)) {
        return Ok(());
    }
    let mut transaction = store.begin().await?;
    tables::games::set_offset_if_unopened(&mut transaction, attempt.game, today.offset_minutes).await?;
    transaction.commit().await
}

async fn load(store: &Store, daily: &str) -> sqlx::Result<Option<SharedBoard>> {
    let query = sqlx::query("SELECT * FROM dailies WHERE daily = $1").bind(daily);
    query.fetch_optional(&store.readers).await?.as_ref().map(shared_board).transpose()
}

/// The contest of a day's board, which need not have been drawn yet.
pub async fn contest(store: &Store, board: Board, day: &str) -> sqlx::Result<Contest> {
    let key = daily_key(day, board.grid().shape());
    let is_matched = load(store, &key).await?.is_none_or(|shared| shared.is_matched());
    Ok(Contest::Daily(Daily { board, key, is_matched, offset_minutes: None }))
}

/// A day's contest, and a layout of it for one player. The board is drawn at random when someone first asks, so it
/// cannot be predicted from the date. If two requests draw one at once, both get the one that is stored first.
pub(crate) async fn deal(
    store: &Store,
    dealer: &Dealer,
    board: Board,
    day: PlayerDay,
) -> Result<(Contest, Layout)> {
    let key = daily_key(day.date, board.grid().shape());
    let mut shared = load(store, &key).await?;
    if shared.is_none() {
        tables::dailies::insert_if_absent(store, &key, dealer.template(board).await?).await?;
        shared = load(store, &key).await?;
    }
    let shared = shared.ok_or(sqlx::Error::RowNotFound)?;
    let (layout, is_matched) = match shared {
        SharedBoard::Identical(layout) if may_be_public(day.date) => (dealer.deal_like(layout).await?, true),
        _ => (dealer.deal_from(&shared).await?, shared.is_matched()),
    };
    let daily = Daily { board: layout.board(), key, is_matched, offset_minutes: day.offset_minutes };
    Ok((Contest::Daily(daily), layout))
}

/// A layout like those of a date. It is a typical one if nobody asked for that date's board, or if that has one
/// layout for all which someone may still play. Nothing is stored.
pub(crate) async fn deal_practice(
    store: &Store,
    dealer: &Dealer,
    board: Board,
    date: Date,
    now: i64,
) -> Result<Layout> {
    let stored = load(store, &daily_key(date, board.grid().shape())).await?;
    let shared = match stored {
        Some(shared) if shared.is_matched() || PlayerDay::anywhere(date).end_ms() <= now => shared,
        _ => SharedBoard::Matched(dealer.template(board).await?),
    };
    dealer.deal_from(&shared).await
}

fn shared_board(row: &AnyRow) -> sqlx::Result<SharedBoard> {
    let text = |column| row.try_get::<String, _>(column);
    let (board, start) = (parse(&text("board")?)?, parse(&text("start_cell")?)?);
    if let Some(bbbv) = row.try_get::<Option<i64>, _>("bbbv")? {
        let logic = parse(&text("logic")?)?;
        return Ok(SharedBoard::Matched(Template { board, start, bbbv: bbbv as u16, logic }));
    }
    let layout =
        Layout::from_bits(board, &text("mines")?, "").and_then(|layout| layout.with_start(Some(start)));
    layout.map(SharedBoard::Identical).map_err(|error| sqlx::Error::Decode(Box::new(error)))
}
