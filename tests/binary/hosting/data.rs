//! The administration commands, run against sites that have players and a server.

use std::{
    fs::{self, File},
    io::Write,
    thread,
};

use serde_json::json;

use crate::support::{
    Client, CommandOutput, Database, Game, PASSWORD, Server, assert_match, capture, captures, command, run,
    run_command,
};

/// Ada's account, with a score and a game under way.
struct Player {
    client: Client,
    won: Game,
    live: Game,
}

impl Player {
    fn settle(server: &Server) -> Self {
        let client = server.client();
        client.sign_up("Ada");
        let won = client.win_beginner();
        let live = client.begin_beginner();
        Self { client, won, live }
    }

    /// This server must have the session, the score, both games and the password.
    fn assert_whole_at(&self, server: &Server) {
        let moved = self.client.copy_to(&server.address);
        assert_eq!(moved.ranked_beginners(), [self.won.id.as_str()]);
        assert_eq!(moved.view(&self.won.id), self.won);
        moved.win(&mut self.live.clone());
        moved.sign_in("Ada", PASSWORD).expect(200);
    }
}

/// Runs a command in the server's folder, but on this database.
fn run_on(database: &Database, server: &Server, arguments: &[&str]) -> CommandOutput {
    run_command(command(server.folder()).args(arguments).args(database.args()))
}

#[test]
fn a_backup_taken_during_play_restores_to_a_whole_site() {
    let mut server = Server::start();
    let player = Player::settle(&server);
    let client = &player.client;
    let mut busy = client.create(json!({"board": "expert"}));
    client.play(&mut busy, "flag", "A1");
    let folder = server.folder().to_owned();
    let backup = thread::spawn(move || run(&folder, &["backup", "site.db"]));
    while !backup.is_finished() {
        client.play(&mut busy, "flag", "A1");
    }
    backup.join().unwrap().assert_clean();

    server.run(&["restore", "site.db", "--data-dir", "copy"]).assert_clean();
    server.set_args(&["--data-dir", "copy"]);
    server.restart();
    let restored = client.view(&busy.id);
    assert!(restored.moves() > 0);
    assert_eq!(restored.cells_with("F").len() as u64, restored.moves() % 2);
    player.assert_whole_at(&server);
}

#[test]
fn neither_backup_nor_restore_overwrites_by_accident() {
    let mut server = Server::start();
    server.client().sign_up("Ada");
    server.run(&["backup", "site.db"]).assert_clean();
    server.client().sign_up("Bo");
    server.run(&["backup", "site.db"]).assert_refused("exists already");
    server.run(&["backup", "other.db", "--data-dir", "mistyped"]).assert_refused("no site");
    server.stop();
    server.run(&["restore", "site.db"]).assert_refused("--force");
    let whole = fs::read(server.folder().join("site.db")).unwrap();
    let bad_files: [&[u8]; 3] = [b"", b"not a database", &whole[..whole.len() / 2]];
    for bytes in bad_files {
        fs::write(server.folder().join("bad.db"), bytes).unwrap();
        server.run(&["restore", "bad.db", "--force"]).assert_refused("not a whole");
    }
    let names = |list: CommandOutput| captures(&list.stdout, r"\t(.+)");
    assert_eq!(names(server.run(&["user", "list"])), ["Ada", "Bo"]);

    let kept = capture(&server.run(&["restore", "site.db", "--force"]).stdout, r"(?m)kept in (.+)\.$");
    assert_eq!(names(server.run(&["user", "list"])), ["Ada"]);
    server.run(&["restore", kept.as_str(), "--data-dir", "undone"]).assert_clean();
    assert_eq!(names(server.run(&["user", "list", "--data-dir", "undone"])), ["Ada", "Bo"]);
}

