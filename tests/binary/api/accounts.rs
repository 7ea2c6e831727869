//! Accounts: signing up and in, what a guest keeps, passwords and their recovery, devices, and leaving.

use std::fs;

use serde_json::json;

use crate::support::{
    PASSWORD, Server, assert_contains, assert_has, assert_match, at_once, capture, merged, paths_under,
};

const FIREFOX: (&str, &str) =
    ("user-agent", "Mozilla/5.0 (Android 14; Mobile; rv:133.0) Gecko/133.0 Firefox/133.0");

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
    let replies = at_once(&clients, |client| client.post("/api/v1/accounts", &account));
    assert_has(&replies[0].expect(201), json!({"name": "Ada"}));
    assert_eq!(replies[1].expect(201), replies[0].json);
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
fn neither_the_database_nor_the_log_holds_a_secret_or_a_browsers_header() {
    let mut server = Server::builder().args(&["--log-level", "debug"]).start();
    let client = server.client();
    let account = json!({"name": "Ada", "password": PASSWORD}).to_string();
    let account = client.request("POST", "/api/v1/accounts", &[FIREFOX], &account).expect(201);
    let code = account["recovery_code"].as_str().unwrap();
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
    for secret in [PASSWORD, &token, code, &code.replace('-', ""), "Gecko"] {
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
    assert_contains(&client.get(&format!("{profile}?public=1")).text, "Only you can see");
    assert_has(
        &client.get("/api/v1/account/details").expect(200),
        json!({"hidden": true, "hidden_by_host": false}),
    );
    client.send("PATCH", "/api/v1/account", &json!({"hidden": false})).expect(204);
    assert_eq!(stranger.ranked_beginners(), [won.id.as_str()]);

    let export = client.get("/api/v1/account").expect(200);
    let games = export["games"].as_array().unwrap();
    let joined_at = export["joined_at"].as_u64().unwrap();
    let whole = json!({
        "name": name, "hidden": false, "joined_at": joined_at, "former_names": [], "nicknames": [],
        "devices": [export["devices"][0]], "unfinished": [], "games": games, "synced": [],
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
fn a_guests_deletion_that_arrives_after_signing_up_or_with_no_session_is_refused() {
    let server = Server::start();
    let client = server.client();
    client.send("DELETE", "/api/v1/account", &json!({})).expect_error(401, "signed_out");
    client.sign_up("Ada");
    client.send("DELETE", "/api/v1/account", &json!({})).expect_error(401, "wrong_password");
    client.get("/api/v1/account").expect(200);
}

#[test]
fn a_forgotten_password_is_set_with_a_code_until_the_host_resets_it() {
    let server = Server::start();
    let (laptop, phone) = (server.client(), server.client());
    let first = laptop.try_sign_up("Ada").expect(201);
    assert_match(first["recovery_code"].as_str().unwrap(), "^([2-9A-Y]{4}-){5}[2-9A-Y]{4}$");
    assert_eq!(server.client().sign_in("Ada", PASSWORD).expect(200), json!({"name": "Ada"}));
    let made = laptop.post("/api/v1/account/recovery-code", &json!({"password": PASSWORD})).expect(200);
    let wrong = phone.recover("Ada", &first);
    wrong.expect_error(401, "wrong_recovery_code");
    assert_eq!(phone.recover("Bo", &made).text, wrong.text);

    let next = phone.recover("Ada", &made).expect(200);
    assert_has(&phone.get("/api/v1/account/details").expect(200), json!({"has_recovery_code": true}));
    laptop.get("/api/v1/account/details").expect_error(401, "signed_out");
    server.run(&["user", "reset-password", "Ada"]).assert_status(0);
    phone.recover("Ada", &next).expect_error(401, "wrong_recovery_code");
}

#[test]
fn a_device_is_listed_by_its_browser_and_can_be_signed_out() {
    let server = Server::start();
    let (script, phone) = (server.client(), server.client());
    script.sign_up("Ada");
    let credentials = json!({"name": "Ada", "password": PASSWORD}).to_string();
    phone.request("POST", "/api/v1/session", &[FIREFOX], &credentials).expect(200);
    let game = phone.begin_beginner();
    let devices = script.get("/api/v1/account/details").expect(200)["devices"].clone();
    assert_has(&devices[0], json!({"browser": null, "system": null, "is_current": true}));
    assert_has(&devices[1], json!({"browser": "Firefox", "system": "Android", "is_current": false}));
    assert_eq!(script.get("/api/v1/account").expect(200)["devices"][1], devices[1]);

    let sign_out = |id: &str| script.send_empty("DELETE", &format!("/api/v1/account/devices/{id}"));
    sign_out("%ff").expect_error(404, "not_found");
    let reply = sign_out(devices[1]["id"].as_str().unwrap());
    assert_eq!((reply.status, reply.header("set-cookie")), (204, None));
    phone.send_move(&game.id, 1, "flag", "A1").expect_error(401, "signed_out");
    assert_contains(sign_out(devices[0]["id"].as_str().unwrap()).header("set-cookie").unwrap(), "Max-Age=0");
}

#[test]
fn a_players_own_profile_leads_to_progress_and_anyone_elses_is_of_ranked_games() {
    let server = Server::start();
    let (owner, stranger) = (server.client(), server.client());
    owner.sign_up("Ada");
    stranger.sign_up("Bo");
    let profile = owner.profile();
    for (path, target) in
        [(profile.clone(), "/progress"), (format!("{profile}?lang=de"), "/progress?lang=de")]
    {
        let reply = owner.get(&path);
        assert_eq!((reply.status, reply.header("location")), (307, Some(target)));
        assert_eq!(reply.header("cache-control"), Some("no-store"));
    }
    assert_eq!(
        owner.get_with(&format!("{profile}?"), &[("x-fragment", "1")]).expect(200)["moved_to"],
        "/progress"
    );
    assert_eq!(owner.get("/me").header("location"), Some("/progress"));

    let seen_by_owner = owner.get_with(&format!("{profile}?public=1"), &[("x-fragment", "1")]);
    assert_contains(&seen_by_owner.text, "ranked games only");
    for visitor in [stranger, server.client()] {
        assert_eq!(visitor.get_with(&profile, &[("x-fragment", "1")]).expect(200), seen_by_owner.json);
    }
}
