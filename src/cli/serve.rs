//! `minesweeper serve`: opens the database and the port, says where the game is, and serves it
//! until SIGTERM or Ctrl-C.

use std::{
    io::{IsTerminal, Write},
    net::{IpAddr, SocketAddr, ToSocketAddrs},
};

use anyhow::Context;
use clap::ValueEnum;
use ipnet::IpNet;
use qrcode::{QrCode, render::unicode::Dense1x2};
use tokio::net::TcpSocket;
use tokio_util::sync::CancellationToken;
use tracing::level_filters::LevelFilter;
use url::Url;

use super::{ConfigFile, data::Data};
use crate::server::{self, Options, store::Store};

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
    /// The address and port; 0.0.0.0:3000 serves the whole network
    #[arg(long, env = "MINESWEEPER_LISTEN", value_name = "ADDRESS", default_value = "127.0.0.1:3000", value_parser = address)]
    listen: SocketAddr,
    #[command(flatten)]
    data: Data,
    #[command(flatten)]
    config: ConfigFile,
    /// The URL that players use, behind a proxy; https turns on Secure cookies
    #[arg(long, env = "MINESWEEPER_PUBLIC_URL", value_name = "URL", value_parser = public_url)]
    public_url: Option<Url>,
    /// A proxy's address or network, whose X-Forwarded-For is believed; repeat it or use commas
    #[arg(long, env = "MINESWEEPER_TRUSTED_PROXY", value_name = "ADDRESS", value_delimiter = ',', value_parser = network)]
    trusted_proxy: Vec<IpNet>,
    /// Limit each player's and each address's requests
    #[arg(long, env = "MINESWEEPER_RATE_LIMITS", default_value = "on")]
    rate_limits: Switch,
    /// Serve Prometheus metrics at /metrics
    #[arg(long, env = "MINESWEEPER_METRICS", default_value = "off", num_args = 0..=1, default_missing_value = "on")]
    metrics: Switch,
    /// off, error, warn, info or debug; debug logs every request
    #[arg(long, env = "MINESWEEPER_LOG_LEVEL", value_name = "LEVEL", default_value = "info")]
    log_level: LevelFilter,
    /// The form of the log on standard error
    #[arg(long, env = "MINESWEEPER_LOG_FORMAT", default_value = "text")]
    log_format: LogFormat,
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    text.to_socket_addrs()
        .ok()
        .and_then(|mut found| found.next())
        .ok_or("expected an address and a port, such as 0.0.0.0:3000")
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
        let (config, location) = (self.config.load()?, self.data.location()?);
        self.start_log();
        // Each player holds a connection, and the usual soft limit is 1,024 files.
        let _ = rlimit::increase_nofile_limit(16_384);
        let bind = || {
            let socket = if self.listen.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
            socket.set_reuseaddr(cfg!(unix))?;
            socket.bind(self.listen)?;
            socket.listen(4096)
        };
        let listener = bind()
            .with_context(|| format!("cannot listen on {} (choose another with --listen)", self.listen))?;
        let store = Store::open(location).await?;
        let stopping = stop_on_signal()?;
        // A closed standard output is no reason not to serve.
        let _ =
            std::io::stdout().write_all(banner(listener.local_addr()?, self.public_url.as_ref()).as_bytes());
        tracing::info!(version = env!("CARGO_PKG_VERSION"), address = %listener.local_addr()?, "serving");
        let options = Options {
            public_url: self.public_url,
            trusted_proxies: self.trusted_proxy,
            rate_limits: self.rate_limits == Switch::On,
            metrics: self.metrics == Switch::On,
        };
        server::serve(listener, options, config, store, stopping).await?;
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

fn stop_on_signal() -> std::io::Result<CancellationToken> {
    #[cfg(unix)]
    let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    #[cfg(windows)]
    let mut terminate = tokio::signal::windows::ctrl_close()?;
    let stopping = CancellationToken::new();
    let stop = stopping.clone();
    tokio::spawn(async move {
        tokio::select! {
            _ = terminate.recv() => stop.cancel(),
            _ = tokio::signal::ctrl_c() => stop.cancel(),
        }
    });
    Ok(stopping)
}

/// Where the game is and, if other devices can reach it, a QR code for a phone.
fn banner(bound: SocketAddr, public_url: Option<&Url>) -> String {
    let url = |ip: IpAddr| format!("http://{}", SocketAddr::new(ip, bound.port()));
    let (here, network) = if bound.ip().is_unspecified() {
        let addresses =
            if_addrs::get_if_addrs().unwrap_or_default().into_iter().map(|interface| interface.ip());
        let outward =
            addresses.filter(|ip| matches!(ip, IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local()));
        (IpAddr::from([127, 0, 0, 1]), outward.map(url).collect())
    } else {
        (bound.ip(), Vec::from_iter((!bound.ip().is_loopback()).then(|| url(bound.ip()))))
    };
    let network = public_url.map_or(network, |url| vec![url.origin().ascii_serialization()]);
    let mut text = format!("Minesweeper is at {}\n", url(here));
    if let Some(code) = network.first().and_then(|url| QrCode::new(url).ok()) {
        // Blocks are drawn in the text's colour, which is the light one on most terminals.
        let code = code.render::<Dense1x2>().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
        text += &format!("On a phone, open {}\n{code}\n", network.join(" or "));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_network_address_gets_a_qr_code() {
        assert_eq!(
            banner("127.0.0.1:3000".parse().unwrap(), None),
            "Minesweeper is at http://127.0.0.1:3000\n"
        );
        let text = banner("192.0.2.7:80".parse().unwrap(), None);
        assert!(text.contains("On a phone, open http://192.0.2.7:80\n") && text.contains('█'));
    }
}
