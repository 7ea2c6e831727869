//! Accounts: signing up and in, what a guest keeps, passwords, and leaving.

use std::fs;

use serde_json::json;

use crate::support::{PASSWORD, Server, assert_contains, assert_has, at_once, capture, merged, paths_under};

#[test]
fn a_name_comes_back_as_it_is_shown_and_a_bad_or_taken_one_is_refused() {
    let server = Server::start();
    assert_has(&server.client().try_sign_up("\u{200f}Zoë").expect(201), json!({"name": "Zoë"}));
    assert_has(&server.client().sign_in("zoe\u{308}", PASSWORD).expect(200), json!({"name": "Zoë"}));
    server.client().try_sign_up("ZOË").expect_error(409, "name_taken");
    for name in ["", "a\0b"] {
        server.client().try_sign_up(name).expect_error(400, "bad_request");
    }
    let short = json!({"name": "Ada", "password": "short"});
    server.client().post("/api/v1/accounts", &short).expect_error(400, "bad_request");
}

#[test]
fn a_guests_games_come_along_on_sign_up_and_on_sign_in() {
    let server = Server::start();
    let laptop = server.client();
    let first = laptop.win_beginner();
    assert!(!laptop.ranked_beginners().contains(&first.id));
    laptop.sign_up("Ada");
    assert_has(&laptop.beginner_leaderboard()["own"], json!({"name": "Ada", "game": first.id}));

    let phone = server.client();
    let second = phone.win(&mut phone.begin(json!({"board": "classic", "no_guess": true})));
    let mut live = phone.begin_beginner();
    let as_guest = phone.copy_to(&server.address);
    phone.sign_in("Ada", PASSWORD).expect(200);
    let classic = laptop.leaderboard("board=10x10/15&no_guess=true");
    assert_has(&classic["own"], json!({"name": "Ada", "game": second.id}));
    as_guest.send_move(&live.id, 1, "flag", "A1").expect_error(401, "signed_out");
    laptop.play(&mut live, "flag", "A1");
}

#[test]
fn a_sign_up_with_a_request_id_can_be_sent_again_and_only_with_that_id_and_password() {
    let server = Server::start();
    let without_id = json!({"name": "Ada", "password": PASSWORD});
    let account = merged(&without_id, json!({"request_id": "first try"}));
    let clients = [server.client(), server.client()];
    for reply in at_once(&clients, |client| client.post("/api/v1/accounts", &account)) {
        assert_eq!(reply.expect(201), json!({"name": "Ada"}));
    }
    for client in &clients {
        assert_has(&client.get("/api/v1/account").expect(200), json!({"name": "Ada"}));
    }
    let other_id = merged(&account, json!({"request_id": "another"}));
    let other_password = merged(&account, json!({"password": "battery staple"}));
    for body in [other_id, without_id, other_password] {
        server.client().post("/api/v1/accounts", &body).expect_error(409, "name_taken");
    }
}

#[test]
fn a_wrong_password_and_an_unknown_name_get_the_same_answer() {
    let server = Server::start();
    server.client().sign_up("Ada");
    let wrong = server.client().sign_in("Ada", "not the password");
    wrong.expect_error(401, "wrong_password");
    assert_eq!(server.client().sign_in("Bo", PASSWORD).text, wrong.text);
}

#[test]
fn neither_the_database_nor_the_log_holds_a_password_or_a_token() {
    let mut server = Server::builder().args(&["--log-level", "debug"]).start();
    let client = server.client();
    client.sign_up("Ada");
    client.begin_beginner();
    server.stop();

    let mut bytes = Vec::new();
    for path in paths_under(&server.folder().join("minesweeper-data")) {
        if path.is_file() {
            bytes.extend(fs::read(path).unwrap());
        }
    }
    let stored = String::from_utf8_lossy(&bytes);
    let log = server.log();
    assert!(stored.contains("$argon2id$"));
    assert_contains(&log, "/api/v1/accounts");
    let token = capture(&client.cookie(), "=(.+)");
    for secret in [PASSWORD, token.as_str()] {
        assert!(!stored.contains(secret), "{secret} is stored");
        assert!(!log.contains(secret), "{secret} is in the log");
    }
}

#[test]
fn changing_the_password_ends_the_other_sessions() {
    let server = Server::start();
    let here = server.client();
    let there = server.client();
    here.sign_up("Ada");
    there.sign_in("Ada", PASSWORD).expect(200);
    let change = |password: &str| {
        let body = json!({"password": password, "new_password": "battery staple"});
        here.send("PUT", "/api/v1/account/password", &body)
    };
    change("wrong").expect_error(401, "wrong_password");
    there.get("/api/v1/account").expect(200);

    change(PASSWORD).expect(204);
    here.get("/api/v1/account").expect(200);
    there.get("/api/v1/account").expect_error(401, "signed_out");
    there.sign_in("Ada", PASSWORD).expect_error(401, "wrong_password");
    there.sign_in("Ada", "battery staple").expect(200);
}

#[test]
fn a_player_can_hide_export_and_delete_everything() {
    let server = Server::start();
    let client = server.client();
    let stranger = server.client();
    let name = r#""Ada" \"#;
    client.sign_up(name);
    let won = client.win_beginner();
    let lost = client.lose(&mut client.begin_beginner());
    let profile = format!("/players/{}", client.beginner_leaderboard()["own"]["player"].as_str().unwrap());

    client.send("PATCH", "/api/v1/account", &json!({"hidden": true})).expect(204);
    assert!(stranger.ranked_beginners().is_empty());
    assert_has(&stranger.view(&won.id).json, json!({"player": null}));
    stranger.get(&profile).expect(404);
    client.get(&profile).expect(200);
    client.send("PATCH", "/api/v1/account", &json!({"hidden": false})).expect(204);
    assert_eq!(stranger.ranked_beginners(), [won.id.as_str()]);

    let export = client.get("/api/v1/account").expect(200);
    let games = export["games"].as_array().unwrap();
    let joined_at = export["joined_at"].as_u64().unwrap();
    let whole = json!({
        "name": name, "hidden": false, "joined_at": joined_at, "former_names": [], "nicknames": [],
        "unfinished": [], "games": games,
    });
    assert_eq!(export, whole);
    for game in [&won, &lost] {
        let exported = games.iter().find(|exported| exported["summary"]["game"] == game.id).unwrap();
        assert_has(&exported["summary"], json!({"status": game.status()}));
        assert_eq!(*exported, json!({"summary": exported["summary"], "record": game.json["record"]}));
    }

    client.send("DELETE", "/api/v1/account", &json!({})).expect_error(401, "wrong_password");
    client.send("DELETE", "/api/v1/account", &json!({"password": PASSWORD})).expect(204);
    assert!(stranger.ranked_beginners().is_empty());
    stranger.get(&profile).expect(404);
    stranger.get(&won.path()).expect(404);
    stranger.sign_up(name);
}

#[test]
fn a_guests_form_that_is_sent_after_signing_up_deletes_nothing() {
    let server = Server::start();
    let client = server.client();
    client.sign_up("Ada");
    client.submit("/account", "action=delete-guest").expect(400);
    client.get("/api/v1/account").expect(200);
}

#[test]
fn a_guests_form_that_is_sent_with_no_session_does_not_say_that_it_deleted_anything() {
    let server = Server::start();
    let page = server.client().submit("/account", "action=delete-guest").text;
    assert_contains(&page, "no guest games left");
    assert!(!page.contains("Your games are deleted"));
}
