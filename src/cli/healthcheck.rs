//! `minesweeper healthcheck`: asks the server for `/readyz`, where there is no curl to do it.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{SocketAddr, TcpStream},
    time::Duration,
};

use anyhow::{Context, anyhow, ensure};

use super::{address, service::Service, usage};

const TIMEOUT: Duration = Duration::from_secs(9);

#[derive(clap::Args)]
pub struct Healthcheck {
    /// The server's address and port, as `serve` has it [default: 127.0.0.1:3000]
    #[arg(long, env = "MINESWEEPER_LISTEN", value_name = "ADDRESS", value_delimiter = ',', value_parser = address::parse)]
    listen: Vec<SocketAddr>,
}

/// The first line of the reply.
fn ask(server: SocketAddr) -> std::io::Result<String> {
    let (mut stream, mut line) = (TcpStream::connect_timeout(&server, TIMEOUT)?, String::new());
    stream.set_read_timeout(Some(TIMEOUT))?;
    stream.write_all(
        format!("GET /readyz HTTP/1.1\r\nHost: {server}\r\nConnection: close\r\n\r\n").as_bytes(),
    )?;
    BufReader::new(stream.take(200)).read_line(&mut line)?;
    Ok(line.trim().to_owned())
}

impl Healthcheck {
    fn addresses(self) -> anyhow::Result<Vec<SocketAddr>> {
        if !self.listen.is_empty() {
            return Ok(self.listen);
        }
        // Anyone may ask, so settings that cannot be read leave the default.
        let service = Service::find().ok().flatten();
        let listed = service.as_ref().and_then(|service| service.setting("MINESWEEPER_LISTEN"));
        let parse = |text| address::parse(text).map_err(|expected| usage(anyhow!("{text}: {expected}")));
        listed.unwrap_or(address::DEFAULT).split(',').map(parse).collect()
    }

    pub fn run(self) -> anyhow::Result<()> {
        for server in self.addresses()?.into_iter().map(address::from_here) {
            let line = ask(server).with_context(|| format!("no server answers at {server}"))?;
            ensure!(
                line.starts_with("HTTP/1.1 200 "),
                "the server at {server} is not ready: it answered {line:?}"
            );
        }
        let _ = writeln!(std::io::stdout(), "ready");
        Ok(())
    }
}
