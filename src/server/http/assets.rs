//! The files inside the binary: assets in a folder that is a hash of their content, and the
//! service worker and manifest that list them.

use std::{collections::BTreeMap, env, path::PathBuf, sync::Arc};

use anyhow::Context;
use axum::{
    Router,
    extract::{Path, State},
    http::{HeaderMap, HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
    routing::get,
};
use minesweeper_protocol::urls;
use minesweeper_text::PSEUDO_LANGUAGE;
use serde_json::json;
use tower_http::compression::CompressionLayer;

use super::sources;
use crate::{config::Config, languages};

/// The server puts these inside replies of its own.
const INLINE: [&str; 3] = ["style.css", "boot.js", "sw.js"];

#[derive(Clone, Copy)]
struct Asset {
    name: &'static str,
    plain: &'static [u8],
    /// These two are empty for a file that is sent plain.
    gzip: &'static [u8],
    brotli: &'static [u8],
}

include!(concat!(env!("OUT_DIR"), "/assets.rs"));

pub struct Assets {
    hash: String,
    files: Vec<Asset>,
    /// Whether this server is that of `scripts/dev`.
    pub is_for_development: bool,
}

impl Assets {
    /// A debug build takes its styles and scripts from the checkout in `MINESWEEPER_DEV_SOURCES`, if that is set. A
    /// change to them then needs only a restart, and each start counts as a release.
    pub fn load() -> anyhow::Result<Self> {
        let Some(root) =
            env::var_os("MINESWEEPER_DEV_SOURCES").filter(|_| cfg!(debug_assertions)).map(PathBuf::from)
        else {
            return Ok(Self { hash: HASH.to_owned(), files: EMBEDDED.to_vec(), is_for_development: false });
        };
        let fresh = sources::read(&root)
            .with_context(|| format!("The sources in {} could not be read", root.display()))?;
        let fresh = fresh.into_iter().map(|(name, bytes)| Asset {
            name: name.leak(),
            plain: bytes.leak(),
            gzip: &[],
            brotli: &[],
        });
        let files = fresh.chain(EMBEDDED.iter().copied()).collect();
        Ok(Self { hash: hex::encode(rand::random::<[u8; 8]>()), files, is_for_development: true })
    }

    pub fn folder(&self) -> String {
        urls::assets(&self.hash)
    }

    pub fn url(&self, name: &str) -> String {
        format!("{}/{name}", self.folder())
    }

    /// The address of the messages that the page needs in a language.
    pub fn catalogue(&self, tag: &str) -> String {
        self.url(&format!("{}.ftl", languages::source_tag(tag)))
    }

    /// One of [`INLINE`].
    pub fn text(&self, name: &str) -> &'static str {
        self.find(name).and_then(|asset| str::from_utf8(asset.plain).ok()).unwrap_or_default()
    }

    fn find(&self, name: &str) -> Option<&Asset> {
        self.files.iter().find(|asset| asset.name == name)
    }
}

pub fn router<S: Clone + Send + Sync + 'static>(
    assets: &Arc<Assets>,
    config: &Config,
    release: &str,
) -> Router<S> {
    let fresh = |kind: &'static str, body: String| {
        get(async move || ([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "no-cache")], body))
            .layer(CompressionLayer::new())
    };
    Router::new()
        .route("/assets/{hash}/{name}", get(asset))
        .route("/sw.js", fresh("text/javascript", service_worker(assets, release)))
        .route("/manifest.webmanifest", fresh("application/manifest+json", manifest(assets, config)))
        .with_state(assets.clone())
}

fn manifest(assets: &Assets, config: &Config) -> String {
    let icon = |size: u32, purpose: &str| {
        let address = assets.url(&format!("icon-{size}.png"));
        json!({ "src": address, "sizes": format!("{size}x{size}"), "type": "image/png", "purpose": purpose })
    };
    let manifest = json!({
        "name": config.site.name,
        "short_name": config.site.name,
        "start_url": urls::play(),
        "display": "standalone",
        "background_color": config.theme_color,
        "theme_color": config.theme_color,
        "icons": [icon(192, "any"), icon(512, "any"), icon(512, "maskable")],
    });
    manifest.to_string()
}

fn service_worker(assets: &Assets, release: &str) -> String {
    // The browser keeps an installed app's icons itself, and a catalogue is kept only once it is used.
    let is_kept = |name: &str| !name.ends_with(".png") && !name.ends_with(".ftl") && !INLINE.contains(&name);
    let kept = assets.files.iter().filter(|asset| is_kept(asset.name));
    let catalogues: BTreeMap<&str, String> =
        languages::tags().chain([PSEUDO_LANGUAGE]).map(|tag| (tag, assets.catalogue(tag))).collect();
    let release = json!({
        "name": release,
        "assets": kept.map(|asset| assets.url(asset.name)).collect::<Vec<String>>(),
        "catalogues": catalogues,
        "language": urls::language(),
        "home": urls::play(),
        "emptyPage": urls::offline(),
        "api": urls::api(""),
        "cachePrefix": urls::cache_prefix(),
        "playingPrefix": urls::playing_cache_prefix(),
    });
    format!("const RELEASE = {release};\n{}", assets.text("sw.js"))
}

fn accepts(headers: &HeaderMap, coding: &str) -> bool {
    let offers =
        headers.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok()).unwrap_or_default();
    offers.split(',').any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        name.trim().eq_ignore_ascii_case(coding) && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}

async fn asset(
    State(assets): State<Arc<Assets>>,
    Path((hash, name)): Path<(String, String)>,
    headers: HeaderMap,
) -> Response {
    let Some(asset) = assets.find(&name).filter(|_| hash == assets.hash) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let kind = match name.rsplit('.').next() {
        Some("wasm") => "application/wasm",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("ftl") => "text/plain; charset=utf-8",
        Some("woff2") => "font/woff2",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        _ => "application/octet-stream",
    };
    let packed = [("br", asset.brotli), ("gzip", asset.gzip)]
        .into_iter()
        .find(|(coding, bytes)| !bytes.is_empty() && accepts(&headers, coding));
    let fixed = [
        (header::CONTENT_TYPE, kind),
        (header::CACHE_CONTROL, "public, max-age=31536000, immutable"),
        (header::VARY, "accept-encoding"),
    ];
    let mut response = (fixed, packed.map_or(asset.plain, |(_, bytes)| bytes)).into_response();
    if let Some((coding, _)) = packed {
        response.headers_mut().insert(header::CONTENT_ENCODING, HeaderValue::from_static(coding));
    }
    response
}
