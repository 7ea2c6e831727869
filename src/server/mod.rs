//! The server: options, a configuration and a store in; the pages, the JSON API and the assets
//! served until a signal stops it. Handlers are thin, with the rules in `referee` and `accounts`.

mod accounts;
mod api;
mod assets;
mod calendar;
pub mod credentials;
mod dealer;
mod error;
mod guard;
mod health;
mod limits;
mod listen;
mod pages;
mod referee;
mod render;
mod session;
pub mod store;
mod workers;

use std::{sync::Arc, time::Duration};

use axum::{extract::DefaultBodyLimit, middleware, response::IntoResponse};
use ipnet::IpNet;
use minesweeper_session::site::Site;
use tokio::net::TcpListener;
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use tower_http::{CompressionLevel, catch_panic::CatchPanicLayer, compression::CompressionLayer};
use url::Url;

use self::{error::Error, render::Renderer, store::Store};
use crate::config::Config;

/// For a request's body and for a WebSocket message.
const LARGEST_BODY: usize = 8 * 1024;

pub struct Options {
    pub public_url: Option<Url>,
    pub trusted_proxies: Vec<IpNet>,
    pub rate_limits: bool,
    pub metrics: bool,
}

struct Server {
    options: Options,
    renderer: Arc<Renderer>,
    store: Store,
    referee: referee::Referee,
    /// Each password hash takes 19 MiB while it runs.
    hashers: workers::Workers,
    limits: limits::Limits,
    metrics: health::Metrics,
    census: listen::Census,
    stopping: CancellationToken,
    tasks: TaskTracker,
}

impl Server {
    fn site(&self) -> &Site {
        &self.renderer.config.site
    }

    fn is_https(&self) -> bool {
        self.options.public_url.as_ref().is_some_and(|url| url.scheme() == "https")
    }
}

pub async fn serve(
    listener: TcpListener,
    options: Options,
    config: Config,
    store: Store,
    stopping: CancellationToken,
) -> anyhow::Result<()> {
    let server = Arc::new(Server {
        renderer: Arc::new(Renderer::new(config, options.public_url.clone())?),
        referee: referee::Referee::new(store.clone()),
        hashers: workers::Workers::new(2),
        limits: limits::Limits::new(options.rate_limits),
        metrics: health::Metrics::default(),
        census: listen::Census::default(),
        tasks: TaskTracker::new(),
        stopping,
        store,
        options,
    });
    // Plain HTTP gets only gzip, which needs its best level to fit a board in 14 KB. Brotli
    // gains little past 5.
    let router = pages::router()
        .layer(CompressionLayer::new().no_gzip().quality(CompressionLevel::Precise(5)))
        .layer(CompressionLayer::new().no_br().quality(CompressionLevel::Best))
        .nest("/api", api::router())
        .merge(assets::router(&server.renderer))
        .merge(health::router(server.options.metrics))
        .method_not_allowed_fallback(async || Error::Method)
        .layer(DefaultBodyLimit::max(LARGEST_BODY))
        .layer(CatchPanicLayer::custom(|_| Error::internal("a handler panicked").into_response()))
        .layer(middleware::from_fn_with_state(server.clone(), guard::guard))
        .with_state(server.clone());
    let chores = tokio::spawn(chores(server.clone()));
    listen::serve(listener, server.clone(), router).await;
    chores.abort();
    let _ = tokio::time::timeout(Duration::from_secs(5), server.store.close()).await;
    Ok(())
}

/// Tidies the rate limits every ten seconds, and expires games and guests every hour.
async fn chores(server: Arc<Server>) {
    loop {
        if let Err(error) = server.store.expire(calendar::now_ms()).await {
            tracing::warn!(%error, "could not expire old games");
        }
        for _ in 0..360 {
            tokio::time::sleep(Duration::from_secs(10)).await;
            server.limits.tidy();
        }
    }
}
