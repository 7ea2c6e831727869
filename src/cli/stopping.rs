//! Handles Ctrl-C and SIGTERM so that work ends cleanly, where the default would end the process at once.

use std::io;

use anyhow::Context;
use tokio_util::sync::CancellationToken;

/// From this call on, a signal cancels the token and nothing else.
pub fn stop_on_signal() -> io::Result<CancellationToken> {
    #[cfg(unix)]
    let (mut interrupt, mut terminate) = {
        use tokio::signal::unix::{SignalKind, signal};
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
    };
    #[cfg(windows)]
    let (mut interrupt, mut terminate) =
        (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_close()?);
    let stopping = CancellationToken::new();
    let stop = stopping.clone();
    tokio::spawn(async move {
        tokio::select! {
            _ = terminate.recv() => stop.cancel(),
            _ = interrupt.recv() => stop.cancel(),
        }
    });
    Ok(stopping)
}

/// Runs work that can be dropped at any point. What follows it runs to its end, whatever signal comes.
pub async fn unless_stopped<T>(work: impl Future<Output = anyhow::Result<T>>) -> anyhow::Result<T> {
    stop_on_signal()?.run_until_cancelled(work).await.context("it was stopped, and nothing was changed")?
}
