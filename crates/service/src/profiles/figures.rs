//! Reads a profile's figures: a player in; their totals, streaks and bests out, at a cost that does not grow with
//! their history.

use minesweeper_core::Board;

use crate::store::{Id, Store, parse};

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

pub async fn of_player(store: &Store, player: Id) -> sqlx::Result<Figures> {
    let streaks = sqlx::query_as(
        "SELECT streak, COALESCE((SELECT streak_ended FROM games WHERE player_id = $1 AND streak_ended > 0
         ORDER BY streak_ended DESC LIMIT 1), 0) FROM players WHERE id = $1",
    );
    let (streak, longest_ended): (i64, i64) =
        streaks.bind(player.0).fetch_optional(&store.readers).await?.unwrap_or_default();
    let totals = sqlx::query_as(
        "SELECT series, ended, won, counted_wins, COALESCE(best_ms, 0), COALESCE(fewest_moves, 0)
         FROM totals WHERE player_id = $1",
    );
    let totals: Vec<(String, i64, i64, i64, i64, i64)> =
        totals.bind(player.0).fetch_all(&store.readers).await?;
    let mut figures = Figures { streak, best_streak: streak.max(longest_ended), ..Figures::default() };
    for (series, ended, won, wins, time_ms, moves) in totals {
        figures.ended += ended;
        figures.won += won;
        figures.bests.extend((wins > 0).then_some(Best { series, wins, time_ms, moves }));
    }
    Ok(figures)
}

/// The times of the latest wins that count, oldest first.
pub async fn winning_times(store: &Store, player: Id, series: &str, most: i64) -> sqlx::Result<Vec<i64>> {
    let query = sqlx::query_scalar(
        "SELECT time_ms FROM games WHERE player_id = $1 AND series = $2 AND status = 'won' AND counted = 1
         ORDER BY ended_at DESC, id DESC LIMIT $3",
    );
    let mut times = query.bind(player.0).bind(series).bind(most).fetch_all(&store.readers).await?;
    times.reverse();
    Ok(times)
}
