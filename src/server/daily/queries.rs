//! The layouts of the daily boards, stored once so that every player and replica gets the same, and a
//! player's attempts at them.

use minesweeper_core::{Cell, Ground, Layout, Shape};

use crate::server::{
    calendar::{DAY_MS, day},
    games::contest::{Summary, daily_key},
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
                ORDER BY daily, started_at IS NULL, started_at, id";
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

    pub async fn daily(&self, daily: &str) -> sqlx::Result<Option<Layout>> {
        let query =
            sqlx::query_as("SELECT board, start_cell, mines FROM dailies WHERE daily = $1").bind(daily);
        let found: Option<(String, String, String)> = query.fetch_optional(&self.readers).await?;
        let Some((board, start, mines)) = found else { return Ok(None) };
        let start: Cell = parse(&start)?;
        let layout =
            Layout::from_bits(parse(&board)?, &mines, "").and_then(|layout| layout.with_start(Some(start)));
        layout.map(Some).map_err(|error| sqlx::Error::Decode(Box::new(error)))
    }

    /// Proposes the day's layout. Of racing proposals the first stands, and all get that one.
    pub async fn propose_daily(&self, daily: &str, layout: &Layout) -> sqlx::Result<Layout> {
        sqlx::query("INSERT INTO dailies (daily, board, start_cell, mines) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING")
            .bind(daily)
            .bind(layout.board().to_string())
            .bind(layout.start().map(|start| start.to_string()))
            .bind(layout.bits(Ground::Mine))
            .execute(self.writer()?)
            .await?;
        self.daily(daily).await?.ok_or(sqlx::Error::RowNotFound)
    }
}
