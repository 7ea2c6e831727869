//! Rate limits: whom they stop, whom they leave alone, and what they say.

use serde_json::json;

use crate::support::{PASSWORD, Server, assert_contains, at_once, wait_until};

#[track_caller]
fn assert_waits(retry_after: Option<&str>) {
    assert!(retry_after.unwrap().parse::<u32>().unwrap() > 0);
}

#[test]
fn a_flood_gets_429_with_retry_after_while_another_player_at_its_address_plays_on() {
    let server = Server::builder().rate_limits().start();
    let flooder = server.client();
    let refusal = (0..1000)
        .map(|_| flooder.post("/api/v1/games", &json!({"board": "classic"})))
        .find(|reply| reply.status != 201)
        .unwrap();
    refusal.expect_error(429, "rate_limited");
    assert_waits(refusal.header("retry-after"));
    server.client().win_beginner();
}

#[test]
fn a_flooded_address_gets_a_small_page_that_says_so() {
    let server = Server::builder().rate_limits().start();
    let flooder = server.client();
    let refusal = (0..50)
        .flat_map(|_| at_once(0..50, |_| flooder.get("/offline")))
        .find(|reply| reply.status == 429)
        .unwrap();
    assert_eq!(refusal.header("content-type"), Some("text/html; charset=utf-8"));
    assert_contains(&refusal.text, "Too many requests. Try again in 1 s.");
    assert_eq!(refusal.header("retry-after"), Some("1"));
}

#[test]
fn forty_players_behind_one_address_meet_no_limit() {
    let server = Server::builder().rate_limits().start();
    at_once(0..40, |number| {
        let client = server.client();
        client.get("/").expect(200);
        let mut game = client.begin_beginner();
        for _ in 0..10 {
            client.play(&mut game, "flag", "A1");
        }
        client.sign_up(&format!("player {number}"));
        client.get("/leaderboards").expect(200);
    });
}

#[test]
fn guessing_a_password_is_throttled_and_other_names_are_not() {
    let server = Server::builder().rate_limits().start();
    server.client().sign_up("Ada");
    server.client().sign_up("Bo");
    let guesser = server.client();
    guesser.sign_in("Ada", "a first guess").expect(401);
    let refusal = (1..15)
        .map(|tries| guesser.sign_in("ADA", &format!("guess {tries}")))
        .find(|reply| reply.status != 401)
        .unwrap();
    refusal.expect_error(429, "rate_limited");
    assert_waits(refusal.header("retry-after"));

    guesser.sign_in("Bo", PASSWORD).expect(200);
}

#[test]
fn a_recovery_code_works_after_too_many_wrong_passwords_and_is_throttled_only_by_address() {
    let server = Server::builder().rate_limits().start();
    let account = server.client().try_sign_up("Ada").expect(201);
    let ada = server.client();
    assert!((0..15).any(|_| ada.sign_in("Ada", "a guess").status == 429));
    ada.recover("Ada", &account).expect(200);

    let guess = || ada.recover("Ada", &json!({"recovery_code": "a guess"}));
    assert!((0..500).any(|_| guess().status == 429));
}

/// One forwarded address uses up its guesses. Gives the status of a guess from another.
fn status_of_a_neighbours_guess(server: &Server) -> u16 {
    let guess = |from: &str| {
        let body = r#"{"name":"Ada","password":"a guess"}"#;
        server.client().request("POST", "/api/v1/session", &[("x-forwarded-for", from)], body).status
    };
    wait_until("guesses are refused", || guess("192.0.2.1") == 429);
    guess("192.0.2.2")
}

#[test]
fn a_forwarded_address_counts_from_a_trusted_proxy() {
    let server = Server::builder().rate_limits().args(&["--trusted-proxy", "127.0.0.1"]).start();
    assert_eq!(status_of_a_neighbours_guess(&server), 401);
}

#[test]
fn a_forwarded_address_is_ignored_from_anyone_else() {
    let server = Server::builder().rate_limits().start();
    assert_eq!(status_of_a_neighbours_guess(&server), 429);
}
