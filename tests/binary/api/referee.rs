//! The referee: what it reveals, what it refuses, and what it keeps.

use minesweeper_core::Ground;
use serde_json::{Value, json};

use crate::support::{Game, Server, assert_has, assert_match, merged};

/// What a client can work out from the replies to its moves.
fn state(game: &Game) -> (&str, Vec<String>, u64) {
    (game.status(), game.rows(), game.moves())
}

fn keys(object: &Value) -> String {
    let mut keys: Vec<&str> = object.as_object().unwrap().keys().map(String::as_str).collect();
    keys.sort_unstable();
    keys.join(" ")
}

#[test]
fn every_preset_can_be_ranked_ordinary_or_no_guess_and_no_other_board() {
    let server = Server::start();
    let client = server.client();
    for board in
        ["10x10/10", "10x10/20", "beginner", "intermediate", "expert", "dense", "easy", "hex6/22", "hard"]
    {
        for no_guess in [false, true] {
            let game = client.create(json!({"board": board, "no_guess": no_guess}));
            assert_has(&game.json, json!({"no_guess": no_guess, "status": "playing", "moves": 0}));
        }
    }
    for board in ["10x10/9", "10x10/21", "100x100/1", "hex50/1", "nonsense", ""] {
        client.post("/api/v1/games", &json!({"board": board})).expect_error(400, "bad_request");
    }
}

#[test]
fn a_game_on_either_shape_is_won_from_the_replies_alone_and_the_server_does_the_counting() {
    let server = Server::start();
    for board in ["classic", "easy"] {
        let client = server.client();
        let mut game = client.create(json!({"board": board, "no_guess": true}));
        client.play(&mut game, "open", "E5");
        let won = client.win(&mut game);
        assert_eq!(state(&won), state(&game));
        assert_eq!(won.json["record"]["moves"].as_array().unwrap().len() as u64, game.moves());
        let (time_ms, _) = won.last_opening();
        assert_eq!(won.json["elapsed_ms"], time_ms);
        let safe: Vec<String> = won.layout().cells_with(Ground::Safe).map(|cell| cell.to_string()).collect();
        assert_eq!(won.cells_with("012345678"), safe);
    }
}

#[test]
fn each_action_is_answered_with_the_cells_that_it_changed() {
    let server = Server::start();
    let client = server.client();
    let mut game = client.create_beginner();
    assert_eq!(client.play(&mut game, "flag", "a1")["changes"], json!([{"cell": "A1", "value": "F"}]));
    assert_eq!(client.play(&mut game, "open", "A1")["changes"], json!([]));
    assert_eq!(client.play(&mut game, "flag", "A1")["changes"], json!([{"cell": "A1", "value": "#"}]));
    assert_has(&client.view(&game.id).json, json!({"moves": 3, "elapsed_ms": 0}));
    client.play(&mut game, "open", "C3");
    let number = game.cells_with("12345678").remove(0);
    assert_eq!(client.play(&mut game, "chord", &number)["changes"], json!([]));
    assert_eq!(state(&client.view(&game.id)), state(&game));
}

#[test]
fn a_chord_opens_the_cells_around_a_number_that_has_its_flags() {
    let server = Server::start();
    let client = server.client();
    // Most games offer such a chord after their first open.
    let found = (0..50).find_map(|_| {
        let game = client.begin_beginner();
        game.provable_chord().map(|chord| (game, chord))
    });
    let (mut game, (number, mines)) = found.unwrap();
    for mine in mines {
        client.play(&mut game, "flag", &mine);
    }
    let covered = game.cells_with("#").len();
    assert_ne!(client.play(&mut game, "chord", &number)["status"], "lost");
    assert!(game.cells_with("#").len() < covered);
}

#[test]
fn no_reply_or_page_gives_away_a_covered_cell_before_the_end() {
    let server = Server::start();
    let client = server.client();
    let mut game = client.create(json!({"board": "intermediate", "no_guess": true}));
    let reply = client.play(&mut game, "open", "H8");
    let view = client.view(&game.id);
    assert_eq!(keys(&reply), "changes elapsed_ms seq status");
    assert_eq!(keys(&view.json), "board daily elapsed_ms id moves no_guess player rows start status");
    assert_eq!(view.rows(), game.rows());
    assert_match(&view.rows().concat(), "^[#0-8]+$");

    let profile = client.profile() + "?public=1";
    let paths =
        [game.path(), "/api/v1/account".to_owned(), format!("/replay/{}", game.id), profile, "/".to_owned()];
    let seen: Vec<String> = paths.iter().map(|path| client.get(path).text).collect();
    let lost = client.lose(&mut game);
    let mines = lost.json["record"]["mines"].as_str().unwrap();
    for (path, text) in paths.iter().zip(seen) {
        assert!(!text.contains(mines), "{path}");
    }
}

