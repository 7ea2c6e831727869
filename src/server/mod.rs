//! The server: options, a configuration and a store in; the pages, the JSON API and the assets
//! served until a signal stops it. `http/` stands in front, and each resource is a folder.

pub mod accounts;
pub mod admin;
mod calendar;
mod chores;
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
pub mod store;
#[cfg(test)]
mod tests;
mod workers;

use std::{sync::Arc, time::Duration};

use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

pub use self::{http::listen::bind, operations::backups::Backups, state::Options};
use self::{state::Server, store::Store};
use crate::config::Config;

pub struct Listeners {
    pub public: Vec<TcpListener>,
    /// These serve `/metrics` and nothing else.
    pub metrics: Vec<TcpListener>,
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
    let server = Arc::new(Server::new(options, config, store, stopping).await?);
    let (public, metrics) =
        (routes::router(&server), operations::metrics_router().with_state(server.clone()));
    let public = listeners.public.into_iter().map(|listener| (listener, public.clone()));
    let metrics = listeners.metrics.into_iter().map(|listener| (listener, metrics.clone()));
    announce();
    tokio::select! {
        () = http::listen::serve(&server, public.chain(metrics).collect()) => {}
        () = chores::run(&server) => {}
    }
    let _ = tokio::time::timeout(Duration::from_secs(5), server.store.close()).await;
    Ok(())
}
