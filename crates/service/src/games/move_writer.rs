//! Stores moves before they are acknowledged. Moves that arrive while one transaction commits
//! share the next, and one statement in it, which spares most of the disk flushes and round trips.

use std::{
    collections::HashSet,
    sync::Arc,
    time::{Duration, Instant},
};

use minesweeper_core::Status;
use sqlx::{AnyConnection, AssertSqlSafe};
use tokio::sync::{mpsc, oneshot, watch};

use super::{
    endings::{self, EndTime},
    pending_move::{PendingMove, padded},
    status::GameStatus,
};
use crate::{
    store::{Store, Transaction, placeholders, sqlite},
    tables,
};

const BATCH: usize = 256;
const MOVES_PER_CHECKPOINT: usize = 1000;

/// Locks the moves' games without waiting for any. Returns whether it got them all.
async fn try_to_lock(connection: &mut AnyConnection, moves: &[&PendingMove]) -> sqlx::Result<bool> {
    let ids = placeholders(1, padded(moves).count());
    let query =
        sqlx::query(AssertSqlSafe(format!("SELECT id FROM games WHERE id IN {ids} FOR UPDATE SKIP LOCKED")));
    let query = padded(moves).fold(query, |query, pending| query.bind(pending.id.0));
    Ok(query.fetch_all(connection).await?.len() == moves.len())
}

/// Most batches need no exclusive transaction. But only an exclusive one may wait for a game's row, so that no two
/// transactions can wait for each other, in whatever order they take their rows.
async fn begin_for(store: &Store, moves: &[&PendingMove]) -> sqlx::Result<Transaction> {
    if moves.iter().all(|pending| pending.status == Status::Playing) {
        let mut transaction = store.begin().await?;
        if store.is_sqlite() || try_to_lock(&mut transaction, moves).await? {
            return Ok(transaction);
        }
        transaction.rollback().await?;
    }
    store.begin_exclusive().await
}

/// Stores what only a few moves bring about, so that the statement that stores every move stays small.
async fn store_consequences(transaction: &mut Transaction, pending: &PendingMove) -> sqlx::Result<()> {
    let PendingMove { id, now, .. } = *pending;
    if let Some(open) = &pending.first_open {
        tables::games::set_first_open(transaction, id, open).await?;
    }
    if pending.untimed {
        tables::games::set_untimed(transaction, id).await?;
    }
    if let Some(suspicion) = pending.suspicion {
        tables::suspects::insert_if_counted(transaction, id, suspicion, now).await?;
    }
    match pending.status {
        Status::Playing => Ok(()),
        Status::Won => endings::end(transaction, id, GameStatus::Won, EndTime::Now(now)).await,
        Status::Lost => endings::end(transaction, id, GameStatus::Lost, EndTime::Now(now)).await,
    }
}

type Reply = oneshot::Sender<Result<bool, Arc<sqlx::Error>>>;

#[derive(Clone)]
pub struct MoveWriter {
    queue: mpsc::Sender<(PendingMove, Reply)>,
    /// When the latest batch failed, if it did.
    failed_at: watch::Receiver<Option<Instant>>,
}

impl MoveWriter {
    pub fn spawn(store: Store) -> Self {
        let (queue, mut receiver) = mpsc::channel::<(PendingMove, Reply)>(BATCH * 16);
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

    /// Whether the latest batch of moves failed to be stored, and did so within this long.
    pub fn has_failed_within(&self, period: Duration) -> bool {
        self.failed_at.borrow().is_some_and(|at| at.elapsed() < period)
    }

    /// Returns once the move is on disk, or false if it was not the game's next.
    pub async fn append(&self, pending: PendingMove) -> Result<bool, Arc<sqlx::Error>> {
        let (reply, answer) = oneshot::channel();
        let _ = self.queue.send((pending, reply)).await;
        answer.await.unwrap_or_else(|_| Err(Arc::new(sqlx::Error::WorkerCrashed)))
    }
}

async fn store_all(store: &Store, moves: &[&PendingMove]) -> sqlx::Result<Vec<i64>> {
    let mut transaction = begin_for(store, moves).await?;
    let stored = tables::games::append_moves(&mut transaction, moves).await?;
    for pending in moves.iter().filter(|pending| stored.contains(&pending.id.0)) {
        store_consequences(&mut transaction, pending).await?;
    }
    transaction.commit().await.map(|()| stored)
}

async fn write_all(store: &Store, batch: &[(PendingMove, Reply)]) -> sqlx::Result<Vec<bool>> {
    // A request whose client disconnected may have left its move queued, so a game can come twice.
    let mut seen = HashSet::new();
    let is_first: Vec<bool> = batch.iter().map(|(pending, _)| seen.insert(pending.id)).collect();
    let moves: Vec<&PendingMove> =
        batch.iter().zip(&is_first).filter_map(|((pending, _), first)| first.then_some(pending)).collect();
    let write = async {
        let stored = store_all(store, &moves).await?;
        Ok(batch
            .iter()
            .zip(is_first)
            .map(|((pending, _), first)| first && stored.contains(&pending.id.0))
            .collect())
    };
    // A database that hangs must not hold up every later move once it is back.
    tokio::time::timeout(Duration::from_secs(10), write).await.unwrap_or(Err(sqlx::Error::PoolTimedOut))
}
