//! Two replicas on one PostgreSQL database, with no sticky sessions.

use serde_json::json;

use crate::support::{Database, Server, assert_contains, at_once, wait_until};

/// They start, and so migrate the empty database, at the same moment.
fn start_replicas(database: &Database) -> Vec<Server> {
    at_once(0..2, |_| Server::builder().args(&database.args()).start())
}

#[test]
fn a_game_moves_between_replicas_at_every_move_and_its_score_shows_on_both() {
    let Some(database) = Database::create() else { return };
    let replicas = start_replicas(&database);
    let here = replicas[0].client();
    here.sign_up("Ada");
    let there = here.copy_to(&replicas[1].address);
    let mut game = here.begin_beginner();
    let cell = game.cells_with("#").remove(0);
    for _ in 0..3 {
        for (one, other) in [(&there, &here), (&here, &there)] {
            let seq = game.moves();
            let reply = one.play(&mut game, "flag", &cell);
            assert_eq!(other.send_move(&game.id, seq, "flag", &cell).json, reply);
        }
    }
    there.win(&mut game);
    for replica in &replicas {
        assert_eq!(replica.client().ranked_beginners(), [game.id.as_str()]);
    }
}

#[test]
fn racing_moves_apply_once() {
    let Some(database) = Database::create() else { return };
    let replicas = start_replicas(&database);
    let here = replicas[0].client();
    let id = here.create(json!({"board": "expert"})).id;
    let there = here.copy_to(&replicas[1].address);
    let first = at_once([&here, &there], |client| client.send_move(&id, 0, "open", "H8"));
    assert_eq!(first[0].expect(200), first[1].json);

    let covered = here.view(&id).cells_with("#");
    for seq in 1..=10_usize {
        let moves = [(&here, &covered[seq]), (&there, &covered[seq + 10])];
        let mut statuses =
            at_once(moves, |(client, cell)| client.send_move(&id, seq as u64, "flag", cell).status);
        statuses.sort_unstable();
        assert_eq!(statuses, [200, 409]);
    }
    let game = there.view(&id);
    assert_eq!((game.moves(), game.cells_with("F").len()), (11, 10));
}

#[test]
fn both_serve_the_same_daily_board_even_when_first_asked_at_once() {
    let Some(database) = Database::create() else { return };
    let replicas = start_replicas(&database);
    let boards = at_once(&replicas, |replica| {
        let client = replica.client();
        let won = client.win(&mut client.begin(json!({"daily": "hex"})));
        let export = client.get("/api/v1/account").expect(200);
        (won.start().unwrap(), export["games"][0]["summary"]["bbbv"].as_u64().unwrap())
    });
    assert_eq!(boards[0], boards[1]);
}

#[test]
fn a_recovery_code_that_reaches_both_at_once_is_used_once() {
    let Some(database) = Database::create() else { return };
    let replicas = start_replicas(&database);
    let mut account = replicas[0].client().try_sign_up("Ada").expect(201);
    for _ in 0..5 {
        let mut replies = at_once(&replicas, |replica| replica.client().recover("Ada", &account));
        replies.sort_by_key(|reply| reply.status);
        replies[1].expect_error(401, "wrong_recovery_code");
        account = replies[0].expect(200);
    }
}

#[test]
fn killing_one_loses_nothing() {
    let Some(database) = Database::create() else { return };
    let mut replicas = start_replicas(&database);
    let here = replicas[0].client();
    here.sign_up("Ada");
    let mut game = here.begin_beginner();
    replicas[0].kill();
    let there = here.copy_to(&replicas[1].address);
    assert_eq!(there.view(&game.id).rows(), game.rows());
    there.win(&mut game);
    assert_eq!(there.ranked_beginners(), [game.id.as_str()]);
}

#[test]
fn with_the_database_away_ranked_play_says_so_practice_is_served_and_it_recovers() {
    let Some(database) = Database::create() else { return };
    let server = Server::builder().args(&database.args()).start();
    let client = server.client();
    let mut game = client.begin_beginner();
    database.alter("ALLOW_CONNECTIONS false");
    database.end_connections();
    client.send_move(&game.id, 1, "flag", "A1").expect_error(503, "unavailable");
    assert_eq!(at_once(["/", "/healthz", "/readyz"], |path| client.get(path).status), [200, 200, 503]);
    let page = client.get("/leaderboards");
    page.expect(503);
    assert_contains(&page.text, "<h1>");

    database.alter("ALLOW_CONNECTIONS true");
    wait_until("the server is ready", || client.get("/readyz").status == 200);
    client.win(&mut game);
}
