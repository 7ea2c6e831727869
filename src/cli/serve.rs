//! `minesweeper serve`: opens the database and the port, says where the game is, and serves it
//! until SIGTERM or Ctrl-C.

use std::{
    io::{IsTerminal, Write},
    net::{IpAddr, SocketAddr},
};

use anyhow::anyhow;
use clap::ValueEnum;
use ipnet::IpNet;
use minesweeper_service::{backups::daily::Backups, store::opening};
use tokio::net::TcpListener;
use tracing::level_filters::LevelFilter;
use url::Url;

use super::{ConfigFile, address, banner::banner, site::Data, stopping::stop_on_signal, usage};
use crate::{
    config::Config,
    server::{self, Listeners, Options},
};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Switch {
    #[value(aliases = ["true", "1"])]
    On,
    #[value(aliases = ["false", "0"])]
    Off,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum LogFormat {
    Text,
    Json,
}

#[derive(clap::Args)]
pub struct Serve {
    /// The address and port; [::]:3000 serves the whole network; repeat it or use commas
    #[arg(long, env = "MINESWEEPER_LISTEN", value_name = "ADDRESS", default_value = address::DEFAULT, value_delimiter = ',', value_parser = address::parse)]
    listen: Vec<SocketAddr>,
    #[command(flatten)]
    data: Data,
    #[command(flatten)]
    config: ConfigFile,
    /// The URL that players use, behind a proxy; https turns on Secure cookies
    #[arg(long, env = "MINESWEEPER_PUBLIC_URL", value_name = "URL", value_parser = public_url)]
    public_url: Option<Url>,
    /// A proxy's address or network, whose X-Forwarded-For and -Proto are believed; repeat it or use commas
    #[arg(long, env = "MINESWEEPER_TRUSTED_PROXY", value_name = "ADDRESS", value_delimiter = ',', value_parser = network)]
    trusted_proxy: Vec<IpNet>,
    /// Limit each player's and each address's requests
    #[arg(long, env = "MINESWEEPER_RATE_LIMITS", default_value = "on")]
    rate_limits: Switch,
    /// Serve Prometheus metrics at /metrics: on, off, or an address of their own [default: off]
    #[arg(long, env = "MINESWEEPER_METRICS", value_name = "WHERE", num_args = 0..=1, default_missing_value = "on", value_parser = metrics)]
    metrics: Option<Metrics>,
    /// Serve the metrics only to a client that sends this bearer token
    #[arg(long, env = "MINESWEEPER_METRICS_TOKEN", value_name = "TOKEN", hide_env_values = true, value_parser = token)]
    metrics_token: Option<String>,
    /// Back up each day into the data folder, and keep this many; 0 takes none
    #[arg(long, env = "MINESWEEPER_BACKUPS", value_name = "COUNT", default_value_t = 7)]
    backups: usize,
    /// off, error, warn, info or debug; debug logs every request
    #[arg(long, env = "MINESWEEPER_LOG_LEVEL", value_name = "LEVEL", default_value = "info")]
    log_level: LevelFilter,
    /// The form of the log on standard error
    #[arg(long, env = "MINESWEEPER_LOG_FORMAT", default_value = "text")]
    log_format: LogFormat,
}

#[derive(Clone, Copy, PartialEq)]
enum Metrics {
    Off,
    /// On the addresses of the game.
    Public,
    At(SocketAddr),
}

fn metrics(text: &str) -> Result<Metrics, &'static str> {
    match Switch::from_str(text, false) {
        Ok(Switch::On) => Ok(Metrics::Public),
        Ok(Switch::Off) => Ok(Metrics::Off),
        Err(_) => address::parse(text)
            .map(Metrics::At)
            .or(Err("expected on, off or an address such as 127.0.0.1:9100")),
    }
}

fn token(text: &str) -> Result<String, &'static str> {
    let is_fit = !text.trim().is_empty() && text.trim().bytes().all(|byte| byte.is_ascii_graphic());
    is_fit.then(|| text.trim().to_owned()).ok_or("expected letters, digits or ASCII punctuation")
}

/// Opens the ports, and gives them with the addresses that they got.
fn listen(addresses: &[SocketAddr], flag: &str) -> anyhow::Result<(Vec<TcpListener>, Vec<SocketAddr>)> {
    let refusal =
        |(address, error)| anyhow!("cannot listen on {address} (choose another with {flag}): {error}");
    let listeners = server::bind(addresses).map_err(refusal)?;
    let bound = listeners.iter().map(TcpListener::local_addr).collect::<Result<_, _>>()?;
    Ok((listeners, bound))
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    text.parse()
        .or(text.parse::<IpAddr>().map(IpNet::from))
        .or(Err("expected an address or a network, such as 127.0.0.1/8"))
}

fn public_url(text: &str) -> Result<Url, &'static str> {
    let url =
        Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https") && url.path() == "/");
    url.ok_or("expected http:// or https:// and a host with no path, such as https://mines.example.org")
}

impl Serve {
    #[tokio::main]
    pub async fn run(self) -> anyhow::Result<()> {
        let place = self.data.place()?;
        let config = Config::load(place.config_file(&self.config).as_deref()).map_err(usage)?;
        let site = place.into_site(config.text.clone());
        self.start_log();
        // Each player holds a connection, and the usual soft limit is 1,024 files.
        let _ = rlimit::increase_nofile_limit(16_384);
        let metrics =
            self.metrics.unwrap_or(if self.metrics_token.is_some() { Metrics::Public } else { Metrics::Off });
        let (public, bound) = listen(&self.listen, "--listen")?;
        let (private, metrics_bound) = match metrics {
            Metrics::At(address) => listen(&[address], "--metrics")?,
            _ => Default::default(),
        };
        let stopping = stop_on_signal()?;
        let Some(store) = stopping.run_until_cancelled(opening::open(&site)).await.transpose()? else {
            tracing::info!("stopped before serving; an upgrade that had not ended has changed nothing");
            return Ok(());
        };
        let text = banner(&bound, self.public_url.as_ref());
        let announce = || {
            // A closed standard output is no reason not to serve.
            let _ = std::io::stdout().write_all(text.as_bytes());
            bound
                .iter()
                .for_each(|address| tracing::info!(version = env!("CARGO_PKG_VERSION"), %address, site = %site.location, "serving"));
            metrics_bound.iter().for_each(|address| tracing::info!(%address, "serving metrics"));
        };
        let folder = std::path::absolute(&site.folder)?.join("backups");
        let options = Options {
            public_url: self.public_url,
            trusted_proxies: self.trusted_proxy,
            rate_limits: self.rate_limits == Switch::On,
            has_public_metrics: metrics == Metrics::Public,
            metrics_token: self.metrics_token,
            site: site.clone(),
            backups: Backups::new(folder, self.backups),
        };
        let listeners = Listeners { public, metrics: private };
        server::serve(listeners, options, config, store, stopping, announce).await?;
        tracing::info!("stopped");
        Ok(())
    }

    /// Libraries log only warnings: at lower levels some of them would print what they are sent.
    fn start_log(&self) {
        use tracing_subscriber::{filter::Targets, fmt, prelude::*};
        let filter = Targets::new()
            .with_default(self.log_level.min(LevelFilter::WARN))
            .with_target("minesweeper", self.log_level);
        let log = fmt::layer()
            .with_writer(std::io::stderr)
            .with_ansi(std::io::stderr().is_terminal())
            .log_internal_errors(false);
        let log = if self.log_format == LogFormat::Json { log.json().boxed() } else { log.boxed() };
        tracing_subscriber::registry().with(log).with(filter).init();
    }
}
