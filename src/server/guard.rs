//! What every request passes through: it finds the client's address, refuses cross-site writes,
//! bounds the time taken, adds the security headers, and counts the reply.

use std::{
    net::IpAddr,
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
use ipnet::IpNet;

use super::{Server, error::Error, listen::Connection};

/// For the whole request, a slow body included.
const LONGEST_REQUEST: Duration = Duration::from_secs(20);

/// The client's address, as far as it can be trusted.
#[derive(Clone, Copy)]
pub struct Address(pub IpAddr);

pub fn is_trusted(proxies: &[IpNet], address: IpAddr) -> bool {
    proxies.iter().any(|proxy| proxy.contains(&address))
}

/// Reads `X-Forwarded-For` from the right, believing each entry only if a trusted proxy wrote it.
fn client_address(peer: IpAddr, headers: &HeaderMap, proxies: &[IpNet]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter().rev();
    let mut address = peer;
    for entry in lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b',')) {
        match String::from_utf8_lossy(entry).trim().parse::<IpAddr>() {
            Ok(earlier) if is_trusted(proxies, address) => address = earlier.to_canonical(),
            _ => break,
        }
    }
    address
}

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
    let address = client_address(connection.peer, request.headers(), &server.options.trusted_proxies);
    request.extensions_mut().insert(Address(address));
    let writes = !method.is_safe() || request.headers().contains_key(header::UPGRADE);
    let public_origin = server.options.public_url.as_ref().map(|url| url.origin().ascii_serialization());
    let mut response = if writes && is_cross_site(request.headers(), public_origin.as_deref()) {
        Error::CrossSite.into_response()
    } else {
        let answer = tokio::time::timeout(LONGEST_REQUEST, next.run(request)).await;
        answer.unwrap_or_else(|_| Error::Timeout.into_response())
    };

    let headers = response.headers_mut();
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
    server.metrics.count_request(response.status(), began.elapsed());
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
    fn forwarded_addresses_count_only_from_trusted_proxies() {
        let forwarded =
            headers(&[("x-forwarded-for", "192.0.2.1, 192.0.2.2"), ("x-forwarded-for", "127.0.0.2")]);
        let seen = |proxies: &[IpNet]| client_address([127, 0, 0, 1].into(), &forwarded, proxies).to_string();
        assert_eq!(seen(&[]), "127.0.0.1");
        assert_eq!(seen(&["127.0.0.1/32".parse().unwrap()]), "127.0.0.2");
        assert_eq!(seen(&["127.0.0.0/8".parse().unwrap()]), "192.0.2.2");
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
