//! Stores moves before they are acknowledged. Moves that arrive while one transaction commits
//! share the next, and one statement in it, which spares most of the disk flushes and round trips.

use std::{
    collections::HashSet,
    sync::Arc,
    time::{Duration, Instant},
};

use minesweeper_core::{Game, Ground, Status};
use sqlx::{AnyConnection, AssertSqlSafe};
use tokio::sync::{mpsc, oneshot, watch};

use super::{
    contest::Outcome,
    endings::{self, Moment},
    stopwatch::Start,
    suspicion::Sign,
};
use crate::server::store::{Id, Store, Transaction, placeholders, run, sqlite};

const BATCH: usize = 256;
const MOVES_PER_CHECKPOINT: usize = 1000;

/// A game's latest move, and what else it settled.
pub struct Append {
    id: Id,
    /// The move is stored only while this session is the owner's.
    token_hash: String,
    seq: i64,
    text: String,
    time_ms: i64,
    /// How many safe cells are open, which is a racer's progress.
    opened: i64,
    now: i64,
    status: Status,
    opening: Option<Opening>,
    untimed: bool,
    suspicion: Option<Sign>,
}

/// What the first open settles.
struct Opening {
    mines: String,
    cell: Option<String>,
    bbbv: i64,
    start: Start,
}

impl Append {
    /// `start` is given if this move opened the first cell.
    pub fn latest(id: Id, token_hash: &str, game: &Game, start: Option<Start>, now: i64) -> Self {
        let opening = game.layout().zip(start).map(|(layout, start)| Opening {
            mines: layout.bits(Ground::Mine),
            cell: layout.start().map(|cell| cell.to_string()),
            bbbv: layout.difficulty().bbbv.into(),
            start,
        });
        Self {
            id,
            token_hash: token_hash.to_owned(),
            seq: game.moves().len() as i64 - 1,
            text: game.moves().last().map(|timed| format!("{timed} ")).unwrap_or_default(),
            time_ms: game.elapsed_ms().into(),
            opened: game.position().tiles().iter().filter(|(_, tile)| tile.number().is_some()).count() as i64,
            now,
            status: game.status(),
            opening,
            untimed: false,
            suspicion: Sign::in_win(game),
        }
    }

    /// Says whether the move wins in a time that cannot be trusted, and so sets no score.
    pub fn untimed(self, untimed: bool) -> Self {
        Self { untimed, ..self }
    }

    /// Stores what few moves have, so that the statement for all of them stays small.
    async fn settle(&self, transaction: &mut Transaction) -> sqlx::Result<()> {
        if let Some(Opening { mines, cell, bbbv, start }) = &self.opening {
            let (clock, clock_ms) = start.machine.clone().unzip();
            let query = sqlx::query(
                "UPDATE games SET mines = $2, start_cell = $3, bbbv = $4, started_at = $5, clock = $6,
                 clock_ms = $7, shared_ms = $8 WHERE id = $1",
            );
            let query = query.bind(self.id.0).bind(mines).bind(cell.clone()).bind(bbbv).bind(start.wall_ms);
            query.bind(clock).bind(clock_ms).bind(start.shared_ms).execute(&mut **transaction).await?;
        }
        if self.untimed {
            run(transaction, "UPDATE games SET untimed = 1, counted = 0 WHERE id = $1", &[self.id.0]).await?;
        }
        if let Some(sign) = self.suspicion {
            let note = sqlx::query(
                "INSERT INTO suspects (game_id, sign, won_at) SELECT id, $2, $3 FROM games WHERE id = $1 AND counted = 1",
            );
            note.bind(self.id.0).bind(sign.name()).bind(self.now).execute(&mut **transaction).await?;
        }
        match self.status {
            Status::Playing => Ok(()),
            Status::Won => endings::end(transaction, self.id, Outcome::Won, Moment::Now(self.now)).await,
            Status::Lost => endings::end(transaction, self.id, Outcome::Lost, Moment::Now(self.now)).await,
        }
    }
}

/// The moves, with the last repeated up to a power of two, so that few statements are ever prepared.
fn padded<'a>(appends: &[&'a Append]) -> impl Iterator<Item = &'a Append> {
    appends.iter().chain(appends.last().into_iter().cycle()).take(appends.len().next_power_of_two()).copied()
}

/// Locks the moves' games without waiting for any. It says whether it got them all.
async fn try_to_lock(connection: &mut AnyConnection, appends: &[&Append]) -> sqlx::Result<bool> {
    let ids = placeholders(1, padded(appends).count());
    let query =
        sqlx::query(AssertSqlSafe(format!("SELECT id FROM games WHERE id IN {ids} FOR UPDATE SKIP LOCKED")));
    let query = padded(appends).fold(query, |query, append| query.bind(append.id.0));
    Ok(query.fetch_all(connection).await?.len() == appends.len())
}

