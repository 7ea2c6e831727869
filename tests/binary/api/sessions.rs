//! Sessions: the cookie, when it begins and ends, and that no other site can use it.

use serde_json::json;

use crate::support::{Server, WallClock, assert_contains, assert_has, assert_match, captures};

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
