//! A throwaway server on SQLite and loopback: a binary in; its port, and what it has used, out.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    time::Duration,
};

use anyhow::{Context, Result};
use tempfile::TempDir;

pub struct Server {
    process: Child,
    pub port: u16,
    _folder: TempDir,
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

impl Server {
    pub fn start(binary: &Path) -> Result<Self> {
        let folder = tempfile::tempdir()?;
        let mut command = Command::new(binary.canonicalize().context("cannot find the server's binary")?);
        // An inherited MINESWEEPER_DATABASE_URL would aim the load at a real site.
        command.env_clear().current_dir(&folder).stdout(Stdio::piped());
        let process = command
            .args(["--listen", "127.0.0.1:0", "--rate-limits", "off", "--log-level", "warn"])
            .spawn()?;
        let (mut server, mut banner) = (Self { process, port: 0, _folder: folder }, String::new());
        BufReader::new(server.process.stdout.take().context("no output")?).read_line(&mut banner)?;
        server.port = banner
            .trim()
            .rsplit(':')
            .next()
            .unwrap_or_default()
            .parse()
            .context("the server did not start")?;
        Ok(server)
    }

    fn read(&self, file: &str) -> Result<String> {
        Ok(std::fs::read_to_string(format!("/proc/{}/{file}", self.process.id()))?)
    }

    pub fn peak_megabytes(&self) -> Result<f64> {
        let status = self.read("status")?;
        let kilobytes = status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next());
        Ok(kilobytes.context("no VmHWM")?.parse::<f64>()? * 1024.0 / 1e6)
    }

    pub fn cpu_time(&self) -> Result<Duration> {
        // After the name come eleven fields, and then the user and system time in hundredths of a second.
        let stat = self.read("stat")?;
        let fields = stat.rsplit(')').next().unwrap_or_default().split_whitespace();
        let hundredths: u64 = fields.skip(11).take(2).map(str::parse::<u64>).sum::<Result<_, _>>()?;
        Ok(Duration::from_millis(hundredths * 10))
    }
}
