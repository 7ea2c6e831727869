//! The page for a person whose request was turned away before any other page could be made: an error
//! in, a small document out. It needs no database and no script, and is cheap enough for a flood.

use axum::{
    extract::Request,
    http::header,
    response::{Html, IntoResponse, Response},
};
use leptos::prelude::*;
use minesweeper_protocol::{fragment::FRAGMENT_HEADER, urls};

use crate::{
    config::Config,
    platform::language,
    server::error::Error,
    ui::{say, t},
};

const STYLE: &str = "body{max-width:30rem;margin:15vh auto 0;padding:1rem;background:var(--background);\
    color:var(--text);font:100%/1.4 system-ui,sans-serif}h1{font-size:1.625rem}\
    a{display:inline-block;margin-top:.5rem;margin-inline-end:.5rem;padding:.625rem .875rem;border:1px solid var(--border);\
    border-radius:.625rem;background:var(--surface);color:inherit;font-weight:600;text-decoration:none}";

/// Whether a person will read the reply. The probes and the API answer programs, unless a browser
/// has gone there, as it does for the export; plain HTTP has no `Sec-Fetch-Mode` to say so.
pub fn is_for_a_person(request: &Request) -> bool {
    let (path, headers) = (request.uri().path(), request.headers());
    let sends_json = !request.method().is_safe()
        && headers.get(header::CONTENT_TYPE).is_some_and(|kind| kind == "application/json");
    let is_navigation = headers.get("sec-fetch-mode").is_some_and(|mode| mode == "navigate")
        || headers.contains_key(header::UPGRADE_INSECURE_REQUESTS);
    let is_for_programs = path.starts_with("/api/") || matches!(path, "/healthz" | "/readyz" | "/metrics");
    is_navigation || !(is_for_programs || sends_json || headers.contains_key(FRAGMENT_HEADER))
}

pub fn page(error: &Error, config: &Config) -> Response {
    let (nonce, title) = (hex::encode(rand::random::<[u8; 16]>()), say(&error.title()));
    let document = view! {
        <!DOCTYPE html>
        <html lang=language::tag() dir=language::direction()>
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1" />
                <title>{config.site.page_title(&title)}</title>
                <link rel="icon" href="data:," />
                <style nonce=nonce.clone() inner_html=format!("{}{STYLE}", config.css)></style>
            </head>
            <body>
                <main>
                    <h1>{title.clone()}</h1>
                    <p role="alert">{say(&error.text())}</p>
                    {error.is_temporary().then(|| view! { <a href="">{t!("try-again")}</a> })}
                    <a href=urls::play()>{t!("play-a-game")}</a>
                </main>
            </body>
        </html>
    };
    let policy =
        format!("default-src 'none'; style-src 'nonce-{nonce}'; img-src data:; frame-ancestors 'none'");
    let headers = [(header::CONTENT_SECURITY_POLICY, policy)];
    (error.status(), error.retry_after(), headers, Html(document.to_html())).into_response()
}
