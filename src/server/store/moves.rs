//! Stores moves before they are acknowledged. Moves that arrive while one transaction commits
//! share the next, and one statement in it, which spares most of the disk flushes and round trips.

use std::{collections::HashSet, sync::Arc};

use minesweeper_core::{Game, Ground, Status};
use sqlx::{AnyConnection, AssertSqlSafe};
use tokio::sync::{mpsc, oneshot};

use super::{Id, Store, ladders, placeholders, run};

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
    /// On the first open, the mines, the start and the 3BV; otherwise empty.
    layout: (String, String, i64),
}

impl Append {
    /// `started` says whether this move opened the first cell.
    pub fn latest(id: Id, token_hash: &str, game: &Game, started: bool, now: i64) -> Self {
        let layout = game.layout().filter(|_| started).map(|layout| {
            (
                layout.bits(Ground::Mine),
                layout.start().map(|start| start.to_string()).unwrap_or_default(),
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
            layout: layout.unwrap_or_default(),
        }
    }
}

/// The moves, with the last repeated up to a power of two, so that few statements are ever prepared.
fn padded<'a>(appends: &[&'a Append]) -> impl Iterator<Item = &'a Append> {
    appends.iter().chain(appends.last().into_iter().cycle()).take(appends.len().next_power_of_two()).copied()
}

/// Every replica takes its rows in one order, so that their batches cannot deadlock.
async fn lock_in_order(connection: &mut AnyConnection, appends: &[&Append]) -> sqlx::Result<()> {
    let ids = placeholders(1, padded(appends).count());
    let query =
        sqlx::query(AssertSqlSafe(format!("SELECT id FROM games WHERE id IN {ids} ORDER BY id FOR UPDATE")));
    padded(appends).fold(query, |query, append| query.bind(append.id.0)).execute(connection).await.map(drop)
}

/// Takes one move for each game, and gives the games that were still at that move. In the others,
/// another request or replica got there first.
async fn update(connection: &mut AnyConnection, appends: &[&Append]) -> sqlx::Result<Vec<i64>> {
    // Asking for 'playing' would tempt a planner to scan the index of all games in play.
    let sql = format!(
        "WITH made (game, seq, token, entry, at_ms, made_at, layout, first_cell, difficulty) AS (VALUES {})
         UPDATE games SET log = log || entry, moves = moves + 1, time_ms = at_ms, touched_at = made_at,
             mines = CASE WHEN layout = '' THEN mines ELSE layout END,
             start_cell = CASE WHEN first_cell = '' THEN start_cell ELSE first_cell END,
             bbbv = CASE WHEN layout = '' THEN bbbv ELSE difficulty END,
             started_at = CASE WHEN layout = '' THEN started_at ELSE made_at END
         FROM made WHERE id = game AND moves = seq AND status NOT IN ('won', 'lost', 'abandoned')
         AND player_id = (SELECT player_id FROM sessions WHERE token_hash = token)
         RETURNING id",
        placeholders(padded(appends).count(), 9)
    );
    let mut query = sqlx::query_scalar(AssertSqlSafe(sql));
    for Append { id, token_hash, seq, text, time_ms, now, layout: (mines, start, bbbv), .. } in
        padded(appends)
    {
        query = query.bind(id.0).bind(seq).bind(token_hash).bind(text).bind(time_ms).bind(now);
        query = query.bind(mines).bind(start).bind(bbbv);
    }
    query.fetch_all(connection).await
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

async fn store_all(store: &Store, appends: &[&Append]) -> sqlx::Result<Vec<i64>> {
    let has_win = appends.iter().any(|append| append.status == Status::Won);
    let mut transaction = if has_win { store.begin_ranking().await? } else { store.begin().await? };
    if !store.is_sqlite() {
        lock_in_order(&mut transaction, appends).await?;
    }
    let stored = update(&mut transaction, appends).await?;
    // The status is set apart from the rest, since setting it rewrites an index even when it is the same.
    for last in appends.iter().filter(|last| last.status != Status::Playing && stored.contains(&last.id.0)) {
        if last.status == Status::Won {
            run(&mut transaction, "UPDATE games SET status = 'won' WHERE id = $1", &[last.id.0]).await?;
            ladders::enter_win(&mut transaction, last.id).await?;
        } else {
            run(&mut transaction, "UPDATE games SET status = 'lost' WHERE id = $1", &[last.id.0]).await?;
        }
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
    tokio::time::timeout(std::time::Duration::from_secs(10), write)
        .await
        .unwrap_or(Err(sqlx::Error::PoolTimedOut))
}
