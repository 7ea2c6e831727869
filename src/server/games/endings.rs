//! Every way in which a game ends: by its last move, by being given up, by making room, by expiry
//! or with its race. Each puts it in its player's ledger in the same transaction.

use minesweeper_protocol::games::{BARELY_BEGUN, MOST_UNFINISHED};
use sqlx::{FromRow, Row};

use super::contest::{Outcome, Summary, summaries};
use crate::server::{
    calendar::{DAY_MS, now_ms},
    profiles::ledger::Ledger,
    store::{Count, Id, Store, Transaction, run},
};

/// Starting one more drops one of the player's that is barely begun. Daily games and races are apart from these.
pub const LIVE_GAMES: usize = 32;
/// The same for any game. It is more than a browser lists, so the player has been told before one goes.
const MOST_LIVE_GAMES: usize = MOST_UNFINISHED + LIVE_GAMES;
const EXPIRED_AT_ONCE: i64 = 25;

/// When a game is taken to have ended.
#[derive(Clone, Copy)]
pub enum Moment {
    Now(i64),
    /// When its player walked away from it.
    LastMove,
}

/// Ends a game that is in play. One with no cell open leaves no trace.
pub async fn end(
    transaction: &mut Transaction,
    game: Id,
    outcome: Outcome,
    moment: Moment,
) -> sqlx::Result<()> {
    // The update also locks the row against a move. In the log, a flag is the only small f.
    let lock = sqlx::query(summaries!(
        "UPDATE games SET no_flags = CASE WHEN $2 = 'won' AND REPLACE(log, 'f', '') = log THEN 1 ELSE 0 END
         WHERE id = $1 AND ended_at IS NULL RETURNING player_id, started_at,",
        ""
    ));
    let Some(row) = lock.bind(game.0).bind(outcome.name()).fetch_optional(&mut **transaction).await? else {
        return Ok(());
    };
    let playing = Summary::from_row(&row)?;
    let heat = playing.contest.race;
    if row.try_get::<Option<i64>, _>("started_at")?.is_none() {
        run(transaction, "DELETE FROM games WHERE id = $1", &[game.0]).await?;
    } else {
        record(transaction, Id(row.try_get("player_id")?), playing, outcome, moment).await?;
    }
    match heat {
        Some(heat) => unseal_if_over(transaction, heat.race).await,
        None => Ok(()),
    }
}

/// Opens the games of a race's round once none is in play.
pub async fn unseal_if_over(transaction: &mut Transaction, race: Id) -> sqlx::Result<()> {
    const UNSEAL: &str = "UPDATE games SET sealed = 0 WHERE race = $1 AND sealed = 1
        AND NOT EXISTS (SELECT 1 FROM games WHERE race = $1 AND sealed = 1 AND ended_at IS NULL)";
    run(transaction, UNSEAL, &[race.0]).await.map(drop)
}

async fn record(
    transaction: &mut Transaction,
    player: Id,
    playing: Summary,
    outcome: Outcome,
    moment: Moment,
) -> sqlx::Result<()> {
    let ledger = Ledger::open(transaction, player).await?;
    let finished_at = match moment {
        Moment::Now(now) => ledger.next_end(now),
        Moment::LastMove => playing.finished_at,
    };
    let mut ended = Summary { status: outcome, finished_at, ..playing };
    ended.counted &= !(outcome == Outcome::Won && ended.is_late());
    sqlx::query("UPDATE games SET status = $2, ended_at = $3, series = $4, counted = $5 WHERE id = $1")
        .bind(ended.game.0)
        .bind(outcome.name())
        .bind(finished_at)
        .bind(ended.contest.series())
        .bind(i64::from(ended.counted))
        .execute(&mut **transaction)
        .await?;
    Count::Games.add(transaction, 1).await?;
    ledger.enter(transaction, &[ended]).await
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

impl Store {
    pub async fn give_up(&self, game: Id, player: Id) -> sqlx::Result<GivenUp> {
        let mut transaction = self.begin_ranking().await?;
        let status = async |transaction: &mut Transaction| {
            let query = sqlx::query("SELECT status FROM games WHERE id = $1 AND player_id = $2");
            let row = query.bind(game.0).bind(player.0).fetch_optional(&mut **transaction).await?;
            row.as_ref().map(Outcome::read).transpose()
        };
        if status(&mut transaction).await?.is_none() {
            return Ok(GivenUp::NoSuchGame);
        }
        end(&mut transaction, game, Outcome::Abandoned, Moment::Now(now_ms())).await?;
        let given_up = match status(&mut transaction).await? {
            Some(Outcome::Abandoned) => GivenUp::Abandoned,
            Some(_) => GivenUp::TooLate,
            None => GivenUp::Deleted,
        };
        transaction.commit().await.map(|()| given_up)
    }

    /// Leaves room for one more game. Those with no cell open go first, then the barely begun, and of each the longest idle.
    pub(super) async fn make_room(&self, player: Id) -> sqlx::Result<()> {
        let live = sqlx::query_as(
            "SELECT id, moves FROM games WHERE player_id = $1 AND ended_at IS NULL AND daily IS NULL AND race IS NULL
             ORDER BY started_at IS NULL, moves < $2, touched_at DESC",
        );
        let few = i64::from(BARELY_BEGUN);
        let live: Vec<(i64, i64)> = live.bind(player.0).bind(few).fetch_all(&self.readers).await?;
        for (index, (old, moves)) in live.into_iter().enumerate().skip(LIVE_GAMES - 1) {
            if moves >= few && index < MOST_LIVE_GAMES - 1 {
                continue;
            }
            let mut transaction = self.begin_ranking().await?;
            end(&mut transaction, Id(old), Outcome::Abandoned, Moment::LastMove).await?;
            transaction.commit().await?;
        }
        Ok(())
    }

    /// Ends the games that have had no move for a day, a few at a time so that moves get their turn.
    pub async fn expire_games(&self, now: i64) -> sqlx::Result<()> {
        loop {
            let mut transaction = self.begin_ranking().await?;
            let idle = sqlx::query_scalar(
                "SELECT id FROM games WHERE status = 'playing' AND touched_at < $1 LIMIT $2",
            );
            let idle: Vec<i64> =
                idle.bind(now - DAY_MS).bind(EXPIRED_AT_ONCE).fetch_all(&mut *transaction).await?;
            for &game in &idle {
                end(&mut transaction, Id(game), Outcome::Abandoned, Moment::LastMove).await?;
            }
            transaction.commit().await?;
            if idle.is_empty() {
                return Ok(());
            }
        }
    }
}
