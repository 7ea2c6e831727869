//! What operators watch: `/healthz`, `/readyz`, and the counters behind the opt-in `/metrics`.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use axum::{
    Router,
    extract::State,
    http::{StatusCode, header},
    response::IntoResponse,
    routing::get,
};

use super::{Server, error::Result};

#[derive(Default)]
pub struct Metrics {
    /// By the first digit of the status, from 1.
    requests: [AtomicU64; 5],
    request_micros: AtomicU64,
    moves: AtomicU64,
}

impl Metrics {
    pub fn count_request(&self, status: StatusCode, took: Duration) {
        self.requests[usize::from(status.as_u16() / 100).clamp(1, 5) - 1].fetch_add(1, Relaxed);
        self.request_micros.fetch_add(took.as_micros() as u64, Relaxed);
    }

    pub fn count_move(&self) {
        self.moves.fetch_add(1, Relaxed);
    }
}

pub fn router(with_metrics: bool) -> Router<Arc<Server>> {
    let router = Router::new().route("/healthz", get(async || "ok\n")).route("/readyz", get(ready));
    if with_metrics { router.route("/metrics", get(metrics)) } else { router }
}

async fn ready(State(server): State<Arc<Server>>) -> Result<&'static str> {
    server.store.is_empty().await?;
    Ok("ready\n")
}

async fn metrics(State(server): State<Arc<Server>>) -> impl IntoResponse {
    let Metrics { requests, request_micros, moves } = &server.metrics;
    let by_class = (1..)
        .zip(requests)
        .map(|(class, count)| (format!("{{status=\"{class}xx\"}}"), count.load(Relaxed) as f64));
    let single = |value: f64| vec![(String::new(), value)];
    let families = [
        ("http_requests_total", "counter", "Replies by status class.", by_class.collect()),
        (
            "http_request_seconds_total",
            "counter",
            "Time spent on them.",
            single(request_micros.load(Relaxed) as f64 / 1e6),
        ),
        ("moves_total", "counter", "Ranked moves acknowledged.", single(moves.load(Relaxed) as f64)),
        (
            "connections",
            "gauge",
            "Open connections, WebSockets included.",
            single(server.census.open() as f64),
        ),
    ];
    let mut text = String::new();
    for (name, kind, help, samples) in families {
        text += &format!("# HELP minesweeper_{name} {help}\n# TYPE minesweeper_{name} {kind}\n");
        text.extend(samples.iter().map(|(labels, value)| format!("minesweeper_{name}{labels} {value}\n")));
    }
    ([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], text)
}
