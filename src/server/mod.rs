//! The server: options, a configuration and a store in; the pages, the JSON API and the assets
//! served until a signal stops it. `http/` stands in front, and each resource is a folder of routes and
//! pages, which call `minesweeper-service`.

mod accounts;
mod admin;
mod daily;
mod error;
mod games;
mod help;
mod http;
mod leaderboards;
mod lessons;
mod operations;
mod profiles;
mod races;
mod routes;
mod state;
mod sync;

use std::{sync::Arc, time::Duration};

use minesweeper_service::{
    backups::rescue::Rescue,
    maintenance,
    store::{Store, StoredSite, settings, wipe},
};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use self::state::Server;
pub use self::{http::listen::bind, state::Options};
use crate::config::Config;

pub struct Listeners {
    pub public: Vec<TcpListener>,
    /// These serve `/metrics` and nothing else.
    pub metrics: Vec<TcpListener>,
}

/// A failure, as on a full disk, is no reason not to serve.
async fn record_settings(store: &Store, site: &StoredSite) {
    match settings::record(store, site).await {
        Ok(Some(before)) if !before.is_empty() && site.config.is_empty() => {
            tracing::warn!(
                "this site had a config.json and now has none, so the defaults apply and anyone can sign up"
            );
        }
        Ok(_) => {}
        Err(error) => tracing::warn!(%error, "could not store config.json for the backups"),
    }
}

/// `announce` is called once requests will be answered.
pub async fn serve(
    listeners: Listeners,
    options: Options,
    config: Config,
    store: Store,
    stopping: CancellationToken,
    announce: impl FnOnce(),
) -> anyhow::Result<()> {
    record_settings(&store, &options.site).await;
    if let Err(error) = options.backups.look_for_lost_site(&store).await {
        tracing::warn!(%error, "could not look over the backups");
    }
    let server = Arc::new(Server::new(options, config, store, stopping).await?);
    let mut rescue = Rescue::new(&server.service.store, &server.options.backups.folder);
    let (public, metrics) =
        (routes::router(&server), operations::metrics_router().with_state(server.clone()));
    let public = listeners.public.into_iter().map(|listener| (listener, public.clone()));
    let metrics = listeners.metrics.into_iter().map(|listener| (listener, metrics.clone()));
    announce();
    tokio::select! {
        () = http::listen::serve(&server, public.chain(metrics).collect()) => {}
        () = maintenance::run(&server.service, &server.options.site, &server.options.backups) => {}
        () = server.subscriptions.poll_for_changes(&server.service.store) => {}
        () = rescue.watch() => {}
    }
    let is_safe = rescue.save_if_needed().await;
    let close = async {
        // What this leaves undone is done at the next start.
        let _ = wipe::wipe_deleted(&server.service.store).await;
        server.service.store.close().await;
    };
    let _ = tokio::time::timeout(Duration::from_secs(5), close).await;
    anyhow::ensure!(is_safe, "the database is gone and could not be saved; restore the latest backup");
    Ok(())
}
