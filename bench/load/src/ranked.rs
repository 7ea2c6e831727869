//! Ranked play under load: many signed-in players play Expert and Intermediate over WebSockets. It prints the
//! rate, the latency and the server's memory, and fails if an acknowledged move is not stored.

use std::time::Duration;

use anyhow::{Result, ensure};
use futures_util::{StreamExt, TryStreamExt, future::try_join_all, stream};
use minesweeper_core::Status;
use tokio::time::{Instant, sleep_until};

use crate::{Flags, player::Player, server::Server, times::Times};

/// Players arrive over this long before anything is measured, so that their games are out of step.
const WARM_UP: Duration = Duration::from_secs(20);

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

pub async fn run(flags: &Flags) -> Result<()> {
    let server = Server::start(&flags.binary)?;
    let port = server.port;
    let sign_up = async |index: u32| {
        Player::sign_up(port, ["30x16/99", "16x16/40"][index as usize % 2].parse()?, &format!("p{index}"))
            .await
    };
    let mut players: Vec<Player> =
        stream::iter(0..flags.players).map(sign_up).buffered(4).try_collect().await?;

    let period = flags.period();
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
    let mut latencies = Times::default();
    for outcome in try_join_all(tasks.collect::<Vec<_>>()).await? {
        let (player, times) = outcome?;
        players.push(player);
        times.into_iter().for_each(|time| latencies.add(time));
    }
    let (took, peak) = (from.elapsed().max(to - from), server.peak_megabytes()?);

    let mut lost = 0;
    for player in &mut players {
        lost += player.lost_moves().await?;
    }
    let ended =
        |status| players.iter().flat_map(|player| &player.games).filter(|game| game.status == status).count();
    println!("Players                  {}", flags.players);
    println!("Moves a second           {:.0}", latencies.count() as f64 / took.as_secs_f64());
    println!("Latency p50 / p99 / max  {}", latencies.summary()?);
    println!("Server's peak memory     {peak:.1} MB");
    println!("Games won / lost         {} / {}", ended(Status::Won), ended(Status::Lost));
    println!("Moves lost               {lost}");
    ensure!(lost == 0, "acknowledged moves were lost");
    Ok(())
}
