//! What the server counts as it works, for the metrics.

use std::{
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use axum::http::StatusCode;

#[derive(Default)]
pub struct Counters {
    /// By the first digit of the status, from 1.
    pub requests: [AtomicU64; 5],
    pub request_micros: AtomicU64,
    pub moves: AtomicU64,
}

impl Counters {
    pub fn count_request(&self, status: StatusCode, took: Duration) {
        self.requests[usize::from(status.as_u16() / 100).clamp(1, 5) - 1].fetch_add(1, Relaxed);
        self.request_micros.fetch_add(took.as_micros() as u64, Relaxed);
    }

    pub fn count_move(&self) {
        self.moves.fetch_add(1, Relaxed);
    }
}
