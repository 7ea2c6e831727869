//! The files inside the binary: assets under a prefix that is a hash of their content, and the
//! service worker and manifest that list them.

use axum::{
    Router,
    extract::Path,
    http::{HeaderMap, HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
    routing::get,
};
use serde_json::json;
use tower_http::compression::CompressionLayer;

use crate::config::Config;

struct Asset {
    name: &'static str,
    plain: &'static [u8],
    gzip: &'static [u8],
    brotli: &'static [u8],
}

include!(concat!(env!("OUT_DIR"), "/assets.rs"));

pub fn router<S: Clone + Send + Sync + 'static>(config: &Config, release: &str) -> Router<S> {
    let icon = |size: u32, purpose: &str| json!({ "src": format!("{PREFIX}/icon-{size}.png"), "sizes": format!("{size}x{size}"), "type": "image/png", "purpose": purpose });
    let manifest = json!({
        "name": config.site.name,
        "short_name": config.site.name,
        "start_url": "/",
        "display": "standalone",
        "background_color": config.theme_color,
        "theme_color": config.theme_color,
        "icons": [icon(192, "any"), icon(512, "any"), icon(512, "maskable")],
    });
    // The browser keeps an installed app's icons itself.
    let kept = ASSETS.iter().filter(|asset| !asset.name.ends_with(".png"));
    let assets: Vec<String> = kept.map(|asset| format!("{PREFIX}/{}", asset.name)).collect();
    let worker = format!(
        "const RELEASE = {};\n{}",
        json!({ "name": release, "assets": assets }),
        include_str!(concat!(env!("OUT_DIR"), "/sw.js"))
    );
    let fresh = |kind: &'static str, body: String| {
        get(async move || ([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "no-cache")], body))
    };
    Router::new()
        .route("/assets/{hash}/{name}", get(asset))
        .route("/sw.js", fresh("text/javascript", worker).layer(CompressionLayer::new()))
        .route(
            "/manifest.webmanifest",
            fresh("application/manifest+json", manifest.to_string()).layer(CompressionLayer::new()),
        )
}

fn accepts(headers: &HeaderMap, coding: &str) -> bool {
    let offers =
        headers.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok()).unwrap_or_default();
    offers.split(',').any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        name.trim().eq_ignore_ascii_case(coding) && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}

async fn asset(Path((hash, name)): Path<(String, String)>, headers: HeaderMap) -> Response {
    let Some(asset) =
        ASSETS.iter().find(|asset| asset.name == name && PREFIX.strip_prefix("/assets/") == Some(&hash))
    else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let kind = match name.rsplit('.').next() {
        Some("wasm") => "application/wasm",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("woff2") => "font/woff2",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        _ => "application/octet-stream",
    };
    let packed = [("br", asset.brotli), ("gzip", asset.gzip)]
        .into_iter()
        .find(|(coding, _)| accepts(&headers, coding));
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
