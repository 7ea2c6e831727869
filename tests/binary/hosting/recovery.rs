//! A host who changed no setting gets the site back: after a full disk, a lost file or a new machine.

use std::fs;

use serde_json::json;

use crate::support::{
    CommandOutput, Database, FORMAT_1, PASSWORD, Server, SmallDisk, assert_contains, binary, capture,
    command_under, file_names, paths_under, run_command,
};

fn run_on(disk: &SmallDisk, arguments: &[&str]) -> CommandOutput {
    let folder = tempfile::tempdir().unwrap();
    run_command(command_under(&disk.wrapper, &binary(), folder.path()).args(arguments))
}

/// Runs a command that must be refused on a nearly full disk and change nothing, and then leaves the room
/// that it asked for.
fn leave_what_it_asks(disk: &SmallDisk, arguments: &[&str]) {
    disk.leave(200_000);
    let before = paths_under(&disk.seen_at);
    let refused = run_on(disk, arguments);
    let megabytes: f64 =
        capture(&refused.stderr, r"not enough room: this needs ([\d.]+) MB free").parse().unwrap();
    assert_eq!(paths_under(&disk.seen_at), before);
    disk.leave((megabytes * 1e6) as u64 + 100_000);
}

#[test]
fn a_backup_and_a_restore_say_how_much_room_they_need_and_that_is_enough() {
    let Some(database) = Database::create() else { return };
    let Some(disk) = SmallDisk::create() else { return };
    let server = Server::builder().args(&database.args()).start();
    server.client().sign_up("Ada");
    let backup = disk.path("site.db");
    let data = disk.path("data");
    for arguments in [
        vec!["backup", backup.as_str(), "--database-url", database.url.as_str()],
        vec!["restore", backup.as_str(), "--data-dir", data.as_str()],
        vec!["restore", backup.as_str(), "--force", "--data-dir", data.as_str()],
    ] {
        leave_what_it_asks(&disk, &arguments);
        run_on(&disk, &arguments).assert_clean();
    }

    let restored = Server::builder().wrapper(&disk.wrapper).args(&["--data-dir", data.as_str()]).start();
    let client = restored.client();
    client.sign_in("Ada", PASSWORD).expect(200);
    // Together these write more than the room that is left, so the journal must be emptied as it goes.
    let mut game = client.begin_beginner();
    for _ in 0..400 {
        client.play(&mut game, "flag", "A1");
    }
}

#[test]
fn an_upgrade_says_how_much_room_it_needs_and_leaves_one_copy_however_often_it_is_tried() {
    let Some(disk) = SmallDisk::create() else { return };
    let seen_data = disk.seen_at.join("data");
    fs::create_dir(&seen_data).unwrap();
    fs::copy(FORMAT_1, seen_data.join("minesweeper.db")).unwrap();
    let data = disk.path("data");
    leave_what_it_asks(&disk, &["--listen", "127.0.0.1:0", "--data-dir", data.as_str()]);
    let server = Server::builder().wrapper(&disk.wrapper).args(&["--data-dir", data.as_str()]).start();
    server.client().sign_in("Zoë", "fixture password").expect(200);
    assert_eq!(file_names(&seen_data).iter().filter(|name| name.contains(".v1-")).count(), 1);
}

#[test]
fn a_server_whose_file_is_deleted_acknowledges_nothing_more_and_saves_all_that_it_did() {
    let mut server = Server::start();
    let client = server.client();
    client.sign_up("Ada");
    let mut game = client.begin_beginner();
    fs::remove_file(server.folder().join("minesweeper-data/minesweeper.db")).unwrap();
    client.send_move(&game.id, 1, "flag", "A1").expect_error(503, "unavailable");
    server.client().try_sign_up("Bo").expect_error(503, "unavailable");
    client.get("/readyz").expect_error(503, "unavailable");
    server.stop();

    let saved = capture(&server.log(), r"The site is saved in (\S+)\. ");
    server.run(&["restore", saved.as_str()]).assert_status(0);
    server.start_again();
    client.win(&mut game);
}

#[test]
fn with_no_setting_changed_a_closed_site_comes_back_closed_on_a_new_machine() {
    let old = Server::builder().config(json!({"site": {"name": "École", "sign_up": "closed"}})).start();
    old.wait_for_log("backed up");
    let backups = old.folder().join("minesweeper-data/backups");
    let dailies: Vec<String> =
        file_names(&backups).into_iter().filter(|name| name.starts_with("daily-")).collect();
    assert_eq!(dailies.len(), 1);

    let mut fresh = Server::start();
    fresh.stop();
    let restored = fresh.run(&["restore", backups.join(&dailies[0]).to_str().unwrap()]);
    assert_contains(&restored.stdout, "config.json is now minesweeper-data/config.json");
    fresh.start_again();
    let visitor = fresh.client();
    visitor.try_sign_up("Bo").expect_error(403, "turned_off");
    assert_contains(&visitor.get("/").text, "École");
}
