//! Chooses each request's language, and keeps a player's choice: the address, a cookie, the host's setting and the
//! browser's wishes in, in that order; a language for all that the handler says, and the headers that tell of it, out.

use std::sync::Arc;

use axum::{
    Extension, Json,
    extract::{Request, State},
    http::{HeaderMap, HeaderValue, Method, header},
    middleware::Next,
    response::{IntoResponse, Response},
    routing::{MethodRouter, get},
};
use cookie::{Cookie, SameSite};
use minesweeper_protocol::{
    language::{LANGUAGE_HEADER, LanguageChoice, Languages, asked_in, with_language},
    urls,
};
use minesweeper_text::{Text, text};

use super::{body::Body, proxies::Scheme};
use crate::{
    languages,
    platform::language,
    server::{
        error::{Error, Result},
        state::Server,
    },
};

const COOKIE: &str = "minesweeper_language";
/// The most that browsers allow. Each visit renews it.
const COOKIE_DAYS: i64 = 400;
/// No browser lists more, and each costs a search.
const MOST_WISHES: usize = 20;

fn header_text(headers: &HeaderMap, name: impl header::AsHeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

/// What the address asks for. A form has the language of the page that it was on.
fn asked(request: &Request) -> Option<&'static str> {
    let headers = request.headers();
    let of_form = header_text(headers, header::REFERER)
        .filter(|_| request.method() == Method::POST)
        .and_then(|page| asked_in(page.split_once('?')?.1));
    languages::best_of(request.uri().query().and_then(asked_in).into_iter().chain(of_form))
}

fn chosen(headers: &HeaderMap) -> Option<&'static str> {
    let lines = headers.get_all(header::COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    let cookie = lines.flat_map(Cookie::split_parse).flatten().find(|cookie| cookie.name() == COOKIE)?;
    languages::best_of([cookie.value()])
}

fn wished(headers: &HeaderMap) -> Option<&'static str> {
    let wishes = accept_language::parse_with_quality(header_text(headers, header::ACCEPT_LANGUAGE)?);
    let accepted = wishes.iter().filter(|(_, weight)| *weight > 0.0).take(MOST_WISHES);
    languages::best_of(accepted.map(|(tag, _)| tag.as_str()))
}

/// The language of an address that asks for none.
fn usual(headers: &HeaderMap, of_site: Option<&'static str>) -> &'static str {
    chosen(headers).or(of_site).or_else(|| wished(headers)).unwrap_or(languages::ENGLISH)
}

pub async fn speak(State(server): State<Arc<Server>>, request: Request, next: Next) -> Response {
    let of_site = server.renderer.config.language;
    let asked = asked(&request);
    let of_page = languages::best_of(header_text(request.headers(), LANGUAGE_HEADER));
    let tag = of_page.or(asked).unwrap_or_else(|| usual(request.headers(), of_site));

    let mut response = language::within(languages::for_pages(tag), next.run(request)).await;
    let headers = response.headers_mut();
    let kind = header_text(headers, header::CONTENT_TYPE).unwrap_or_default();
    if kind.starts_with("text/html") || kind == "application/json" {
        let varies =
            if of_site.is_some() { "cookie, x-language" } else { "accept-language, cookie, x-language" };
        headers.append(header::VARY, HeaderValue::from_static(varies));
        headers.insert(header::CONTENT_LANGUAGE, HeaderValue::from_static(tag));
    }
    if asked.is_some()
        && let Some(target) = header_text(headers, header::LOCATION)
        && let Ok(target) = with_language(target, asked).parse()
    {
        headers.insert(header::LOCATION, target);
    }
    response
}

/// The picker and the service worker use it.
pub fn route() -> MethodRouter<Arc<Server>> {
    get(list).post(choose)
}

async fn list(
    State(server): State<Arc<Server>>,
    Extension(scheme): Extension<Scheme>,
    headers: HeaderMap,
) -> Response {
    let renewed = chosen(&headers).map(|tag| remember(tag, scheme));
    (renewed, describe(usual(&headers, server.renderer.config.language))).into_response()
}

async fn choose(
    Extension(scheme): Extension<Scheme>,
    Body(LanguageChoice { tag }): Body<LanguageChoice>,
) -> Result<Response> {
    let unknown = || Error::bad(text!("language-unknown", tag = Text::name(&tag)));
    let tag = languages::best_of([tag.as_str()]).ok_or_else(unknown)?;
    Ok((remember(tag, scheme), describe(tag)).into_response())
}

/// The server sets it, since Safari drops a script's cookies after a week.
fn remember(tag: &str, scheme: Scheme) -> [(header::HeaderName, String); 1] {
    let cookie = Cookie::build((COOKIE, tag))
        .path(urls::play())
        .http_only(true)
        .same_site(SameSite::Lax)
        .secure(scheme == Scheme::Https)
        .max_age(time::Duration::days(COOKIE_DAYS));
    [(header::SET_COOKIE, cookie.to_string())]
}

fn describe(usual: &str) -> Json<Languages> {
    Json(Languages { usual: usual.to_owned(), all: languages::NAMED.clone() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_players_choice_comes_before_the_hosts_and_that_before_the_browsers() {
        for (cookie, of_site, wishes, tag) in [
            ("minesweeper_language=ja", Some("de"), "fr", "ja"),
            ("minesweeper_language=gone", Some("de"), "fr", "de"),
            ("other=ja", None, "nl, de;q=0.2, fr-CH;q=0.9", "fr"),
            ("", None, "de;q=0, *;q=0.5", "en"),
            ("", None, ";q=,,de;q=NaN,;;=", "en"),
        ] {
            let headers = [(header::COOKIE, cookie), (header::ACCEPT_LANGUAGE, wishes)];
            let headers = headers.into_iter().map(|(name, value)| (name, value.parse().unwrap())).collect();
            assert_eq!(usual(&headers, of_site), tag, "{headers:?}");
        }
    }
}
