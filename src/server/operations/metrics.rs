//! `/metrics`: the server's counts in, Prometheus's text out.

use std::sync::{Arc, atomic::Ordering::Relaxed};

use axum::{
    extract::State,
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use sha2::{Digest, Sha256};

use super::counters::Counters;
use crate::server::state::Server;

/// Hashes are compared, so that the time taken reveals nothing about the token.
fn has_bearer_token(headers: &HeaderMap, token: &str) -> bool {
    let sent = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
    sent.is_some_and(|(scheme, sent)| {
        scheme.eq_ignore_ascii_case("bearer") && Sha256::digest(sent.trim()) == Sha256::digest(token)
    })
}

pub async fn metrics(State(server): State<Arc<Server>>, headers: HeaderMap) -> Response {
    if server.options.metrics_token.as_ref().is_some_and(|token| !has_bearer_token(&headers, token)) {
        let words = "Send the metrics token as `Authorization: Bearer TOKEN`.\n";
        return (StatusCode::UNAUTHORIZED, [(header::WWW_AUTHENTICATE, "Bearer")], words).into_response();
    }
    let Counters { requests, request_micros, moves } = &server.counters;
    let by_class = (1..)
        .zip(requests)
        .map(|(class, count)| (format!("{{status=\"{class}xx\"}}"), count.load(Relaxed) as f64));
    let single = |value: f64| vec![(String::new(), value)];
    let mut families = vec![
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
            single(server.connections.open() as f64),
        ),
    ];
    if server.options.backups.kept > 0 {
        let age = server
            .options
            .backups
            .status()
            .last_good
            .map_or(f64::INFINITY, |file| file.age().as_secs() as f64);
        families.push(("backup_age_seconds", "gauge", "Time since the last good daily backup.", single(age)));
    }
    let mut text = String::new();
    for (name, kind, help, samples) in families {
        text += &format!("# HELP minesweeper_{name} {help}\n# TYPE minesweeper_{name} {kind}\n");
        for (labels, value) in samples {
            let value = if value.is_finite() { value.to_string() } else { "+Inf".to_owned() };
            text += &format!("minesweeper_{name}{labels} {value}\n");
        }
    }
    ([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], text).into_response()
}
