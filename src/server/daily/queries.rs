//! The daily boards, stored once so that every player and replica gets the same, and a
//! player's attempts at them.

use minesweeper_core::{Layout, Shape, Template};
use sqlx::{Row, any::AnyRow};

use crate::server::{
    calendar::{DAY_MS, day},
    games::{
        contest::{Summary, daily_key},
        dealer::SharedBoard,
    },
    store::{Id, Store, parse},
};

/// A streak is read this many days at a time, so it costs its own length and not the player's history.
const DAYS_AT_ONCE: i64 = 32;

impl Store {
    /// The attempt that counts at the day's board of this shape. A visitor with no session has none.
    pub async fn daily_attempt(
        &self,
        player: Option<Id>,
        now_ms: i64,
        shape: Shape,
    ) -> sqlx::Result<Option<Summary>> {
        match player {
            Some(player) => self.first_attempt(player, &daily_key(&day(now_ms), shape)).await,
            None => Ok(None),
        }
    }

    /// The days in a row with a daily board cleared. Today, which is not over, breaks no streak.
    pub async fn daily_streak(&self, player: Id, now_ms: i64) -> sqlx::Result<u32> {
        let (mut streak, mut days_ago) = (0, 0);
        let date = |days_ago: i64| day(now_ms - days_ago * DAY_MS);
        loop {
            let query = "SELECT daily, status FROM games WHERE player_id = $1 AND daily > $2 AND daily < $3 \
                ORDER BY daily, extra_attempt, started_at IS NULL, started_at, id";
            // A key is a date and a shape, so it sorts between that date and the next.
            let (first, end) = (date(days_ago + DAYS_AT_ONCE - 1), date(days_ago - 1));
            let mut attempts: Vec<(String, String)> =
                sqlx::query_as(query).bind(player.0).bind(first).bind(end).fetch_all(&self.readers).await?;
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

    pub async fn daily(&self, daily: &str) -> sqlx::Result<Option<SharedBoard>> {
        let query = sqlx::query("SELECT * FROM dailies WHERE daily = $1").bind(daily);
        query.fetch_optional(&self.readers).await?.as_ref().map(shared_board).transpose()
    }

    /// Whether the day's players have one layout for all, as on a day that was drawn before format 6.
    pub async fn is_daily_identical(&self, daily: &str) -> sqlx::Result<bool> {
        Ok(self.daily(daily).await?.is_some_and(|shared| !shared.is_matched()))
    }

    /// Proposes the day's board. Of racing proposals the first stands, and all get that one.
    pub async fn propose_daily(&self, daily: &str, template: Template) -> sqlx::Result<SharedBoard> {
        let insert = sqlx::query(
            "INSERT INTO dailies (daily, board, start_cell, mines, bbbv, logic) VALUES ($1, $2, $3, '', $4, $5)
             ON CONFLICT DO NOTHING",
        );
        insert
            .bind(daily)
            .bind(template.board.to_string())
            .bind(template.start.to_string())
            .bind(i64::from(template.bbbv))
            .bind(template.logic.to_string())
            .execute(self.writer()?)
            .await?;
        self.daily(daily).await?.ok_or(sqlx::Error::RowNotFound)
    }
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
