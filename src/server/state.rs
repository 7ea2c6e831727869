//! What every handler shares: the host's options, the store, and this process's own workers and counts.

use std::sync::Arc;

use ipnet::IpNet;
use minesweeper_core::Board;
use minesweeper_protocol::site::Site;
use minesweeper_words as words;
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use url::Url;

use super::{
    error::{Error, Result},
    games::referee::Referee,
    http::{census::Census, limits::Limits, render::Renderer},
    operations::{backups::Backups, counters::Counters, readiness::Readiness},
    races::audiences::Audiences,
    store::{self, Store},
    workers::Workers,
};
use crate::config::Config;

pub struct Options {
    pub public_url: Option<Url>,
    pub trusted_proxies: Vec<IpNet>,
    pub rate_limits: bool,
    pub has_public_metrics: bool,
    pub metrics_token: Option<String>,
    pub site: store::Site,
    pub backups: Backups,
}

pub struct Server {
    pub options: Options,
    pub renderer: Arc<Renderer>,
    pub store: Store,
    pub referee: Referee,
    pub audiences: Audiences,
    /// Each password hash takes 19 MiB while it runs.
    pub hashers: Workers,
    pub limits: Limits,
    pub counters: Counters,
    pub readiness: Readiness,
    pub census: Arc<Census>,
    pub stopping: CancellationToken,
    pub tasks: TaskTracker,
}

impl Server {
    pub async fn new(
        options: Options,
        config: Config,
        store: Store,
        stopping: CancellationToken,
    ) -> anyhow::Result<Self> {
        Ok(Self {
            renderer: Arc::new(Renderer::new(config, options.public_url.clone())?),
            referee: Referee::new(store.clone()).await?,
            audiences: Audiences::default(),
            hashers: Workers::new(2),
            limits: Limits::new(options.rate_limits),
            counters: Counters::default(),
            readiness: Readiness::default(),
            census: Arc::default(),
            tasks: TaskTracker::new(),
            stopping,
            store,
            options,
        })
    }

    pub fn site(&self) -> &Site {
        &self.renderer.config.site
    }

    /// The board that a preset's name or its notation stands for. The server referees no other.
    pub fn preset(&self, text: &str) -> Result<Board> {
        let board = self.site().read_board(text).map_err(Error::bad)?.0;
        match self.site().preset_of(board) {
            Some(_) => Ok(board),
            None => Err(Error::bad(format!(
                "{board} is not one of this server's presets, so it cannot be ranked or raced."
            ))),
        }
    }

    /// For the routes and pages that only ranked play has.
    pub fn check_ranked(&self) -> Result<()> {
        if self.site().has_ranked { Ok(()) } else { Err(Error::NotFound(words::NO_RANKED)) }
    }

    pub fn public_origin(&self) -> Option<String> {
        self.options.public_url.as_ref().map(|url| url.origin().ascii_serialization())
    }

    pub fn is_https(&self) -> bool {
        self.options.public_url.as_ref().is_some_and(|url| url.scheme() == "https")
    }
}
