//! Renders a whole document with Leptos: a request and the page's content in, HTML under a strict
//! content security policy out.

use std::sync::{Arc, OnceLock};

use axum::{
    body::Body,
    extract::Request,
    http::{HeaderValue, Method, header, request::Parts},
    response::{IntoResponse, Response},
};
use leptos::{nonce::use_nonce, prelude::*};
use leptos_meta::{MetaTags, Title};
use minesweeper_protocol::{fragment::Fragment, urls};
use sha2::{Digest, Sha256};
use tokio_util::task::LocalPoolHandle;
use url::Url;

use super::assets::Assets;
use crate::{app::App, config::Config, platform::language, server::error::Error, ui::t};

/// What `start.js` imports, which would otherwise be fetched a round trip later.
const IMPORTS: [&str; 5] = ["minesweeper.js", "chunks.js", "language.js", "releases.js", "workers.js"];
const RELOAD: &str = include_str!("reload.js");

pub enum Content {
    /// The page follows from the URL alone.
    App,
    /// The server made the page's main content.
    Served(Fragment),
    /// No page: the browser draws whichever it is asked for. The service worker keeps this one.
    Empty,
}

pub struct Renderer {
    pub config: Config,
    pub assets: Arc<Assets>,
    /// Identifies this build and configuration, both of which are in the page that is kept for offline use.
    pub release: String,
    public_url: Option<Url>,
    style: String,
    site_json: String,
    /// The page's state includes values that must be dropped on the thread that made them.
    threads: LocalPoolHandle,
}

impl Renderer {
    pub fn new(config: Config, public_url: Option<Url>) -> anyhow::Result<Self> {
        let assets = Assets::load()?;
        // The release name is public, so it must not depend on the join code, which could otherwise be
        // guessed from it offline.
        let contents = format!("{}{:?}{}{:?}", assets.folder(), config.site, config.css, config.language);
        Ok(Self {
            release: hex::encode(&Sha256::digest(contents)[..8]),
            style: config.css.clone() + assets.text("style.css"),
            site_json: in_script(&serde_json::to_string(&config.site)?),
            threads: LocalPoolHandle::new(std::thread::available_parallelism().map_or(1, usize::from).min(4)),
            config,
            assets: Arc::new(assets),
            public_url,
        })
    }

    /// Leptos frees a page's state when its stream ends, not when it is dropped. So each page is
    /// rendered to its end in a task of its own, whether or not the client is still there.
    pub async fn page(self: Arc<Self>, parts: Parts, content: Content) -> Response {
        let threads = self.threads.clone();
        let language = language::current();
        let render = move || language::within(language, self.render(parts, Arc::new(content)));
        let task = tokio::spawn(threads.spawn_pinned(render));
        task.await
            .ok()
            .and_then(Result::ok)
            .flatten()
            .unwrap_or_else(|| Error::internal("a page could not be rendered").into_response())
    }

