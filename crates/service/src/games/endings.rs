//! Every way in which a game ends: by its last move, by being given up, by being dropped for a newer one, by
//! expiry or with its race. Each adds it to its player's statistics in the same transaction.

use super::{status::GameStatus, summary::GameSummary};
use crate::{
    calendar::{DAY_MS, now_ms},
    profiles::stats::PlayerStats,
    store::{Id, Store, Transaction},
    tables::{self, games::EndingGame},
};

const EXPIRED_AT_ONCE: i64 = 25;

/// When a game is taken to have ended.
#[derive(Clone, Copy)]
pub enum EndTime {
    Now(i64),
    /// When its player walked away from it.
    LastMove,
}

/// Ends a game that is in play. One with no cell open leaves no trace.
pub async fn end(
    transaction: &mut Transaction,
    game: Id,
    status: GameStatus,
    time: EndTime,
) -> sqlx::Result<()> {
    let Some(ending) = tables::games::lock_to_end(transaction, game, status).await? else { return Ok(()) };
    let race = ending.summary.contest.rules().race();
    if ending.has_open_cell {
        record(transaction, ending, status, time).await?;
    } else {
        tables::games::delete_if_unopened(transaction, game).await?;
    }
    match race {
        Some(race) => tables::games::unseal_round_if_over(transaction, race).await,
        None => Ok(()),
    }
}

async fn record(
    transaction: &mut Transaction,
    game: EndingGame,
    status: GameStatus,
    time: EndTime,
) -> sqlx::Result<()> {
    let stats = PlayerStats::read(transaction, game.player).await?;
    let finished_at = match time {
        EndTime::Now(now) => stats.next_end(now),
        EndTime::LastMove => game.summary.finished_at,
    };
    let mut ended = GameSummary { status, finished_at, ..game.summary };
    ended.counted &= !(status == GameStatus::Won && ended.is_late());
    tables::games::set_ended(transaction, &ended).await?;
    stats.add_games(transaction, &[ended]).await
}

/// What came of giving a game up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GivenUp {
    Abandoned,
    /// No cell was open.
    Deleted,
    /// It was won or lost already.
    TooLate,
    NoSuchGame,
}

pub async fn give_up(store: &Store, game: Id, player: Id) -> sqlx::Result<GivenUp> {
    let mut transaction = store.begin_exclusive().await?;
    let status = async |transaction: &mut Transaction| {
        let query = sqlx::query("SELECT status FROM games WHERE id = $1 AND player_id = $2");
        let row = query.bind(game.0).bind(player.0).fetch_optional(&mut **transaction).await?;
        row.as_ref().map(GameStatus::read).transpose()
    };
    if status(&mut transaction).await?.is_none() {
        return Ok(GivenUp::NoSuchGame);
    }
    end(&mut transaction, game, GameStatus::Abandoned, EndTime::Now(now_ms())).await?;
    let given_up = match status(&mut transaction).await? {
        Some(GameStatus::Abandoned) => GivenUp::Abandoned,
        Some(_) => GivenUp::TooLate,
        None => GivenUp::Deleted,
    };
    transaction.commit().await.map(|()| given_up)
}

/// Ends the games that have had no move for a day, a few at a time so that moves are not held up.
pub async fn expire_games(store: &Store, now: i64) -> sqlx::Result<()> {
    loop {
        let mut transaction = store.begin_exclusive().await?;
        let idle =
            sqlx::query_scalar("SELECT id FROM games WHERE status = 'playing' AND touched_at < $1 LIMIT $2");
        let idle: Vec<i64> =
            idle.bind(now - DAY_MS).bind(EXPIRED_AT_ONCE).fetch_all(&mut *transaction).await?;
        for &game in &idle {
            end(&mut transaction, Id(game), GameStatus::Abandoned, EndTime::LastMove).await?;
        }
        transaction.commit().await?;
        if idle.is_empty() {
            return Ok(());
        }
    }
}