#[test]
fn a_site_moves_to_postgresql_and_back_by_way_of_a_backup() {
    let Some(database) = Database::create() else { return };
    let mut server = Server::start();
    let player = Player::settle(&server);
    server.stop();
    run_on(&database, &server, &["move-to-postgres"]).assert_clean();
    run_on(&database, &server, &["move-to-postgres"]).assert_refused("has players already");
    for arguments in [["backup", "stale.db"], ["user", "list"], ["--listen", "127.0.0.1:0"]] {
        server.run(&arguments).assert_refused("the site was moved to the PostgreSQL database minesweeper_");
    }
    let moved = Server::builder().args(&database.args()).start();
    player.assert_whole_at(&moved);

    run_on(&database, &server, &["backup", "site.db"]).assert_clean();
    server.run(&["restore", "site.db", "--force"]).assert_clean();
    server.start_again();
    assert_eq!(
        player.client.beginner_leaderboard()["entries"],
        moved.client().beginner_leaderboard()["entries"]
    );
}

#[track_caller]
fn assert_in_use(output: CommandOutput) {
    output.assert_status(1);
    assert_eq!(output.stdout, "");
    assert_match(&output.stderr, "in use; stop the server.*systemctl stop");
}

#[test]
fn a_site_in_use_is_neither_restored_over_nor_moved_on_either_database() {
    let Some(database) = Database::create() else { return };
    let mut on_file = Server::start();
    let mut on_postgres = Server::builder().args(&database.args()).start();
    let player = Player::settle(&on_file);
    on_file.run(&["backup", "site.db"]);
    assert_in_use(on_file.run(&["restore", "site.db", "--force"]));
    assert_in_use(run_on(&database, &on_file, &["restore", "site.db", "--force"]));
    assert_in_use(run_on(&database, &on_file, &["move-to-postgres"]));
    on_file.kill();
    assert_in_use(run_on(&database, &on_file, &["move-to-postgres"]));
    on_postgres.kill();
    // PostgreSQL takes a moment to notice, and holds the lock until then.
    database.end_connections();
    run_on(&database, &on_file, &["move-to-postgres"]).assert_clean();
    on_postgres.start_again();
    player.assert_whole_at(&on_postgres);
}

#[test]
fn a_damaged_database_is_not_set_aside_under_a_server() {
    let server = Server::start();
    server.client().sign_up("Ada");
    server.run(&["backup", "site.db"]);
    let path = server.folder().join("minesweeper-data/minesweeper.db");
    File::options().write(true).open(path).unwrap().write_all(b"not a database").unwrap();
    server.run(&["restore", "site.db", "--force"]).assert_refused("in use");
}

#[track_caller]
fn assert_done_on_site(output: CommandOutput) {
    output.assert_status(0);
    assert_match(&output.stderr, r"^Site: .*minesweeper\.db\n$");
}

#[test]
fn user_lists_removes_a_score_resets_a_password_and_deletes_while_the_server_runs() {
    let server = Server::start();
    let Player { client, won, .. } = Player::settle(&server);
    let mut games = vec![won.id, client.win_beginner().id];
    let leaderboard = client.beginner_leaderboard();
    let player_id = leaderboard["own"]["player"].as_str().unwrap();
    let best = leaderboard["own"]["game"].as_str().unwrap();
    assert_eq!(server.run(&["user", "list"]).stdout, format!("{player_id}\tAda\n"));

    assert_done_on_site(server.run(&["user", "remove-score", best]));
    games.retain(|game| game != best);
    assert_eq!(client.ranked_beginners(), games);

    let password = capture(&server.run(&["user", "reset-password", "ADA"]).stdout, r"(\S+)\s*$");
    client.get("/api/v1/account").expect_error(401, "signed_out");
    client.sign_in("Ada", PASSWORD).expect(401);
    client.sign_in("Ada", &password).expect(200);

    assert_done_on_site(server.run(&["user", "delete", "Ada"]));
    assert!(client.ranked_beginners().is_empty());
    server.run(&["user", "delete", "Ada"]).assert_refused("no account");
}

#[test]
fn the_database_of_a_killed_server_restores_with_its_journal() {
    let mut server = Server::start();
    let player = Player::settle(&server);
    server.kill();
    server.run(&["restore", "minesweeper-data/minesweeper.db", "--data-dir", "copy"]).assert_clean();
    server.set_args(&["--data-dir", "copy"]);
    server.start_again();
    player.assert_whole_at(&server);
}
