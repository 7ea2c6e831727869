//! Whether moves can be stored just now, found by making a write that is like one.

use std::time::Duration;

use tokio::{
    sync::Mutex,
    time::{Instant, sleep_until, timeout},
};

use crate::{service::Service, store::Store, tables};

/// Anyone can ask, so requests share a write, and writes are at least this far apart.
const PAUSE: Duration = Duration::from_millis(250);
const TIMEOUT: Duration = Duration::from_secs(4);
/// A probe can find room where a move found none, so moves that failed count for this long.
const FAILURE_COUNTS_FOR: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
struct Probe {
    began: Instant,
    /// None if its client disconnected before the end.
    is_ready: Option<bool>,
}

#[derive(Default)]
pub struct Readiness(Mutex<Option<Probe>>);

async fn probe(store: &Store) -> sqlx::Result<()> {
    let mut transaction = store.begin().await?;
    tables::games::check_writable(&mut transaction).await?;
    tables::probe::rewrite(&mut transaction).await?;
    transaction.commit().await
}

impl Readiness {
    /// The answer is always from a write that began after the question.
    pub async fn check(&self, service: &Service) -> bool {
        let asked_at = Instant::now();
        let mut latest = self.0.lock().await;
        match *latest {
            Some(Probe { began, is_ready: Some(is_ready) }) if began >= asked_at => return is_ready,
            Some(Probe { began, .. }) => sleep_until(began + PAUSE).await,
            None => {}
        }
        // Recorded first, so that a client cannot bring the next write forward by disconnecting.
        let noted = latest.insert(Probe { began: Instant::now(), is_ready: None });
        let written = timeout(TIMEOUT, probe(&service.store)).await.unwrap_or(Err(sqlx::Error::PoolTimedOut));
        if let Err(error) = &written {
            tracing::warn!(%error, "not ready: a write failed");
        }
        *noted
            .is_ready
            .insert(written.is_ok() && !service.referee.writer.has_failed_within(FAILURE_COUNTS_FOR))
    }
}
