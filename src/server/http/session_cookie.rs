//! The session cookie: a request's headers in; the tokens that it carries, and the header that sets one, out.
//!
//! A browser sends a host's cookies to all of its ports, and keeps one of each name. So a site at a port puts
//! the port in its cookie's name, and reads every session cookie to find the one that it knows.
//!
//! A guest whose games stay out of an account is parked in a second cookie. That one is read last, so the browser is
//! the guest again however the account's session ends.

use axum::http::{HeaderMap, HeaderName, header, uri::Authority};
use cookie::{Cookie, SameSite};
use minesweeper_protocol::{accounts::SESSION_DAYS, urls};
use minesweeper_service::accounts::sessions::SessionToken;
use url::Url;

const NAME: &str = "minesweeper_session";
const PARKED_NAME: &str = "minesweeper_guest";
/// Each costs a query until one is known.
const MOST_TOKENS: usize = 8;

pub type SetCookie = [(HeaderName, String); 1];

#[derive(Clone)]
pub struct SentCookie {
    pub name: String,
    pub token: SessionToken,
}

impl SentCookie {
    pub fn is_parked(&self) -> bool {
        self.name.starts_with(PARKED_NAME)
    }
}

/// How to set the cookie for one client.
#[derive(Clone)]
pub struct CookieSettings {
    pub name: String,
    pub is_secure: bool,
}

impl CookieSettings {
    pub fn set(&self, token: &SessionToken) -> SetCookie {
        self.header(Some(token))
    }

    /// For a request that may have made a guest.
    pub fn set_if_new(&self, token: Option<SessionToken>) -> Option<SetCookie> {
        token.map(|token| self.set(&token))
    }

    pub fn clear(&self) -> SetCookie {
        self.header(None)
    }

    fn header(&self, token: Option<&SessionToken>) -> SetCookie {
        let days = if token.is_some() { SESSION_DAYS } else { 0 };
        let cookie = Cookie::build((&self.name, token.map_or("", |token| &token.0)));
        let cookie =
            cookie.path(urls::play()).http_only(true).same_site(SameSite::Lax).secure(self.is_secure);
        [(header::SET_COOKIE, cookie.max_age(time::Duration::days(days)).to_string())]
    }
}

/// The port in the address bar, unless it is the usual one. A browser tells it with every write.
fn port_of_page(headers: &HeaderMap) -> Option<u16> {
    Url::parse(headers.get(header::ORIGIN)?.to_str().ok()?).ok()?.port()
}

fn with_port(name: &str, headers: &HeaderMap) -> String {
    let port_of_host = || headers.get(header::HOST)?.to_str().ok()?.parse::<Authority>().ok()?.port_u16();
    format!("{name}_{}", port_of_page(headers).or_else(port_of_host).unwrap_or(80))
}

/// The session cookies of a request, from the likeliest to be this site's. One with another port may be too,
/// since a host can change the port.
pub fn sent(headers: &HeaderMap) -> Vec<SentCookie> {
    [NAME, PARKED_NAME].into_iter().flat_map(|name| sent_as(name, headers)).collect()
}

fn sent_as(name: &str, headers: &HeaderMap) -> Vec<SentCookie> {
    let is_port = |suffix: &str| suffix.strip_prefix('_').is_some_and(|port| port.parse::<u16>().is_ok());
    let lines = headers.get_all(header::COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    let mut cookies: Vec<SentCookie> = lines
        .flat_map(Cookie::split_parse)
        .flatten()
        .filter(|cookie| {
            cookie.name().strip_prefix(name).is_some_and(|suffix| suffix.is_empty() || is_port(suffix))
        })
        .map(|cookie| SentCookie {
            name: cookie.name().to_owned(),
            token: SessionToken(cookie.value().to_owned()),
        })
        .collect();
    cookies.sort_by_cached_key(|cookie| (cookie.name != name, cookie.name != with_port(name, headers)));
    cookies.truncate(MOST_TOKENS);
    cookies
}

/// The name for a new session's cookie. `current` is that of the cookie whose session this site knows.
///
/// A client that tells no page's port, such as curl, gets the plain name unless another site may have it.
pub fn name_to_set(headers: &HeaderMap, sent: &[SentCookie], current: Option<&str>) -> String {
    let own = with_port(NAME, headers);
    let is_plain_taken = sent.iter().any(|cookie| cookie.name == NAME) && current != Some(NAME);
    if port_of_page(headers).is_some() || is_plain_taken || current == Some(&own) {
        own
    } else {
        NAME.to_owned()
    }
}

/// The name under which to park a guest. No client picks it out by name, so it always has the port.
pub fn name_to_park(headers: &HeaderMap) -> String {
    with_port(PARKED_NAME, headers)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn headers(host: &str, origin: &str, cookies: &str) -> HeaderMap {
        let pairs = [(header::HOST, host), (header::ORIGIN, origin), (header::COOKIE, cookies)];
        pairs
            .into_iter()
            .filter(|(_, value)| !value.is_empty())
            .map(|(name, value)| (name, value.parse().unwrap()))
            .collect()
    }

    #[test]
    fn no_site_sets_the_cookie_of_one_at_another_port() {
        for (host, origin, cookies, current, name) in [
            ("a.test", "https://a.test", "", None, "minesweeper_session"),
            ("a.test:3000", "http://a.test:3000", "", None, "minesweeper_session_3000"),
            ("127.0.0.1:3000", "https://a.test:8443", "", None, "minesweeper_session_8443"),
            ("a.test:3000", "", "", None, "minesweeper_session"),
            ("a.test:3000", "", "minesweeper_session=a", Some(NAME), "minesweeper_session"),
            ("[::1]:3000", "", "minesweeper_session=a", None, "minesweeper_session_3000"),
            ("a.test", "http://a.test", "minesweeper_session=a", None, "minesweeper_session_80"),
            (
                "a.test:1",
                "",
                "minesweeper_session_1=a",
                Some("minesweeper_session_1"),
                "minesweeper_session_1",
            ),
        ] {
            let headers = headers(host, origin, cookies);
            assert_eq!(name_to_set(&headers, &sent(&headers), current), name, "{headers:?}");
        }
    }

    #[test]
    fn a_sites_own_cookies_are_tried_first_among_any_number() {
        let others: String = (1..30).map(|port| format!("minesweeper_session_{port}=other; ")).collect();
        let cookies = others
            + "minesweeper_guest_3000=parked; minesweeper_sessions=no; minesweeper_session=plain; minesweeper_session_3000=own";
        let tokens: Vec<String> =
            sent(&headers("a.test:3000", "", &cookies)).into_iter().map(|it| it.token.0).collect();
        assert_eq!(tokens, ["plain", "own", "other", "other", "other", "other", "other", "other", "parked"]);
    }
}
