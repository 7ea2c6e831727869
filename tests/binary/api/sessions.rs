//! Sessions: the cookie, when it begins and ends, and that no other site can use it.

use serde_json::{Value, json};

use crate::support::{PASSWORD, Server, WallClock, assert_contains, assert_has, assert_match, captures};

#[test]
fn post_guest_gives_a_session_once_and_leaves_an_accounts_alone() {
    let server = Server::start();
    let client = server.client();
    let identity = || client.send_empty("POST", "/api/v1/guest").expect(200);
    let player = identity()["player"].as_str().unwrap().to_owned();
    let cookie = client.cookie();
    assert_eq!(identity(), json!({"player": player}));
    assert_eq!(client.cookie(), cookie);
    let profile = format!("/players/{player}?public=1");
    client.get(&profile).expect(200);
    server.client().get(&profile).expect(404);

    client.sign_up("Ada");
    identity();
    assert_has(&client.get("/api/v1/account").expect(200), json!({"name": "Ada"}));
}

#[test]
fn signing_up_while_signed_in_ends_the_earlier_session() {
    let server = Server::start();
    let client = server.client();
    client.sign_up("Ada");
    let copy = client.copy_to(&server.address);
    client.sign_up("Bo");
    copy.get("/api/v1/account").expect_error(401, "signed_out");
    assert_has(&client.get("/api/v1/account").expect(200), json!({"name": "Bo"}));
}

#[test]
fn signing_out_ends_the_session() {
    let server = Server::start();
    let client = server.client();
    client.sign_up("Ada");
    let copy = client.copy_to(&server.address);
    client.send_empty("DELETE", "/api/v1/session").expect(204);
    copy.get("/api/v1/account").expect_error(401, "signed_out");
}

#[test]
fn a_guest_who_is_left_out_of_an_account_is_back_however_its_session_ends() {
    let server = Server::start();
    let (laptop, guest) = (server.client(), server.client());
    laptop.sign_up("Ada");
    let won = guest.win_beginner();
    let guests_id = guest.get("/api/v1/me").expect(200)["player"].clone();
    let send = |cookies: &str, method: &str, path: &str, body: Value| {
        server.client().request(method, &format!("/api/v1/{path}"), &[("cookie", cookies)], &body.to_string())
    };
    let me = |cookies: &str| send(cookies, "GET", "me", json!({})).expect(200);
    let enter = |cookies: &str, path: &str, name: &str, keep: bool| {
        let body = json!({"name": name, "password": PASSWORD, "keep_guest_games": keep});
        let set = send(cookies, "POST", path, body).list("set-cookie");
        assert_match(&set, r", minesweeper_guest_\d+=\w*; HttpOnly");
        captures(&set, r"(minesweeper_\w+=\w*)").join("; ")
    };

    let cookies = enter(&guest.cookie(), "session", "Ada", false);
    assert_eq!(me(&cookies)["name"], "Ada");
    // A request whose reply is lost comes again, and must not then be taken as the guest's.
    for _ in 0..2 {
        send(&cookies, "DELETE", "session", json!({})).expect(204);
        assert_eq!(me(&cookies)["player"], guests_id);
    }

    let cookies = enter(&cookies, "accounts", "Bo", false);
    for status in [204, 401] {
        send(&cookies, "DELETE", "account", json!({"password": PASSWORD})).expect(status);
        assert_eq!(me(&cookies)["player"], guests_id);
    }

    let cookies = enter(&cookies, "session", "Ada", false);
    let other = laptop.get("/api/v1/account/details").expect(200)["devices"][1]["id"].clone();
    laptop.send_empty("DELETE", &format!("/api/v1/account/devices/{}", other.as_str().unwrap())).expect(204);
    assert_eq!(me(&cookies)["player"], guests_id);

    assert_match(&enter(&cookies, "session", "Ada", true), r"minesweeper_guest_\d+=$");
    assert_contains(&laptop.get("/api/v1/account").text, &won.id);
}

/// The cookie's security flags, for a request that says it came by HTTPS to a server with these arguments.
fn cookie_flags(args: &[&str]) -> Vec<String> {
    let server = Server::builder().args(args).start();
    let https = [("x-forwarded-proto", "https")];
    let reply = server.client().request("POST", "/api/v1/games", &https, r#"{"board":"classic"}"#);
    let mut flags = captures(reply.header("set-cookie").unwrap(), "; ((?:HttpOnly|SameSite|Secure)[^;]*)");
    flags.sort();
    flags
}

#[test]
fn the_cookie_is_secure_only_under_an_https_public_url_or_behind_a_trusted_https_proxy() {
    assert_eq!(cookie_flags(&[]), ["HttpOnly", "SameSite=Lax"]);
    for args in [["--public-url", "https://mines.test"], ["--trusted-proxy", "127.0.0.1"]] {
        assert_eq!(cookie_flags(&args), ["HttpOnly", "SameSite=Lax", "Secure"]);
    }
}

#[test]
fn writes_and_sockets_from_another_site_are_refused() {
    let server = Server::start();
    let client = server.client();
    client.sign_up("Ada");
    let game = client.create_beginner();
    let moves = format!("{}/moves", game.path());
    let body = r#"{"seq":0,"action":"flag","cell":"A1"}"#;
    let writes = [
        ("POST", moves.as_str()),
        ("POST", "/api/v1/games"),
        ("DELETE", "/api/v1/session"),
        ("POST", "/admin"),
        ("POST", "/api/v1/recovery"),
    ];
    for foreign in [("origin", "http://other.test"), ("origin", "null"), ("sec-fetch-site", "cross-site")] {
        for (method, path) in writes {
            client.request(method, path, &[foreign], body).expect_error(403, "cross_site");
        }
        assert_eq!(client.handshake(&game.id, &[foreign]), 403);
    }
    assert_eq!(client.view(&game.id).moves(), 0);
    let own = format!("http://{}", server.address);
    client.request("POST", &moves, &[("origin", own.as_str())], body).expect(200);
}

#[test]
fn a_guest_who_plays_every_month_is_still_known_after_400_days_and_so_is_their_cookie() {
    const DAY: i64 = 86_400;
    let Some(clock) = WallClock::create() else { return };
    let server = Server::builder().clock(&clock).start();
    let guest = server.client();
    let won = guest.win_beginner();
    let renewed = format!("^{};.*Max-Age={}", guest.cookie(), 400 * DAY);
    for day in (28..450_i64).step_by(28) {
        clock.set_ahead(day * DAY);
        let reply = guest.post("/api/v1/games", &json!({"board": "classic"}));
        let Some(cookie) = reply.header("set-cookie") else { panic!("no cookie on day {day}") };
        assert_match(cookie, &renewed);
    }
    let export = guest.get("/api/v1/account");
    assert_contains(&export.text, &won.id);
    assert_eq!(export.header("set-cookie"), None);
}
