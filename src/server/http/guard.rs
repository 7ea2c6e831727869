//! What every request passes through: it finds the client's address, refuses cross-site writes,
//! bounds the time taken, gives a person a page in place of JSON, adds the security headers and a
//! renewed cookie, and counts the reply.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{
    Extension,
    extract::{Request, State},
    http::{HeaderMap, HeaderValue, header},
    middleware::Next,
    response::{IntoResponse, Response},
};

use super::{
    connections::Connection,
    error_page,
    proxies::{Address, Scheme, client_address, client_scheme},
    visitor::Renewal,
};
use crate::server::{error::Error, state::Server};

/// For the whole request, a slow body included.
const LONGEST_REQUEST: Duration = Duration::from_secs(20);

/// Plain HTTP has no `Sec-Fetch-Site`, so `Origin` is compared too. Without either it is no browser.
fn is_cross_site(headers: &HeaderMap, public_origin: Option<&str>) -> bool {
    let text = |name: &str| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let foreign = |origin: &str| {
        let host = origin.strip_prefix("http://").or(origin.strip_prefix("https://"));
        Some(origin) != public_origin
            && !host.zip(text("host")).is_some_and(|(a, b)| a.eq_ignore_ascii_case(b))
    };
    matches!(text("sec-fetch-site"), Some("cross-site" | "same-site")) || text("origin").is_some_and(foreign)
}

pub async fn guard(
    State(server): State<Arc<Server>>,
    Extension(connection): Extension<Arc<Connection>>,
    mut request: Request,
    next: Next,
) -> Response {
    let (began, method, path) = (Instant::now(), request.method().clone(), request.uri().path().to_owned());
    let is_for_a_person = error_page::is_for_a_person(&request);
    let address = client_address(connection.peer, request.headers(), &server.options.trusted_proxies);
    let scheme = if server.is_https() {
        Scheme::Https
    } else {
        client_scheme(connection.peer, request.headers(), &server.options.trusted_proxies)
    };
    let renewal = Renewal::default();
    request.extensions_mut().insert(Address(address));
    request.extensions_mut().insert(scheme);
    request.extensions_mut().insert(renewal.clone());
    let writes = !method.is_safe() || request.headers().contains_key(header::UPGRADE);
    let mut response = if writes && is_cross_site(request.headers(), server.public_origin().as_deref()) {
        Error::CrossSite.into_response()
    } else {
        let answer = tokio::time::timeout(LONGEST_REQUEST, next.run(request)).await;
        answer.unwrap_or_else(|_| Error::Timeout.into_response())
    };
    if let Some(error) = response.extensions().get::<Error>().filter(|_| is_for_a_person) {
        response = error_page::page(error, &server.renderer.config);
    }

    let headers = response.headers_mut();
    // A cookie that the handler set, by signing in or out, stands.
    if let Some([(name, cookie)]) = renewal.0.get()
        && let Ok(cookie) = HeaderValue::from_str(cookie)
    {
        headers.entry(name).or_insert(cookie);
    }
    let always = [
        ("x-content-type-options", "nosniff"),
        ("x-frame-options", "DENY"),
        ("referrer-policy", "same-origin"),
        ("cross-origin-opener-policy", "same-origin"),
        ("permissions-policy", "camera=(), microphone=(), geolocation=()"),
        ("content-security-policy", "default-src 'none'; connect-src 'self'; frame-ancestors 'none'"),
        ("cache-control", "no-store"),
    ];
    // Browsers complain of an opener policy on plain HTTP, where it has no effect.
    let applies = |(name, _): &(&str, &str)| server.is_https() || *name != "cross-origin-opener-policy";
    let hsts = server.is_https().then_some(("strict-transport-security", "max-age=31536000"));
    for (name, value) in always.into_iter().filter(applies).chain(hsts) {
        headers.entry(name).or_insert(HeaderValue::from_static(value));
    }
    server.counters.count_request(response.status(), began.elapsed());
    tracing::debug!(%method, path, status = response.status().as_u16(), micros = began.elapsed().as_micros(), "request");
    response
}

#[cfg(test)]
mod tests {
    use super::*;

    fn headers(pairs: &[(&'static str, &'static str)]) -> HeaderMap {
        pairs.iter().map(|&(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect()
    }

    #[test]
    fn only_our_own_origin_may_write() {
        let refused = |origin| {
            is_cross_site(
                &headers(&[("host", "games.test:3000"), ("origin", origin)]),
                Some("https://mines.test"),
            )
        };
        assert_eq!(["http://games.test:3000", "https://mines.test"].map(refused), [false; 2]);
        assert_eq!(["http://games.test", "null", "http://games.test:3000.evil.test"].map(refused), [true; 3]);
        assert!(!is_cross_site(&headers(&[]), None));
    }
}
