//! Races: the countdown, secrecy and refusals.

use serde_json::{Value, json};

use crate::support::{Client, Game, Server, assert_has, tiny_beginner, wait_until};

/// Makes a race, and gives its path.
fn host(client: &Client, options: Value) -> String {
    let race = client.post("/api/v1/races", &options).expect(201);
    format!("/api/v1/races/{}", race["id"].as_str().unwrap())
}

/// Waits for the start, and opens the marked cell.
fn go(client: &Client, race: &str) -> Game {
    wait_until("the race is running", || client.get(race).expect(200)["status"] == "running");
    let view = client.get(race).expect(200);
    client.open_first(client.view(view["game"].as_str().unwrap()))
}

#[test]
fn racers_get_one_layout_no_move_before_the_start_and_nothing_given_away_until_the_last_is_done() {
    let server = Server::start();
    let ann = server.client();
    let bo = server.client();
    let cy = server.client();
    let watcher = server.client();
    let race = host(&ann, json!({"board": "intermediate", "nickname": "Ann", "identical": true}));
    for (client, nickname) in [(&bo, "Bo"), (&cy, "Cy")] {
        client.post(&format!("{race}/players"), &json!({"nickname": nickname})).expect(201);
    }
    ann.sign_up("Ann's account");
    assert_has(&ann.get(&race).expect(200), json!({"status": "waiting", "start": null, "game": null}));
    let start = format!("{race}/start");
    bo.send_empty("POST", &start).expect_error(403, "not_host");
    let started = ann.send_empty("POST", &start).expect(200);
    assert_eq!(started["status"], "countdown");
    let early =
        ann.send_move(started["game"].as_str().unwrap(), 0, "open", started["start"].as_str().unwrap());
    early.expect_error(409, "not_started");
    ann.send_empty("POST", &start).expect_error(409, "under_way");

    let mut first = go(&ann, &race);
    let mut second = go(&bo, &race);
    assert_eq!(second.rows(), first.rows());
    let won = ann.win(&mut first);
    let lost = bo.lose(&mut second);
    assert_eq!(lost.cells_with("*").len(), 1);
    for game in [&won, &lost] {
        assert_eq!(game.json["record"]["mines"], "");
        for client in [&cy, &watcher] {
            client.get(&game.path()).expect_error(403, "hidden");
        }
        ann.get(&format!("/replay/{}", game.id)).expect(403);
    }
    let seen = watcher.get(&race).expect(200);
    let players = seen["players"].as_array().unwrap();
    assert_eq!(players.len(), 3);
    for (player, (nickname, status)) in
        players.iter().zip([("Ann", "won"), ("Cy", "playing"), ("Bo", "lost")])
    {
        assert_has(player, json!({"nickname": nickname, "status": status, "replay": null}));
    }
    assert_has(&players[0], json!({"progress": 1.0, "time_ms": won.json["elapsed_ms"]}));

    cy.lose(&mut go(&cy, &race));
    let won = watcher.view(&won.id);
    let lost = watcher.view(&lost.id);
    assert_eq!(won.json["player"], "Ann");
    assert!(!won.json["record"]["mines"].as_str().unwrap().is_empty());
    assert_eq!(lost.json["record"]["mines"], won.json["record"]["mines"]);
    assert_eq!(ann.get(&race).expect(200)["status"], "finished");
    assert!(ann.ranked("board=intermediate&no_guess=true").is_empty());
}

#[test]
fn bad_requests_are_refused_and_make_no_guest() {
    let server = Server::builder().config(tiny_beginner()).start();
    let ann = server.client();
    let visitor = server.client();
    let race = host(&ann, json!({"board": "beginner", "nickname": "Ann", "identical": false}));
    for body in [
        json!({"board": "7x7/3", "nickname": "a"}),
        json!({"board": "beginner", "nickname": " "}),
        json!({"board": "beginner"}),
    ] {
        visitor.post("/api/v1/races", &body).expect_error(400, "bad_request");
    }
    let join = |nickname: &str| visitor.post(&format!("{race}/players"), &json!({"nickname": nickname}));
    let too_long = "x".repeat(33);
    for nickname in [too_long.as_str(), "a\u{202e}b", "a\0"] {
        join(nickname).expect_error(400, "bad_request");
    }
    join("ＡNN").expect_error(409, "name_taken");
    visitor.post("/api/v1/races/zz/players", &json!({"nickname": "Bo"})).expect_error(404, "not_found");
    for route in ["start", "end", "leave"] {
        visitor.send_empty("POST", &format!("{race}/{route}")).expect_error(401, "signed_out");
    }
    ann.send_empty("POST", &format!("{race}/start")).expect_error(409, "too_few");
    let foreign = [("origin", "https://elsewhere.test")];
    ann.request("POST", &format!("{race}/leave"), &foreign, "").expect_error(403, "cross_site");
    assert_eq!(visitor.cookie(), "");
    assert_eq!(ann.get(&race).expect(200)["players"].as_array().unwrap().len(), 1);
}
