//! Heavy work off the async threads, a few jobs at a time, with a bounded queue behind them.

use std::{sync::Arc, time::Duration};

use tokio::sync::Semaphore;

use crate::error::{Error, Result};

const LONGEST_WAIT: Duration = Duration::from_secs(10);

pub struct WorkerPool(Arc<Semaphore>);

impl WorkerPool {
    pub fn new(at_once: usize) -> Self {
        Self(Arc::new(Semaphore::new(at_once)))
    }

    pub async fn run<T: Send + 'static>(&self, job: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let turn = tokio::time::timeout(LONGEST_WAIT, self.0.clone().acquire_owned()).await;
        let turn = turn.map_err(|_| Error::RateLimited(LONGEST_WAIT))?.map_err(Error::internal)?;
        // The job holds its permit until it ends, so a client cannot start more jobs by disconnecting.
        let work = tokio::task::spawn_blocking(move || (job(), turn).0);
        work.await.map_err(Error::internal)
    }
}
