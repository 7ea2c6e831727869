//! The administration commands, run as a host runs them: flags, variables and signals in, a status, text and
//! files out. Those that need a small disk or a browser are in `end2end/tests/hosting/`.

#![cfg(unix)]
#![allow(clippy::unwrap_used)]

use std::{
    ffi::OsStr,
    fs::{self, File},
    io::{BufRead, BufReader},
    os::unix::{ffi::OsStrExt, fs::PermissionsExt},
    path::Path,
    process::{Command, Stdio},
};

use tempfile::TempDir;

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-4.db");

/// A working folder, with a site in each of `minesweeper-data` and `trial`.
struct Host(TempDir);

impl Host {
    fn new() -> Self {
        let host = Self(tempfile::tempdir().unwrap());
        for folder in ["minesweeper-data", "trial"] {
            assert_eq!(outcome(host.command("restore").args([FIXTURE, "--data-dir", folder])).0, 0);
        }
        host
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_minesweeper"));
        command.args(arguments.split(' ')).current_dir(&self.0).env_clear();
        command
    }

    /// Runs it where no file can grow past so many blocks of 512 bytes, which no check for room foresees.
    fn run_cut_short(&self, blocks: u32, arguments: &str) -> (i32, String, String) {
        let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" {arguments}");
        let mut command = Command::new("/bin/sh");
        outcome(
            command.args(["-c", &script, env!("CARGO_BIN_EXE_minesweeper")]).current_dir(&self.0).env_clear(),
        )
    }

    fn listing(&self, folder: impl AsRef<Path>) -> Vec<String> {
        let entries = fs::read_dir(self.0.path().join(folder)).unwrap();
        let mut names: Vec<String> =
            entries.map(|entry| entry.unwrap().file_name().to_string_lossy().into()).collect();
        names.sort();
        names
    }
}

fn outcome(command: &mut Command) -> (i32, String, String) {
    let output = command.output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    (output.status.code().unwrap(), text(&output.stdout), text(&output.stderr))
}

#[test]
fn a_flag_for_one_site_and_a_variable_for_another_are_refused() {
    let host = Host::new();
    let live = ("MINESWEEPER_DATABASE_URL", "sqlite://minesweeper-data/minesweeper.db");
    let restore = format!("restore {FIXTURE} --force --data-dir trial");
    for arguments in [
        "user delete Adele --data-dir trial",
        "user --data-dir trial list",
        "backup a.db --data-dir trial",
        &restore,
    ] {
        let (status, said, errors) = outcome(host.command(arguments).envs([live]));
        assert!(
            status == 2 && said.is_empty() && errors.contains("--data-dir names trial, but"),
            "{arguments}: {errors}"
        );
    }
    assert_eq!(host.listing("minesweeper-data"), ["minesweeper.db"]);
}

#[test]
fn flags_and_variables_that_agree_or_override_their_own_act_on_the_site_that_is_named() {
    let host = Host::new();
    let (url, folder) = ("MINESWEEPER_DATABASE_URL", "MINESWEEPER_DATA_DIR");
    let (live, trial) = ("sqlite://minesweeper-data/minesweeper.db", "sqlite://trial/minesweeper.db");
    for (flags, variables) in [
        ("", &[(url, trial)][..]),
        ("", &[(url, trial), (folder, "minesweeper-data")]),
        (" --data-dir trial", &[(folder, "minesweeper-data"), (url, "")]),
        (" --data-dir ./trial", &[(url, trial)]),
        (" --data-dir own", &[(url, trial), (folder, "own")]),
        (&format!(" --database-url {trial} --data-dir own"), &[(url, live)]),
    ] {
        let (status, said, errors) =
            outcome(host.command(&format!("user list{flags}")).envs(variables.iter().copied()));
        assert!(status == 0 && said.contains("Adele"), "{flags}: {errors}");
        assert!(
            errors.starts_with("Site: /") && errors.ends_with("/trial/minesweeper.db\n"),
            "{flags}: {errors}"
        );
    }
}