/// Most batches need no ranking turn. But only its holder may wait for a game's row, so that no two
/// transactions can wait for each other, in whatever order they take their rows.
async fn begin_for(store: &Store, appends: &[&Append]) -> sqlx::Result<Transaction> {
    if appends.iter().all(|append| append.status == Status::Playing) {
        let mut transaction = store.begin().await?;
        if store.is_sqlite() || try_to_lock(&mut transaction, appends).await? {
            return Ok(transaction);
        }
        transaction.rollback().await?;
    }
    store.begin_ranking().await
}

/// Takes one move for each game, and gives the games that were still at that move. In the others,
/// another request or replica got there first.
async fn update(connection: &mut AnyConnection, appends: &[&Append]) -> sqlx::Result<Vec<i64>> {
    // Asking for 'playing' would tempt a planner to scan the index of all games in play.
    let sql = format!(
        "WITH made (game, seq, token, entry, at_ms, cells, made_at) AS (VALUES {})
         UPDATE games SET log = log || entry, moves = moves + 1, time_ms = at_ms, opened = cells, touched_at = made_at
         FROM made WHERE id = game AND moves = seq AND status NOT IN ('won', 'lost', 'abandoned')
         AND player_id = (SELECT player_id FROM sessions WHERE token_hash = token)
         RETURNING id",
        placeholders(padded(appends).count(), 7)
    );
    let mut query = sqlx::query_scalar(AssertSqlSafe(sql));
    for Append { id, token_hash, seq, text, time_ms, opened, now, .. } in padded(appends) {
        query = query.bind(id.0).bind(seq).bind(token_hash).bind(text).bind(time_ms).bind(opened).bind(now);
    }
    query.fetch_all(connection).await
}

type Reply = oneshot::Sender<Result<bool, Arc<sqlx::Error>>>;

#[derive(Clone)]
pub struct MoveWriter {
    queue: mpsc::Sender<(Append, Reply)>,
    /// When the latest batch failed, if it did.
    failed_at: watch::Receiver<Option<Instant>>,
}

impl MoveWriter {
    pub fn spawn(store: Store) -> Self {
        let (queue, mut receiver) = mpsc::channel::<(Append, Reply)>(BATCH * 16);
        let (failure, failed_at) = watch::channel(None);
        tokio::spawn(async move {
            let (mut batch, mut unchecked) = (Vec::new(), 0);
            while receiver.recv_many(&mut batch, BATCH).await > 0 {
                let written = write_all(&store, &batch).await.map_err(Arc::new);
                failure.send_replace(written.is_err().then(Instant::now));
                unchecked += batch.len();
                if store.is_sqlite() && unchecked >= MOVES_PER_CHECKPOINT {
                    unchecked = 0;
                    tokio::spawn(sqlite::checkpoint(store.readers.clone()));
                }
                for (index, (_, reply)) in batch.drain(..).enumerate() {
                    let _ = reply.send(written.as_ref().map(|written| written[index]).map_err(Arc::clone));
                }
            }
        });
        Self { queue, failed_at }
    }

    /// Whether the latest moves could not be stored, no longer ago than this.
    pub fn has_failed_within(&self, period: Duration) -> bool {
        self.failed_at.borrow().is_some_and(|at| at.elapsed() < period)
    }

    /// Returns once the move is on disk, or false if it was not the game's next.
    pub async fn append(&self, append: Append) -> Result<bool, Arc<sqlx::Error>> {
        let (reply, answer) = oneshot::channel();
        let _ = self.queue.send((append, reply)).await;
        answer.await.unwrap_or_else(|_| Err(Arc::new(sqlx::Error::WorkerCrashed)))
    }
}

async fn store_all(store: &Store, appends: &[&Append]) -> sqlx::Result<Vec<i64>> {
    let mut transaction = begin_for(store, appends).await?;
    let stored = update(&mut transaction, appends).await?;
    for append in appends.iter().filter(|append| stored.contains(&append.id.0)) {
        append.settle(&mut transaction).await?;
    }
    transaction.commit().await.map(|()| stored)
}

async fn write_all(store: &Store, batch: &[(Append, Reply)]) -> sqlx::Result<Vec<bool>> {
    // A request that was hung up on may have left its move queued, so a game can come twice.
    let mut seen = HashSet::new();
    let is_first: Vec<bool> = batch.iter().map(|(append, _)| seen.insert(append.id)).collect();
    let appends: Vec<&Append> =
        batch.iter().zip(&is_first).filter_map(|((append, _), first)| first.then_some(append)).collect();
    let write = async {
        let stored = store_all(store, &appends).await?;
        Ok(batch
            .iter()
            .zip(is_first)
            .map(|((append, _), first)| first && stored.contains(&append.id.0))
            .collect())
    };
    // A database that hangs must not hold up every later move once it is back.
    tokio::time::timeout(Duration::from_secs(10), write).await.unwrap_or(Err(sqlx::Error::PoolTimedOut))
}
