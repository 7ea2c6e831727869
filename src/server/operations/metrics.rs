//! `/metrics`: the server's counts in, Prometheus's text out.

use std::sync::Arc;

use axum::{
    extract::State,
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use prometheus::{TEXT_FORMAT, TextEncoder};
use sha2::{Digest, Sha256};

use crate::server::{error::Error, state::Server};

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
    let counters = &server.counters;
    counters.connections.set(server.connections.open() as i64);
    if let Some(backup_age) = &counters.backup_age {
        let last_good = server.options.backups.status().last_good;
        backup_age.set(last_good.map_or(f64::INFINITY, |file| file.age().as_secs() as f64));
    }
    let text = TextEncoder::new().encode_to_string(&counters.registry.gather()).map_err(Error::internal);
    text.map(|text| ([(header::CONTENT_TYPE, TEXT_FORMAT)], text)).into_response()
}
