//! What every handler shares: the host's options, the service, and this process's connections and counts.

use std::sync::Arc;

use ipnet::IpNet;
use minesweeper_protocol::site::Site;
use minesweeper_service::{
    Service,
    backups::daily::Backups,
    rate_limits::RateLimits,
    readiness::Readiness,
    store::{Store, StoredSite},
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use url::Url;

use super::{
    http::{connections::ConnectionLimiter, render::Renderer},
    operations::counters::Counters,
    races::subscriptions::Subscriptions,
};
use crate::config::Config;

pub struct Options {
    pub public_url: Option<Url>,
    pub trusted_proxies: Vec<IpNet>,
    pub rate_limits: bool,
    pub has_public_metrics: bool,
    pub metrics_token: Option<String>,
    pub site: StoredSite,
    pub backups: Backups,
}

pub struct Server {
    pub options: Options,
    pub renderer: Arc<Renderer>,
    pub service: Service,
    pub subscriptions: Subscriptions,
    pub counters: Counters,
    pub readiness: Readiness,
    pub connections: Arc<ConnectionLimiter>,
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
        let limits = RateLimits::new(options.rate_limits);
        let mut service = Service::new(config.site.clone(), config.sign_up.clone(), store, limits).await?;
        service.sync_quota_bytes = config.sync_quota_bytes;
        Ok(Self {
            service,
            renderer: Arc::new(Renderer::new(config, options.public_url.clone())?),
            subscriptions: Subscriptions::default(),
            counters: Counters::new(options.backups.kept > 0)?,
            readiness: Readiness::default(),
            connections: Arc::default(),
            tasks: TaskTracker::new(),
            stopping,
            options,
        })
    }

    pub fn site(&self) -> &Site {
        &self.service.site
    }

    pub fn public_origin(&self) -> Option<String> {
        self.options.public_url.as_ref().map(|url| url.origin().ascii_serialization())
    }

    pub fn is_https(&self) -> bool {
        self.options.public_url.as_ref().is_some_and(|url| url.scheme() == "https")
    }
}
