//! The leaderboards' queries, and the daily boards.

use serde_json::json;

use crate::support::{Server, assert_contains, assert_has, tiny_beginner};

#[test]
fn the_query_chooses_the_board_the_measure_and_the_period() {
    let server = Server::builder().config(tiny_beginner()).start();
    let ada = server.client();
    ada.sign_up("Ada");
    let plain = ada.win_beginner();
    // Bo uses flags, and takes more moves than the board has cells.
    let bo = server.client();
    bo.sign_up("Bo");
    let mut game = bo.begin_beginner();
    let cell = game.cells_with("#").remove(0);
    for _ in 0..30 {
        bo.play(&mut game, "flag", &cell);
    }
    let flagged = bo.win(&mut game);

    let visitor = server.client();
    let query = |rest: &str| format!("board=5x5/4&no_guess=true&{rest}");
    assert_eq!(visitor.ranked(&query("by=moves")), [plain.id.as_str(), flagged.id.as_str()]);
    assert_eq!(visitor.ranked(&query("by=no_flags")), [plain.id.as_str()]);
    for by in ["time", "moves", "efficiency", "speed", "no_flags"] {
        let leaderboard = visitor.leaderboard(&query(&format!("by={by}")));
        let entries = leaderboard["entries"].as_array().unwrap();
        let entry = entries.iter().find(|entry| entry["name"] == "Ada").unwrap();
        assert_has(
            entry,
            json!({"game": plain.id, "time_ms": plain.json["elapsed_ms"], "moves": plain.moves()}),
        );
        assert!(entry["bbbv"].is_u64(), "{entry}");
        let week = visitor.leaderboard(&query(&format!("by={by}&period=week")));
        assert_eq!(week["entries"], leaderboard["entries"]);
    }
    assert_eq!(visitor.ranked_beginners(), visitor.ranked(&query("by=time")));
    assert!(visitor.ranked("board=5x5/4").is_empty());
}

#[test]
fn a_bad_leaderboard_query_is_a_400() {
    let server = Server::start();
    for query in [
        "board=0x0/0",
        "by=luck",
        "period=ever",
        "after=x",
        "daily=today",
        "daily=2026-02-30",
        "daily=----------",
        "no_guess=perhaps",
    ] {
        server.client().get(&format!("/api/v1/leaderboards?{query}")).expect_error(400, "bad_request");
    }
}

#[test]
fn each_daily_board_begins_on_one_mark_for_all_and_has_a_leaderboard_and_replays_of_its_own() {
    let server = Server::start();
    for shape in ["square", "hex"] {
        let winner = server.client();
        let loser = server.client();
        winner.sign_up(&format!("{shape} winner"));
        let game = winner.create(json!({"daily": shape}));
        let board = game.json["board"].as_str().unwrap().to_owned();
        assert_eq!(board.starts_with("hex"), shape == "hex");
        let elsewhere = if game.start().unwrap() == "G7" { "G6" } else { "G7" };
        winner.send_move(&game.id, 0, "open", elsewhere).expect_error(400, "bad_request");
        let won = winner.win(&mut winner.open_first(game));
        let lost = loser.lose(&mut loser.begin(json!({"daily": shape})));
        assert_eq!(lost.start(), won.start());
        assert_ne!(lost.json["record"]["mines"], won.json["record"]["mines"]);

        let of_day = format!("board={board}&daily={}", won.json["daily"].as_str().unwrap());
        assert!(loser.ranked(&of_day).contains(&won.id));
        assert!(!loser.ranked(&format!("board={board}&no_guess=true")).contains(&won.id));
        let replay = format!("/replay/{}", won.id);
        loser.get(&replay).expect(200);
        let profile = format!("/players/{}", winner.leaderboard(&of_day)["own"]["player"].as_str().unwrap());
        for path in [profile, format!("/leaderboards?{of_day}")] {
            assert_contains(&loser.get(&path).text, &replay);
        }
    }
}