#[test]
fn the_latest_move_can_be_sent_again_and_any_other_out_of_turn_is_409() {
    let server = Server::start();
    let client = server.client();
    let mut game = client.begin_beginner();
    let cell = game.cells_with("#").remove(0);
    let reply = client.play(&mut game, "flag", &cell);
    assert_eq!(client.send_move(&game.id, 1, "flag", &cell).json, reply);
    for (seq, action, at) in [(0, "open", "C3"), (1, "open", cell.as_str()), (3, "flag", cell.as_str())] {
        client.send_move(&game.id, seq, action, at).expect_error(409, "out_of_turn");
    }
    assert_eq!(state(&client.view(&game.id)), state(&game));
}

#[test]
fn bad_moves_get_a_clear_4xx_and_change_nothing() {
    let server = Server::start();
    let client = server.client();
    let mut game = client.create(json!({"board": "easy"}));
    client.play(&mut game, "open", "E5");
    let path = format!("{}/moves", game.path());
    let good = json!({"seq": 1, "action": "flag", "cell": "E1"});
    for cell in ["A1", "J5", "E10", "E0", "ZZZZZZ99999999999", "", "É5"] {
        client.post(&path, &merged(&good, json!({"cell": cell}))).expect_error(400, "bad_request");
    }
    for body in ["", "{", "[]", "null"] {
        client.request("POST", &path, &[], body).expect_error(400, "bad_request");
    }
    for change in [json!({"seq": -1}), json!({"seq": 2_u64.pow(40)}), json!({"action": "win"})] {
        client.post(&path, &merged(&good, change)).expect_error(400, "bad_request");
    }
    client.post(&path, &merged(&good, json!({"padding": "x".repeat(10_000)}))).expect_error(413, "too_large");
    client.send("PUT", &path, &good).expect_error(405, "method");
    for missing in ["games/0123456789abcdef", "games/%ff", "nothing"] {
        client.get(&format!("/api/v1/{missing}")).expect_error(404, "not_found");
    }
    assert_eq!(state(&client.view(&game.id)), state(&game));
}

#[test]
fn an_invented_or_repeated_result_gives_no_score() {
    let server = Server::start();
    let client = server.client();
    client.sign_up("Ada");
    let claim =
        json!({"status": "won", "time_ms": 1, "elapsed_ms": 1, "moves": 1, "bbbv": 99, "mines": "AQ"});
    let game = client.create(merged(&claim, json!({"board": "beginner", "no_guess": true})));
    let first_move = merged(&claim, json!({"seq": 0, "action": "open", "cell": "C3"}));
    client.post(&format!("{}/moves", game.path()), &first_move).expect(200);
    client.post(&game.path(), &claim).expect_error(405, "method");
    client.post("/api/v1/leaderboards", &claim).expect_error(405, "method");
    assert_has(&client.beginner_leaderboard(), json!({"own": null}));

    let won = client.win(&mut client.view(&game.id));
    let leaderboard = client.beginner_leaderboard();
    let (_, last) = won.last_opening();
    assert_eq!(client.send_move(&won.id, won.moves() - 1, "open", &last).json["status"], "won");
    client.send_move(&won.id, won.moves(), "open", &last).expect_error(409, "game_over");
    assert_eq!(client.beginner_leaderboard(), leaderboard);
    assert_eq!(client.view(&won.id), won);
}

#[test]
fn only_its_owner_sees_or_plays_a_live_game_and_anyone_sees_it_once_it_is_over() {
    let server = Server::start();
    let owner = server.client();
    let other = server.client();
    let nobody = server.client();
    let mut game = owner.begin_beginner();
    other.create_beginner();
    for client in [&other, &nobody] {
        client.get(&game.path()).expect_error(404, "not_found");
    }
    other.send_move(&game.id, 1, "flag", "A1").expect_error(404, "not_found");
    other.send_move(&game.id, 0, "open", "C3").expect_error(404, "not_found");
    nobody.send_move(&game.id, 1, "flag", "A1").expect_error(401, "signed_out");
    assert_eq!([&owner, &other, &nobody].map(|client| client.handshake(&game.id, &[])), [101, 404, 401]);

    let lost = owner.lose(&mut game);
    assert_eq!(nobody.view(&game.id), lost);
    owner.send_move(&game.id, lost.moves(), "flag", "A1").expect_error(409, "game_over");
}

#[test]
fn games_sessions_and_scores_outlive_a_killed_server() {
    let mut server = Server::start();
    let client = server.client();
    client.sign_up("Ada");
    let won = client.win_beginner();
    let mut live = client.create_beginner();
    let reply = client.play(&mut live, "open", "C3");
    server.kill();
    server.start_again();
    assert_eq!(client.ranked_beginners(), [won.id.as_str()]);
    assert_eq!(client.send_move(&live.id, 0, "open", "C3").json, reply);
    client.win(&mut live);
}
