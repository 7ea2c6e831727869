//! Ranked play under load: it starts a throwaway server on SQLite, and has many players play Expert
//! and Intermediate over WebSockets on loopback. It prints the rate, the latency and the server's
//! memory, and fails if an acknowledged move is not stored. Linux only.

mod player;

use std::{
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Child, Command, Stdio},
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use futures_util::{StreamExt, TryStreamExt, future::try_join_all, stream};
use minesweeper_core::Status;
use tokio::time::{Instant, sleep_until, timeout};

use crate::player::Player;

/// Players arrive over this long before anything is measured, so that their games are out of step.
const WARM_UP: Duration = Duration::from_secs(20);

#[derive(Parser)]
struct Flags {
    #[arg(long, env = "MINESWEEPER_BIN", default_value = "target/release/minesweeper")]
    binary: PathBuf,
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=5000))]
    players: u32,
    /// Moves a second, in all
    #[arg(long, default_value_t = 5000, value_parser = clap::value_parser!(u32).range(1..))]
    rate: u32,
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..=3600))]
    seconds: u32,
}

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

impl Server {
    fn peak_megabytes(&self) -> Result<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.0.id()))?;
        let kilobytes = status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next());
        Ok(kilobytes.context("no VmHWM")?.parse::<f64>()? * 1024.0 / 1e6)
    }
}

/// A move's latency runs from when it was due, so a stall counts against every move that it delays.
async fn play(
    player: &mut Player,
    mut due: Instant,
    period: Duration,
    from: Instant,
    to: Instant,
) -> Result<Vec<Duration>> {
    let mut latencies = Vec::new();
    sleep_until(due - period).await;
    player.begin().await?;
    while due < to {
        sleep_until(due).await;
        let status = player.play().await?;
        latencies.extend((due >= from).then(|| due.elapsed()));
        if status != Status::Playing {
            player.begin().await?;
        }
        due += period;
    }
    Ok(latencies)
}

async fn run(flags: &Flags, server: &Server, port: u16) -> Result<()> {
    let sign_up = async |index: u32| {
        Player::sign_up(port, ["30x16/99", "16x16/40"][index as usize % 2].parse()?, &format!("p{index}"))
            .await
    };
    let mut players: Vec<Player> =
        stream::iter(0..flags.players).map(sign_up).buffered(4).try_collect().await?;

    let period = Duration::from_secs(1) * flags.players / flags.rate;
    let (began, from) = (Instant::now() + period, Instant::now() + period + WARM_UP);
    let to = from + Duration::from_secs(flags.seconds.into());
    // The golden ratio spreads the arrivals evenly, both over the warm-up and within a period.
    let arrival = |index: u32| began + WARM_UP.mul_f64((f64::from(index) * 0.618_033_988_75).fract());
    let tasks = (0..).zip(players.drain(..)).map(|(index, mut player)| {
        let due = arrival(index);
        tokio::spawn(
            async move { play(&mut player, due, period, from, to).await.map(|times| (player, times)) },
        )
    });
    let mut latencies = Vec::new();
    for outcome in try_join_all(tasks.collect::<Vec<_>>()).await? {
        let (player, times) = outcome?;
        players.push(player);
        latencies.extend(times);
    }
    let (took, peak) = (from.elapsed().max(to - from), server.peak_megabytes()?);

    let mut lost = 0;
    for player in &mut players {
        lost += player.lost_moves().await?;
    }
    ensure!(!latencies.is_empty(), "no move was measured");
    latencies.sort();
    let ms = |share: f64| latencies[((latencies.len() - 1) as f64 * share) as usize].as_secs_f64() * 1000.0;
    let ended =
        |status| players.iter().flat_map(|player| &player.games).filter(|game| game.status == status).count();
    println!("Players                  {}", flags.players);
    println!("Moves a second           {:.0}", latencies.len() as f64 / took.as_secs_f64());
    println!("Latency p50 / p99 / max  {:.1} / {:.1} / {:.1} ms", ms(0.5), ms(0.99), ms(1.0));
    println!("Server's peak memory     {peak:.1} MB");
    println!("Games won / lost         {} / {}", ended(Status::Won), ended(Status::Lost));
    println!("Moves lost               {lost}");
    ensure!(lost == 0, "acknowledged moves were lost");
    Ok(())
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let (flags, folder) = (Flags::parse(), tempfile::tempdir()?);
    rlimit::increase_nofile_limit(u64::MAX)?;
    let mut command = Command::new(flags.binary.canonicalize().context("cannot find the server's binary")?);
    // An inherited MINESWEEPER_DATABASE_URL would aim the load at a real site.
    command.env_clear().current_dir(&folder).stdout(Stdio::piped());
    let mut server = Server(
        command.args(["--listen", "127.0.0.1:0", "--rate-limits", "off", "--log-level", "warn"]).spawn()?,
    );
    let mut banner = String::new();
    BufReader::new(server.0.stdout.take().context("no output")?).read_line(&mut banner)?;
    let port =
        banner.trim().rsplit(':').next().unwrap_or_default().parse().context("the server did not start")?;
    timeout(Duration::from_secs(300 + u64::from(flags.seconds)), run(&flags, &server, port)).await?
}
