//! The games that the server refereed for an account, as its devices add them to the history: a place in, the next
//! few games out. Races are no part of a history.

use minesweeper_core::Status;
use minesweeper_protocol::sync::{RankedGame, RankedGames};

use crate::{
    calendar::now_ms,
    games::{
        contest::columns::sets_scores_sql, secrecy::Secrecy, status::GameStatus, stored::StoredGame,
        summary::SortKey,
    },
    store::{Id, Store},
};

/// A device reviews each game that is new to it.
const GAMES_AT_ONCE: i64 = 25;

fn describe(StoredGame { summary, record, untimed, .. }: StoredGame) -> RankedGame {
    let secrecy = Secrecy::of(&summary.contest, now_ms());
    let (status, secrecy) = match summary.status {
        GameStatus::Won => (Status::Won, secrecy),
        GameStatus::Lost => (Status::Lost, secrecy),
        GameStatus::Playing | GameStatus::Abandoned => (Status::Playing, Secrecy::Sealed),
    };
    RankedGame {
        id: summary.game.to_string(),
        no_guess: summary.contest.rules().is_no_guess(),
        is_daily: summary.contest.rules().day().is_some(),
        status,
        ended_at: summary.finished_at as u64,
        time_ms: summary.time_ms.try_into().unwrap_or(u32::MAX),
        moves: summary.moves as u32,
        untimed,
        record: secrecy.record(record),
    }
}

pub async fn after(store: &Store, player: Id, after: SortKey) -> sqlx::Result<RankedGames> {
    let query = sqlx::query_as(concat!(
        "SELECT * FROM games WHERE player_id = $1 AND (ended_at, id) > ($2, $3) AND ",
        sets_scores_sql!(),
        " ORDER BY ended_at, id LIMIT $4"
    ));
    let query = query.bind(player.0).bind(after.ended_at).bind(after.game).bind(GAMES_AT_ONCE);
    let games: Vec<StoredGame> = query.fetch_all(&store.readers).await?;
    Ok(RankedGames {
        account: player.to_string(),
        next: games.last().map(|game| game.summary.sort_key().to_string()),
        games: games.into_iter().map(describe).collect(),
    })
}
