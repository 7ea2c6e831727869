//! The daily boards, stored once so that every player and replica gets the same, and a
//! player's attempts at them.

use minesweeper_core::{Board, Layout, Shape, Template};
use sqlx::{Row, any::AnyRow};

use super::{
    contest::{
        Contest,
        daily::{Daily, daily_key},
    },
    dealer::{Dealer, SharedBoard},
    stored,
    summary::GameSummary,
};
use crate::{
    calendar::{DAY_MS, day, now_ms},
    error::Result,
    store::{Id, Store, parse},
    tables,
};

/// A streak is read this many days at a time, so it costs its own length and not the player's history.
const DAYS_AT_ONCE: i64 = 32;

/// The attempt that counts at the day's board of this shape. A visitor with no session has none.
pub async fn attempt(
    store: &Store,
    player: Option<Id>,
    now_ms: i64,
    shape: Shape,
) -> sqlx::Result<Option<GameSummary>> {
    match player {
        Some(player) => stored::first_attempt(store, player, &daily_key(&day(now_ms), shape)).await,
        None => Ok(None),
    }
}

/// The days in a row with a daily board cleared. Today, which is not over, breaks no streak.
pub async fn streak(store: &Store, player: Id, now_ms: i64) -> sqlx::Result<u32> {
    let (mut streak, mut days_ago) = (0, 0);
    let date = |days_ago: i64| day(now_ms - days_ago * DAY_MS);
    loop {
        let query = "SELECT daily, status FROM games WHERE player_id = $1 AND daily > $2 AND daily < $3 \
            ORDER BY daily, extra_attempt, started_at IS NULL, started_at, id";
        // A key is a date and a shape, so it sorts between that date and the next.
        let (first, end) = (date(days_ago + DAYS_AT_ONCE - 1), date(days_ago - 1));
        let mut attempts: Vec<(String, String)> =
            sqlx::query_as(query).bind(player.0).bind(first).bind(end).fetch_all(&store.readers).await?;
        // Only the first at each board counts.
        attempts.dedup_by(|later, first| later.0 == first.0);
        for _ in 0..DAYS_AT_ONCE {
            let date = date(days_ago);
            if attempts.iter().any(|(key, status)| key.starts_with(&date) && status == "won") {
                streak += 1;
            } else if days_ago > 0 {
                return Ok(streak);
            }
            days_ago += 1;
        }
    }
}

async fn load(store: &Store, daily: &str) -> sqlx::Result<Option<SharedBoard>> {
    let query = sqlx::query("SELECT * FROM dailies WHERE daily = $1").bind(daily);
    query.fetch_optional(&store.readers).await?.as_ref().map(shared_board).transpose()
}

/// The contest of a day's board, which need not have been drawn yet.
pub async fn contest(store: &Store, board: Board, day: &str) -> sqlx::Result<Contest> {
    let key = daily_key(day, board.grid().shape());
    let is_matched = load(store, &key).await?.is_none_or(|shared| shared.is_matched());
    Ok(Contest::Daily(Daily { board, key, is_matched }))
}

/// Today's contest, and a layout of it for one player. The board is drawn at random when someone first asks, so it
/// cannot be predicted from the date. If two requests draw one at once, both get the one that is stored first.
pub(crate) async fn deal(store: &Store, dealer: &Dealer, board: Board) -> Result<(Contest, Layout)> {
    let key = daily_key(&day(now_ms()), board.grid().shape());
    let mut shared = load(store, &key).await?;
    if shared.is_none() {
        tables::dailies::insert_if_absent(store, &key, dealer.template(board).await?).await?;
        shared = load(store, &key).await?;
    }
    let shared = shared.ok_or(sqlx::Error::RowNotFound)?;
    let daily = Daily { board: shared.board(), key, is_matched: shared.is_matched() };
    Ok((Contest::Daily(daily), dealer.deal_from(&shared).await?))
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
