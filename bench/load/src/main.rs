//! Refereed play under load, on a throwaway server: ranked games, or races. Flags in, figures out. Linux only.

mod player;
mod races;
mod ranked;
mod server;
mod times;

use std::{path::PathBuf, time::Duration};

use anyhow::Result;
use clap::Parser;
use tokio::{task::LocalSet, time::timeout};

#[derive(Parser)]
struct Flags {
    #[arg(long, env = "MINESWEEPER_BIN", default_value = "target/release/minesweeper")]
    binary: PathBuf,
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=5000))]
    players: u32,
    /// Moves a second, in all
    #[arg(long, default_value_t = 5000, value_parser = clap::value_parser!(u32).range(1..))]
    rate: u32,
    /// How long ranked play is measured for
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..=3600))]
    seconds: u32,
    /// Race instead, one round in rooms of each of these sizes
    #[arg(long, value_delimiter = ',', value_parser = clap::value_parser!(u32).range(2..=50))]
    rooms_of: Vec<u32>,
}

impl Flags {
    /// Between one player's moves.
    fn period(&self) -> Duration {
        Duration::from_secs(1) * self.players / self.rate
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let flags = Flags::parse();
    rlimit::increase_nofile_limit(u64::MAX)?;
    let time_limit = Duration::from_secs(600 + u64::from(flags.seconds));
    if flags.rooms_of.is_empty() {
        timeout(time_limit, ranked::run(&flags)).await?
    } else {
        timeout(time_limit, LocalSet::new().run_until(races::run(&flags))).await?
    }
}