    async fn render(self: Arc<Self>, parts: Parts, content: Arc<Content>) -> Option<Response> {
        let nonce = Arc::new(OnceLock::new());
        let release = self.release.parse().ok()?;
        let answers_form = parts.method == Method::POST;
        let document = {
            let nonce = nonce.clone();
            move || {
                self.document(
                    &content,
                    answers_form,
                    nonce.get_or_init(|| use_nonce().map(|nonce| nonce.to_string()).unwrap_or_default()),
                )
            }
        };
        let response =
            leptos_axum::render_app_async(document)(Request::from_parts(parts, Body::empty())).await;
        let (mut head, body) = response.into_parts();
        let html = axum::body::to_bytes(body, usize::MAX).await.ok()?;
        // Cells carry their place in a style attribute; no inline sheet or script runs without the nonce.
        let policy = format!(
            "default-src 'none'; script-src 'self' 'nonce-{0}' 'wasm-unsafe-eval'; style-src 'self' 'nonce-{0}'; \
             style-src-attr 'unsafe-inline'; img-src 'self' data:; font-src 'self'; connect-src 'self'; worker-src 'self' blob:; \
             manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
            nonce.get()?
        );
        head.headers.insert(header::CONTENT_SECURITY_POLICY, policy.parse().ok()?);
        head.headers.insert("x-release", release);
        head.headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("private, no-cache"));
        Some(Response::from_parts(head, html.into()))
    }

    fn document(&self, content: &Content, answers_form: bool, nonce: &str) -> AnyView {
        let served = match content {
            Content::Served(fragment) => Some(fragment.clone()),
            Content::App | Content::Empty => None,
        };
        let title = served.as_ref().map_or(&self.config.site.name, |fragment| &fragment.title).clone();
        let is_served = served.is_some();
        let is_empty = matches!(content, Content::Empty);
        let is_for_development = self.assets.is_for_development;
        let body = if is_empty {
            ().into_any()
        } else {
            view! { <App site=self.config.site.clone() served /> }.into_any()
        };
        let grid = self.config.site.usual().0.grid().to_string();
        let asset = |name: &str| self.assets.url(name);
        let origin =
            self.public_url.as_ref().map(|url| url.origin().ascii_serialization()).unwrap_or_default();
        let preview = |property: &'static str, content: String| {
            leptos::html::meta().attr("property", property).content(content)
        };
        view! {
            <!DOCTYPE html>
            <html
                lang=language::tag()
                dir=language::direction()
                // A translator may change `lang`.
                data-language=language::tag()
                data-words=self.assets.catalogue(language::tag())
                data-base=urls::base()
                data-home=urls::play()
                data-assets=self.assets.folder()
                data-service-worker=(!is_for_development).then(urls::service_worker)
                data-storage-prefix=urls::storage_prefix()

                data-playing-cache=urls::playing_cache_prefix() + &self.release
                data-release=self.release.clone()
                data-grid=grid
                data-served=is_served
                data-empty=is_empty
                data-answered=answers_form
            >
                <head>
                    <meta charset="utf-8" />
                    <meta name="viewport" content="width=device-width, initial-scale=1" />
                    <MetaTags />
                    // `leptos_meta` writes a title into the page as it is, and one may hold a player's text.
                    <Title
                        text=title.clone()
                        formatter=|text: String| html_escape::encode_text(&text).into_owned()
                    />
                    <meta name="description" content=t!("document-description") />
                    {preview("og:title", title)}
                    {preview("og:description", t!("document-description"))}
                    {preview("og:image", origin + &asset("icon-512.png"))}
                    <link rel="icon" href=asset("icon.svg") />
                    <link rel="apple-touch-icon" href=asset("icon-192.png") />
                    <link rel="manifest" href=urls::manifest() />
                    {IMPORTS.map(|name| view! { <link rel="modulepreload" href=asset(name) /> })}
                    // A half-parsed page would be laid out differently.
                    <link rel="expect" href="#end" blocking="render" />
                    <style nonce=nonce.to_owned() inner_html=self.style.clone()></style>
                    // The play page paints its board without this sheet, and `boot.js` adds it.
                    {is_served.then(|| view! { <link rel="stylesheet" href=asset("later.css") /> })}
                    <script id="site" type="application/json" inner_html=self.site_json.clone()></script>
                    <script id="failures" type="application/json" inner_html=failures()></script>
                    <script nonce=nonce.to_owned() inner_html=self.assets.text("boot.js")></script>
                    <script type="module" src=asset("start.js")></script>
                    {is_for_development
                        .then(|| view! { <script nonce=nonce.to_owned() inner_html=RELOAD></script> })}
                </head>
                <body>
                    {body} <noscript class="failure">{t!("document-needs-javascript")}</noscript>
                    <script nonce=nonce.to_owned()>"minesweeper.parsed()"</script> <div id="end" hidden></div>
                </body>
            </html>
        }
        .into_any()
    }
}

fn in_script(json: &str) -> String {
    json.replace('<', "\\u003c")
}

/// What `boot.js` says if the game cannot start, when it may have no catalogue.
fn failures() -> String {
    let failures = serde_json::json!({
    "unloaded": t!("document-unloaded"),
    "unstarted": t!("document-unstarted"),
    "tooOld": t!("document-too-old"),
    "noWebAssembly": t!("document-needs-webassembly"),
    });
    in_script(&failures.to_string())
}
