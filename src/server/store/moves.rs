//! Stores moves before they are acknowledged. Moves that arrive while one transaction commits
//! share the next, so a thousand players cost a few hundred disk flushes a second, not thousands.

use std::sync::Arc;

use minesweeper_core::{Game, Ground, Status};
use tokio::sync::{mpsc, oneshot};

use super::{Id, Store, Transaction, ladders};

const BATCH: usize = 256;

/// A game's latest move, and what else it settled.
pub struct Append {
    id: Id,
    /// The move is stored only while this session is the owner's.
    token_hash: String,
    seq: i64,
    text: String,
    time_ms: i64,
    now: i64,
    status: Status,
    /// On the first open: the mines, the start and the 3BV.
    layout: Option<(String, Option<String>, i64)>,
}

impl Append {
    /// `started` says whether this move opened the first cell.
    pub fn latest(id: Id, token_hash: &str, game: &Game, started: bool, now: i64) -> Self {
        let layout = game.layout().filter(|_| started).map(|layout| {
            (
                layout.bits(Ground::Mine),
                layout.start().map(|start| start.to_string()),
                layout.difficulty().bbbv.into(),
            )
        });
        Self {
            id,
            token_hash: token_hash.to_owned(),
            seq: game.moves().len() as i64 - 1,
            text: game.moves().last().map(|timed| format!("{timed} ")).unwrap_or_default(),
            time_ms: game.elapsed_ms().into(),
            now,
            status: game.status(),
            layout,
        }
    }

    /// False if the game is not at this move any more: another request or replica got there first.
    async fn write(&self, transaction: &mut Transaction) -> sqlx::Result<bool> {
        let append = sqlx::query(
            "UPDATE games SET log = log || $3, moves = moves + 1, time_ms = $4, touched_at = $5
             WHERE id = $1 AND moves = $2 AND status = 'playing'
             AND player_id = (SELECT player_id FROM sessions WHERE token_hash = $6)",
        );
        let append = append
            .bind(self.id.0)
            .bind(self.seq)
            .bind(&self.text)
            .bind(self.time_ms)
            .bind(self.now)
            .bind(&self.token_hash);
        if append.execute(&mut **transaction).await?.rows_affected() == 0 {
            return Ok(false);
        }
        if let Some((mines, start, bbbv)) = &self.layout {
            let start_game = sqlx::query(
                "UPDATE games SET mines = $2, start_cell = $3, bbbv = $4, started_at = $5 WHERE id = $1",
            );
            start_game
                .bind(self.id.0)
                .bind(mines)
                .bind(start.clone())
                .bind(bbbv)
                .bind(self.now)
                .execute(&mut **transaction)
                .await?;
        }
        if self.status != Status::Playing {
            let status = if self.status == Status::Won { "won" } else { "lost" };
            sqlx::query("UPDATE games SET status = $2 WHERE id = $1")
                .bind(self.id.0)
                .bind(status)
                .execute(&mut **transaction)
                .await?;
        }
        if self.status == Status::Won {
            ladders::enter_win(transaction, self.id).await?;
        }
        Ok(true)
    }
}

type Reply = oneshot::Sender<Result<bool, Arc<sqlx::Error>>>;

#[derive(Clone)]
pub struct MoveWriter(mpsc::Sender<(Append, Reply)>);

impl MoveWriter {
    pub fn spawn(store: Store) -> Self {
        let (sender, mut receiver) = mpsc::channel::<(Append, Reply)>(BATCH * 16);
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while receiver.recv_many(&mut batch, BATCH).await > 0 {
                // One order of rows on every replica, so that their batches cannot deadlock.
                batch.sort_by_key(|(append, _)| append.id);
                let written = write_all(&store, &batch).await.map_err(Arc::new);
                for (index, (_, reply)) in batch.drain(..).enumerate() {
                    let _ = reply.send(written.as_ref().map(|written| written[index]).map_err(Arc::clone));
                }
            }
        });
        Self(sender)
    }

    /// Returns once the move is on disk, or false if it was not the game's next.
    pub async fn append(&self, append: Append) -> Result<bool, Arc<sqlx::Error>> {
        let (reply, answer) = oneshot::channel();
        let _ = self.0.send((append, reply)).await;
        answer.await.unwrap_or_else(|_| Err(Arc::new(sqlx::Error::WorkerCrashed)))
    }
}

async fn write_all(store: &Store, batch: &[(Append, Reply)]) -> sqlx::Result<Vec<bool>> {
    let write = async {
        let has_win = batch.iter().any(|(append, _)| append.status == Status::Won);
        let mut transaction = if has_win { store.begin_ranking().await? } else { store.begin().await? };
        let mut written = Vec::with_capacity(batch.len());
        for (append, _) in batch {
            written.push(append.write(&mut transaction).await?);
        }
        transaction.commit().await.map(|()| written)
    };
    // A database that hangs must not hold up every later move once it is back.
    tokio::time::timeout(std::time::Duration::from_secs(10), write)
        .await
        .unwrap_or(Err(sqlx::Error::PoolTimedOut))
}
