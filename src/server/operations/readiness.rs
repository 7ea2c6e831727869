//! Whether moves can be stored just now, found by making a write that is like one.

use std::time::Duration;

use tokio::{
    sync::Mutex,
    time::{Instant, sleep_until, timeout},
};

use crate::server::{
    games::moves::MoveWriter,
    store::{Store, run},
};

/// Anyone can ask, so requests share a write, and writes are at least this far apart.
const PAUSE: Duration = Duration::from_millis(250);
const PATIENCE: Duration = Duration::from_secs(4);
/// A probe can find room where a move found none, so moves that failed count for this long.
const MEMORY: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
struct Probe {
    began: Instant,
    /// None if its client hung up before the end.
    is_ready: Option<bool>,
}

#[derive(Default)]
pub struct Readiness(Mutex<Option<Probe>>);

/// The filler is random, so that PostgreSQL cannot squeeze it into less than a move needs.
async fn probe(store: &Store) -> sqlx::Result<()> {
    let (filler, mut transaction) = (hex::encode(rand::random::<[u8; 4096]>()), store.begin().await?);
    run(&mut transaction, "UPDATE games SET moves = moves WHERE id = -1", &[]).await?;
    let upsert = sqlx::query(
        "INSERT INTO probe (id, filler) VALUES (0, $1) ON CONFLICT (id) DO UPDATE SET filler = $1",
    );
    upsert.bind(filler).execute(&mut *transaction).await?;
    transaction.commit().await
}

impl Readiness {
    /// The answer is always from a write that began after the question.
    pub async fn check(&self, store: &Store, writer: &MoveWriter) -> bool {
        let asked_at = Instant::now();
        let mut latest = self.0.lock().await;
        match *latest {
            Some(Probe { began, is_ready: Some(is_ready) }) if began >= asked_at => return is_ready,
            Some(Probe { began, .. }) => sleep_until(began + PAUSE).await,
            None => {}
        }
        // Noted first, so that a client that hangs up cannot hurry the next write.
        let noted = latest.insert(Probe { began: Instant::now(), is_ready: None });
        let written = timeout(PATIENCE, probe(store)).await.unwrap_or(Err(sqlx::Error::PoolTimedOut));
        if let Err(error) = &written {
            tracing::warn!(%error, "not ready: a write failed");
        }
        *noted.is_ready.insert(written.is_ok() && !writer.has_failed_within(MEMORY))
    }
}