#[test]
fn a_backup_of_any_name_is_one_private_file_that_restores() {
    let host = Host::new();
    for (index, name) in
        [&b"file:monday.db"[..], b":memory:", b"a?mode=memory#%41", b"caf\xe9.db", b"\xe9t\xe9/a.db"]
            .into_iter()
            .enumerate()
    {
        let (name, before) = (OsStr::from_bytes(name), host.listing(".").len());
        let (status, said, errors) = outcome(host.command("backup").arg(name));
        assert!(
            status == 0 && said.ends_with("/minesweeper-data/minesweeper.db, with 3 players.\n"),
            "{said}{errors}"
        );
        let mode = host.0.path().join(name).metadata().unwrap().permissions().mode();
        assert_eq!((mode & 0o777, host.listing(".").len()), (0o600, before + 1));
        let restore = format!("restore --data-dir trial/{index}");
        let (status, said, errors) = outcome(host.command(&restore).arg(name).env("TMPDIR", "/missing"));
        assert!(status == 0 && said.contains("It has 3 players."), "{said}{errors}");
    }
}

#[test]
fn a_password_that_cannot_be_printed_is_not_lost() {
    let (host, (reader, closed)) = (Host::new(), std::io::pipe().unwrap());
    drop(reader);
    let (status, _, errors) = outcome(host.command("user reset-password Adele").stdout(closed));
    assert!(
        status == 1 && errors.contains("that is done") && errors.contains("The new password is "),
        "{errors}"
    );
}

#[test]
fn a_restore_that_is_stopped_while_it_waits_its_turn_changes_nothing() {
    let host = Host::new();
    let folder = File::open(host.0.path().join("trial")).unwrap();
    folder.lock().unwrap();
    let mut restore =
        host.command("restore --force --data-dir trial").arg(FIXTURE).stderr(Stdio::piped()).spawn().unwrap();
    let mut errors = BufReader::new(restore.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert!(errors.next().unwrap().contains("waiting for"));
    let id = rustix::process::Pid::from_child(&restore);
    rustix::process::kill_process(id, rustix::process::Signal::INT).unwrap();
    assert_eq!(errors.next().unwrap(), "minesweeper: it was stopped, and nothing was changed");
    assert_eq!(
        (restore.wait().unwrap().code(), host.listing("trial")),
        (Some(1), vec!["minesweeper.db".into()])
    );
}

#[test]
fn the_draft_of_a_killed_command_goes_with_the_next_and_one_in_use_stays() {
    let host = Host::new();
    let [abandoned, in_use] =
        ["1", "2"].map(|id| host.0.path().join(format!("trial/minesweeper.partial-{id}")));
    for draft in [&abandoned, &in_use] {
        fs::create_dir(draft).unwrap();
        fs::write(draft.join("draft"), "half").unwrap();
    }
    let lock = File::open(&in_use).unwrap();
    lock.lock().unwrap();
    assert_eq!(outcome(&mut host.command("backup trial/a.db")).0, 0);
    assert_eq!((abandoned.exists(), in_use.exists()), (false, true));
}

#[test]
fn work_that_runs_out_of_room_midway_says_so_and_leaves_the_site_as_it_was() {
    let host = Host::new();
    for (folder, bytes) in [("damaged", &[7; 9000][..]), ("old", include_bytes!("fixtures/format-1.db"))] {
        fs::create_dir(host.0.path().join(folder)).unwrap();
        fs::write(host.0.path().join(folder).join("minesweeper.db"), bytes).unwrap();
    }
    let restore = format!("restore '{FIXTURE}' --force");
    for (folder, arguments) in [
        ("trial", "backup trial/a.db"),
        ("trial", &restore),
        ("damaged", &restore),
        ("old", "--listen 127.0.0.1:0"),
    ] {
        let file = host.0.path().join(folder).join("minesweeper.db");
        let before = fs::read(&file).unwrap();
        for blocks in [100, 250, 400] {
            let (status, said, errors) =
                host.run_cut_short(blocks, &format!("{arguments} --data-dir {folder}"));
            assert!(status == 1 && said.is_empty(), "{arguments}, {blocks}: {said}");
            assert!(
                !errors.contains("is damaged") && !errors.contains("not a whole"),
                "{arguments}, {blocks}: {errors}"
            );
            assert_eq!(host.listing(folder), ["minesweeper.db"], "{arguments}, {blocks}");
            assert!(fs::read(&file).unwrap() == before, "{arguments}, {blocks}");
        }
    }
}
