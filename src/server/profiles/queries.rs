//! Reads a profile: a player in; their figures, bests and pages of history out, each at a cost that
//! does not grow with the history.

use minesweeper_core::Board;

use crate::server::{
    games::contest::{Place, Summary, summaries},
    store::{Id, Store, parse},
};

pub const PAGE: usize = 20;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Figures {
    pub ended: i64,
    pub won: i64,
    pub streak: i64,
    pub best_streak: i64,
    pub bests: Vec<Best>,
}

/// Of the wins that count in one series.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Best {
    pub series: String,
    pub wins: i64,
    pub time_ms: i64,
    pub moves: i64,
}

impl Best {
    /// The board, and `daily`, `no-guess` or `ordinary`.
    pub fn board_and_kind(&self) -> sqlx::Result<(Board, &str)> {
        let (board, kind) = self.series.split_once(' ').unwrap_or_default();
        Ok((parse(board)?, kind))
    }
}

/// Which page of a history.
#[derive(Clone, Copy)]
pub enum Leaf {
    Before(Place),
    After(Place),
}

/// Newest first.
pub struct HistoryPage {
    pub games: Vec<Summary>,
    pub has_newer: bool,
    pub has_older: bool,
}

impl Store {
    pub async fn figures(&self, player: Id) -> sqlx::Result<Figures> {
        let streaks = sqlx::query_as(
            "SELECT streak, COALESCE((SELECT streak_ended FROM games WHERE player_id = $1 AND streak_ended > 0
             ORDER BY streak_ended DESC LIMIT 1), 0) FROM players WHERE id = $1",
        );
        let (streak, longest_ended): (i64, i64) =
            streaks.bind(player.0).fetch_optional(&self.readers).await?.unwrap_or_default();
        let totals = sqlx::query_as(
            "SELECT series, ended, won, counted_wins, COALESCE(best_ms, 0), COALESCE(fewest_moves, 0)
             FROM totals WHERE player_id = $1",
        );
        let totals: Vec<(String, i64, i64, i64, i64, i64)> =
            totals.bind(player.0).fetch_all(&self.readers).await?;
        let mut figures = Figures { streak, best_streak: streak.max(longest_ended), ..Figures::default() };
        for (series, ended, won, wins, time_ms, moves) in totals {
            figures.ended += ended;
            figures.won += won;
            figures.bests.extend((wins > 0).then_some(Best { series, wins, time_ms, moves }));
        }
        Ok(figures)
    }

    /// The games that have a cell open and have not ended, the last played first.
    pub async fn unfinished(&self, player: Id) -> sqlx::Result<Vec<Summary>> {
        let sql = summaries!(
            "SELECT",
            "FROM games WHERE player_id = $1 AND ended_at IS NULL AND started_at IS NOT NULL ORDER BY touched_at DESC"
        );
        sqlx::query_as(sql).bind(player.0).fetch_all(&self.readers).await
    }

    /// The times of the latest wins that count, oldest first.
    pub async fn winning_times(&self, player: Id, series: &str, most: i64) -> sqlx::Result<Vec<i64>> {
        let query = sqlx::query_scalar(
            "SELECT time_ms FROM games WHERE player_id = $1 AND series = $2 AND status = 'won' AND counted = 1
             ORDER BY ended_at DESC, id DESC LIMIT $3",
        );
        let mut times = query.bind(player.0).bind(series).bind(most).fetch_all(&self.readers).await?;
        times.reverse();
        Ok(times)
    }

    pub async fn history(&self, player: Id, leaf: Leaf) -> sqlx::Result<HistoryPage> {
        const OLDER: &str = summaries!(
            "SELECT",
            "FROM games WHERE player_id = $1 AND (ended_at, id) < ($2, $3) ORDER BY ended_at DESC, id DESC LIMIT $4"
        );
        const NEWER: &str = summaries!(
            "SELECT",
            "FROM games WHERE player_id = $1 AND (ended_at, id) > ($2, $3) ORDER BY ended_at, id LIMIT $4"
        );
        let read = |sql, from: Place| {
            let query = sqlx::query_as::<_, Summary>(sql).bind(player.0).bind(from.ended_at).bind(from.game);
            query.bind(PAGE as i64 + 1).fetch_all(&self.readers)
        };
        let before = match leaf {
            Leaf::Before(place) => place,
            // The page ends below the first game that it has no room for, or else is the first page.
            Leaf::After(place) => {
                read(NEWER, place).await?.get(PAGE).map_or(Place::AFTER_ALL, Summary::place)
            }
        };
        let mut games = read(OLDER, before).await?;
        let has_older = games.len() > PAGE;
        games.truncate(PAGE);
        Ok(HistoryPage { games, has_newer: before != Place::AFTER_ALL, has_older })
    }

    /// The place that a numbered page of the history, from 0, comes before.
    pub async fn place_of_page(&self, player: Id, page: u16) -> sqlx::Result<Place> {
        if page == 0 {
            return Ok(Place::AFTER_ALL);
        }
        let skipped = i64::from(page) * PAGE as i64 - 1;
        let query = sqlx::query_as(
            "SELECT ended_at, id FROM games WHERE player_id = $1 AND ended_at IS NOT NULL
             ORDER BY ended_at DESC, id DESC LIMIT 1 OFFSET $2",
        );
        let found = query.bind(player.0).bind(skipped).fetch_optional(&self.readers).await?;
        Ok(found.map_or(Place::AFTER_ALL, |(ended_at, game)| Place { ended_at, game }))
    }
}
