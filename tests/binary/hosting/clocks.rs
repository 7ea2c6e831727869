//! No step or skew of a wall clock gives a time that was never played, or opens a daily board early.

use std::{
    thread,
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use time::OffsetDateTime;

use crate::support::{Client, Database, Game, Server, WallClock, another_machine, assert_contains};

const PAUSE: Duration = Duration::from_millis(400);
const DAY: i64 = 86_400;

struct TimedWin {
    won: Game,
    /// The winner's entry on the leaderboard.
    listed: Value,
    /// What the test's own clock says of the game's time.
    least_ms: u128,
    most_ms: u128,
}

impl TimedWin {
    #[track_caller]
    fn assert_true_time(&self) {
        assert_eq!(self.won.json.get("unscored"), None);
        let time_ms = u128::from(self.listed["time_ms"].as_u64().unwrap());
        let bounds = self.least_ms..=self.most_ms;
        assert!(bounds.contains(&time_ms), "{time_ms} is not in {bounds:?}");
    }
}

/// A new player begins a game, lets `meanwhile` upset things and give the address to finish at, and wins.
fn win_after(name: &str, address: &str, meanwhile: impl FnOnce() -> String) -> TimedWin {
    let mut client = Client::new(address);
    client.sign_up(name);
    let before = Instant::now();
    let mut game = client.begin_beginner();
    let begun = Instant::now();
    thread::sleep(PAUSE);
    client.address = meanwhile();
    let least_ms = begun.elapsed().as_millis();
    let won = client.win(&mut game);
    let listed = client.beginner_leaderboard().get("own").unwrap().clone();
    TimedWin { won, listed, least_ms, most_ms: before.elapsed().as_millis() + 50 }
}

#[test]
fn a_step_of_40_seconds_either_way_changes_no_time_in_one_process_or_across_a_kill() {
    for step in [-40, 40] {
        let Some(clock) = WallClock::create() else { return };
        let mut server = Server::builder().clock(&clock).start();
        let address = server.address.clone();
        let stepped = win_after("Ada", &address, || {
            clock.set_ahead(step);
            address.clone()
        });
        stepped.assert_true_time();
        let killed = win_after("Bo", &address, || {
            server.kill();
            clock.set_ahead(2 * step);
            server.start_again();
            address.clone()
        });
        killed.assert_true_time();
    }
}

#[test]
fn a_replica_on_another_machine_whose_clock_is_behind_gives_the_true_time() {
    let Some(clock) = WallClock::create() else { return };
    let Some(database) = Database::create() else { return };
    let Some(second_machine) = another_machine() else { return };
    let Some(third_machine) = another_machine() else { return };
    clock.set_ahead(-40);
    let replica = || Server::builder().args(&database.args());
    let first = replica().start();
    let second = replica().clock(&clock).wrapper(&second_machine).start();
    win_after("Ada", &first.address, || second.address.clone()).assert_true_time();
    win_after("Bo", &second.address, || first.address.clone()).assert_true_time();

    // This one starts in mid-game.
    let mut third: Option<Server> = None;
    let late = win_after("Cy", &first.address, || {
        third.insert(replica().wrapper(&third_machine).start()).address.clone()
    });
    assert_contains(late.won.json["unscored"].as_str().unwrap(), "sets no score");
    assert_eq!(late.listed, Value::Null);
}

#[test]
fn a_day_that_was_stored_with_one_layout_for_all_keeps_it_until_that_date_is_over_everywhere() {
    let Some(clock) = WallClock::create() else { return };
    let Some(database) = Database::create() else { return };
    let to_midnight = DAY - OffsetDateTime::now_utc().unix_timestamp() % DAY;
    clock.set_ahead(to_midnight - 600);
    let server = Server::builder().clock(&clock).args(&database.args()).start();
    let loser = server.client();
    let winner = server.client();
    let stranger = server.client();
    let daily = || json!({"daily": "square"});
    // A day as it was stored before database format 6.
    server.client().create(daily());
    database.execute("UPDATE dailies SET bbbv = NULL, logic = NULL, mines = (SELECT mines FROM games)");

    let mut game = loser.begin(daily());
    let lost = loser.lose(&mut game);
    let won = winner.win(&mut winner.begin(daily()));
    let exported = || loser.get("/api/v1/account").expect(200)["games"][0].clone();
    let (_, cell) = lost.last_opening();
    let again = loser.send_move(&lost.id, lost.moves() - 1, "open", &cell).json;
    assert_eq!(again["changes"], json!([{"cell": cell, "value": "*"}]));
    for holder in [&game.json, &again, &lost.json, &won.json, &loser.create(daily()).json, &exported()] {
        let record = &holder["record"];
        let moves = record["moves"].as_array().unwrap();
        let sealed =
            json!({"board": "16x16/40", "mines": "", "hints": "", "start": game.start(), "moves": moves});
        assert_eq!(*record, sealed);
    }
    assert_eq!(game.cells_with("*").len(), 1);
    assert_eq!(lost.cells_with("*").len(), 1);
    let replay = format!("/replay/{}", lost.id);
    loser.get(&replay).expect(403);
    clock.set_ahead(to_midnight - 2 * DAY);
    stranger.get(&lost.path()).expect_error(403, "hidden");

    clock.set_ahead(to_midnight + 5);
    stranger.get(&lost.path()).expect_error(403, "hidden");

    clock.set_ahead(to_midnight + DAY / 2 + 5);
    let opened = stranger.view(&lost.id);
    assert_eq!(opened.cells_with("*").len(), 40);
    let winners_layout =
        won.rows().join("/").replace(|symbol: char| symbol.is_ascii_digit(), ".").replace('#', "*");
    assert_eq!(opened.layout().rows().join("/"), winners_layout);
    assert_eq!(exported()["record"]["mines"], opened.json["record"]["mines"]);
    stranger.get(&replay).expect(200);
}
