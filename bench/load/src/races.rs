//! Races under load: rooms of guests race one round of Expert by the solver, and each also follows the standings.
//! It prints the moves' latency, how long a move takes to reach each rival, and the server's CPU time for a move.

use std::{cell::RefCell, collections::HashMap, rc::Rc, time::Duration};

use anyhow::{Context, Result, ensure};
use futures_util::{StreamExt, future::try_join_all};
use minesweeper_core::Status;
use minesweeper_protocol::races::{RaceStatus, RaceView, Standings};
use serde_json::json;
use tokio::{
    task::spawn_local,
    time::{Instant, sleep_until},
};

use crate::{
    Flags,
    player::{Game, Player, Socket},
    server::Server,
    times::Times,
};

const BOARD: &str = "30x16/99";
/// The rooms' countdowns begin one by one over this long.
const STAGGER: Duration = Duration::from_secs(8);

#[derive(Default)]
struct Measures {
    moves: Times,
    standings: Times,
    /// When each move was due.
    due_times: Vec<Instant>,
}

/// For each seat of a room, the progress that its moves made and when each was due.
type Steps = HashMap<u32, Vec<(u32, Instant)>>;

/// Both latencies run from when a move was due, so a stall counts against every move that it delays.
async fn race(
    mut player: Player,
    seat: u32,
    mut due: Instant,
    period: Duration,
    room: Rc<RefCell<Steps>>,
    measures: Rc<RefCell<Measures>>,
) -> Result<Player> {
    let (mut status, mut progress) = (Status::Playing, 0);
    while status == Status::Playing {
        sleep_until(due).await;
        status = player.play().await?;
        let mut measures = measures.borrow_mut();
        measures.moves.add(due.elapsed());
        measures.due_times.push(due);
        let before = std::mem::replace(&mut progress, player.thousandths());
        if progress > before {
            room.borrow_mut().entry(seat).or_default().push((progress, due));
        }
        due += period;
    }
    ensure!(status == Status::Won, "a board that needs no guess was lost");
    Ok(player)
}

/// Follows a race to its end, and times every step of every racer.
async fn watch(mut socket: Socket, room: Rc<RefCell<Steps>>, measures: Rc<RefCell<Measures>>) -> Result<()> {
    let (mut seen, mut is_over) = (HashMap::<u32, usize>::new(), false);
    while !is_over {
        let message = socket.next().await.context("the server closed a race's socket")??;
        let Some(text) = message.is_text().then(|| message.to_text()).transpose()? else { continue };
        let Standings { standings } = if text.starts_with(r#"{"standings""#) {
            serde_json::from_str(text)?
        } else {
            let view: RaceView = serde_json::from_str(text)?;
            is_over = view.status == RaceStatus::Finished;
            Standings::of(&view.players)
        };
        let (steps, mut measures, now) = (room.borrow(), measures.borrow_mut(), Instant::now());
        for (seat, _, progress) in standings {
            let (shown, seen) = ((progress * 1000.0).round() as u32, seen.entry(seat).or_default());
            let unseen = steps.get(&seat).map_or(&[][..], |steps| &steps[*seen..]);
            for (_, due) in unseen.iter().take_while(|step| step.0 <= shown) {
                measures.standings.add(now - *due);
                *seen += 1;
            }
        }
    }
    Ok(())
}

async fn gather(port: u16, size: u32) -> Result<(String, Vec<Player>)> {
    let mut players = vec![Player::guest(port, BOARD.parse()?)];
    let view: RaceView =
        players[0].request("races", Some(json!({ "board": BOARD, "nickname": "host" }))).await?;
    let route = format!("races/{}", view.id);
    for index in 1..size {
        let mut player = Player::guest(port, BOARD.parse()?);
        player
            .request::<RaceView>(
                &format!("{route}/players"),
                Some(json!({ "nickname": format!("racer {index}") })),
            )
            .await?;
        players.push(player);
    }
    Ok((route, players))
}

/// It gives how many acknowledged moves the server does not have.
async fn play_round(
    (route, mut players): (String, Vec<Player>),
    begin: Instant,
    period: Duration,
    measures: Rc<RefCell<Measures>>,
) -> Result<u32> {
    sleep_until(begin).await;
    let view: RaceView = players[0].request(&format!("{route}/start"), Some(json!({}))).await?;
    let start =
        Instant::now() + Duration::from_millis(view.clock_ms.context("no countdown")?.unsigned_abs().into());
    let (room, size) = (Rc::<RefCell<Steps>>::default(), players.len() as u32);
    let (mut racers, mut watchers) = (Vec::new(), Vec::new());
    for (index, mut player) in (1..).zip(players) {
        let view: RaceView = player.request(&route, None).await?;
        let game = Game { id: view.game.context("no game")?, status: Status::Playing, moves: 0 };
        player.take_up(game, view.start.context("no start")?).await?;
        watchers.push(spawn_local(watch(player.open_socket(&route).await?, room.clone(), measures.clone())));
        let (seat, due) = (view.you.context("no seat")?, start + period * index / size);
        racers.push(spawn_local(race(player, seat, due, period, room.clone(), measures.clone())));
    }
    let players = try_join_all(racers).await?.into_iter().collect::<Result<Vec<Player>>>()?;
    try_join_all(watchers).await?.into_iter().collect::<Result<()>>()?;
    let mut lost = 0;
    for mut player in players {
        lost += player.lost_moves().await?;
    }
    Ok(lost)
}

/// It gives the server's CPU time for a move, in microseconds.
async fn measure(flags: &Flags, size: u32) -> Result<f64> {
    let (server, count) = (Server::start(&flags.binary)?, (flags.players / size).max(1));
    let mut rooms = Vec::new();
    for _ in 0..count {
        rooms.push(gather(server.port, size).await?);
    }
    let (measures, began, cpu_before) =
        (Rc::<RefCell<Measures>>::default(), Instant::now(), server.cpu_time()?);
    // The golden ratio keeps the rooms out of step with each other.
    let begin = |index: u32| began + STAGGER.mul_f64((f64::from(index) * 0.618_033_988_75).fract());
    let rounds = (0..)
        .zip(rooms)
        .map(|(index, room)| play_round(room, begin(index), flags.period(), measures.clone()));
    let lost: u32 = try_join_all(rounds).await?.into_iter().sum();
    let Measures { moves, standings, due_times } = measures.take();
    let micros = (server.cpu_time()? - cpu_before).as_secs_f64() * 1e6 / moves.count() as f64;
    let middle = began + began.elapsed() / 2;
    let rate =
        due_times.iter().filter(|&due| (middle..middle + Duration::from_secs(10)).contains(due)).count() / 10;
    println!("Rooms                      {count} of {size}");
    println!("Moves, and a second midway {} and {rate}", moves.count());
    println!("Latency p50 / p99 / max    {}", moves.summary()?);
    println!("Standings p50 / p99 / max  {}", standings.summary()?);
    println!("Server's CPU for a move    {micros:.0} µs");
    println!("Server's peak memory       {:.1} MB", server.peak_megabytes()?);
    println!("Moves lost                 {lost}\n");
    ensure!(lost == 0, "acknowledged moves were lost");
    Ok(micros)
}

pub async fn run(flags: &Flags) -> Result<()> {
    let mut costs = Vec::new();
    for &size in &flags.rooms_of {
        costs.push(measure(flags, size).await?);
    }
    if let [first, .., last] = costs[..] {
        println!("CPU for a move, last size over first: {:.2}", last / first);
    }
    Ok(())
}