#[test]
fn asking_again_for_a_daily_board_gives_the_first_attempt() {
    let server = Server::start();
    let client = server.client();
    let lost = client.lose(&mut client.begin(json!({"daily": "hex"})));
    assert_eq!(client.create(json!({"daily": "hex"})), lost);
}

#[test]
fn a_daily_board_that_cannot_be_dealt_is_refused_before_a_guest_is_made() {
    let config = json!({"difficulties": {"square": {"intermediate": {"columns": 2, "rows": 2, "mines": 2}}}});
    let server = Server::builder().config(config).start();
    let reply = server.client().post("/api/v1/games", &json!({"daily": "square"}));
    reply.expect_error(422, "no_layout");
    assert_eq!(reply.header("set-cookie"), None);
}

#[test]
fn a_win_has_a_rank_that_only_its_player_gets_and_that_is_listed_once_they_have_a_name() {
    let server = Server::builder().config(tiny_beginner()).start();
    let (ada, stranger) = (server.client(), server.client());
    let rank = format!("/api/v1/games/{}/rank", ada.win_beginner().id);
    assert_eq!(ada.get(&rank).json, json!({"rank": 1, "listed": false}));
    ada.sign_up("Ada");
    assert_eq!(ada.get(&rank).json, json!({"rank": 1, "listed": true}));
    stranger.get(&rank).expect_error(404, "not_found");
    let lost = ada.lose(&mut ada.begin_beginner());
    ada.get(&format!("/api/v1/games/{}/rank", lost.id)).expect_error(404, "not_found");
}

#[test]
fn me_says_who_is_signed_in_and_how_the_daily_boards_stand_and_makes_no_guest() {
    let server = Server::start();
    let ada = server.client();
    let reply = ada.get("/api/v1/me");
    assert_eq!(reply.header("set-cookie"), None);
    assert_has(&reply.json, json!({"player": null, "name": null, "admin": false}));
    ada.sign_up("Ada");
    ada.lose(&mut ada.begin(json!({"daily": "square"})));
    let me = ada.get("/api/v1/me").json;
    assert_eq!([&me["name"], &me["daily"]["boards"][0]["attempt"]], ["Ada", "lost"]);
}

#[test]
fn the_daily_routes_take_the_callers_own_day_and_refuse_one_that_cannot_be() {
    let server = Server::start();
    let client = server.client();
    let east = client.get("/api/v1/daily?offset_minutes=840").expect(200)["day"].clone();
    let west = client.get("/api/v1/me?offset_minutes=-720").expect(200)["daily"]["day"].clone();
    assert!(west.as_str() < east.as_str());
    let won = client.win(&mut client.begin(json!({"daily": "hex", "day": east})));
    assert_eq!([&won.json["daily"], &won.json["unscored"]], [&east, &json!(null)]);
    let day = east.as_str().unwrap();
    assert_eq!(client.get(&format!("/api/v1/daily?day={day}")).expect(200)["streak"], 1);
    let month = client.get(&format!("/api/v1/daily/calendar?month_of={day}")).expect(200);
    assert_has(&month["attempts"][0], json!({"day": day, "shape": "hex", "attempt": "won", "game": won.id}));

    for query in ["day=2020-01-01", "day=today", "day=", "offset_minutes=900", "offset_minutes=1.5"] {
        client.get(&format!("/api/v1/daily?{query}")).expect_error(400, "bad_request");
    }
    client.get("/api/v1/daily/calendar").expect_error(400, "bad_request");
    for day in [json!("2020-01-01"), json!("2026-02-30"), json!(5)] {
        client.post("/api/v1/games", &json!({"daily": "hex", "day": day})).expect_error(400, "bad_request");
    }
    let practice = |day| client.post("/api/v1/daily/practice", &json!({"day": day, "shape": "square"}));
    assert_eq!(practice("2020-01-01").expect(200)["board"], "16x16/40");
    practice("9999-12-31").expect_error(400, "bad_request");
}
