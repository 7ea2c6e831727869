//! The administration commands, run as a host runs them: flags, variables and signals in, a status, text and
//! files out. Those that need a server or a small disk are in `hosting/`.

use std::{
    ffi::OsStr,
    fs::{self, File},
    io::{BufRead, BufReader},
    os::unix::{ffi::OsStrExt, fs::PermissionsExt},
    process::Command,
};

use tempfile::TempDir;

use super::run_with;
use crate::support::{
    CommandOutput, FORMAT_1, FORMAT_4, assert_contains, binary, command, command_under, file_names, run,
    run_command,
};

/// A working folder, with a site in each of `minesweeper-data` and `trial`.
struct Host(TempDir);

impl Host {
    fn new() -> Self {
        let host = Self(tempfile::tempdir().unwrap());
        for folder in ["minesweeper-data", "trial"] {
            run_command(host.command("restore").args([FORMAT_4, "--data-dir", folder])).assert_status(0);
        }
        host
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = command(self.0.path());
        command.args(arguments.split(' '));
        command
    }

    /// Runs it where no file can grow past so many blocks of 512 bytes, which no check for room foresees.
    fn run_cut_short(&self, blocks: u32, arguments: &str) -> CommandOutput {
        let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" {arguments}");
        let wrapper = ["/bin/sh".to_owned(), "-c".to_owned(), script];
        run_command(&mut command_under(&wrapper, &binary(), self.0.path()))
    }

    fn file_names(&self, folder: &str) -> Vec<String> {
        file_names(&self.0.path().join(folder))
    }
}

#[test]
fn a_flag_for_one_site_and_a_variable_for_another_are_refused() {
    let host = Host::new();
    let live = ("MINESWEEPER_DATABASE_URL", "sqlite://minesweeper-data/minesweeper.db");
    let restore = format!("restore {FORMAT_4} --force --data-dir trial");
    for arguments in [
        "user delete Adele --data-dir trial",
        "user --data-dir trial list",
        "backup a.db --data-dir trial",
        &restore,
    ] {
        let CommandOutput { status, stdout: said, stderr: errors } =
            run_command(host.command(arguments).envs([live]));
        assert!(
            status == 2 && said.is_empty() && errors.contains("--data-dir names trial, but"),
            "{arguments}: {errors}"
        );
    }
    assert_eq!(host.file_names("minesweeper-data"), ["minesweeper.db"]);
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
        let CommandOutput { status, stdout: said, stderr: errors } =
            run_command(host.command(&format!("user list{flags}")).envs(variables.iter().copied()));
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
        let (name, before) = (OsStr::from_bytes(name), host.file_names(".").len());
        let CommandOutput { status, stdout: said, stderr: errors } =
            run_command(host.command("backup").arg(name));
        assert!(
            status == 0 && said.ends_with("/minesweeper-data/minesweeper.db, with 3 players.\n"),
            "{said}{errors}"
        );
        let mode = host.0.path().join(name).metadata().unwrap().permissions().mode();
        assert_eq!((mode & 0o777, host.file_names(".").len()), (0o600, before + 1));
        let restore = format!("restore --data-dir trial/{index}");
        let CommandOutput { status, stdout: said, stderr: errors } =
            run_command(host.command(&restore).arg(name).env("TMPDIR", "/missing"));
        assert!(status == 0 && said.contains("It has 3 players."), "{said}{errors}");
    }
}

#[test]
fn a_password_that_cannot_be_printed_is_not_lost() {
    let (host, (reader, closed)) = (Host::new(), std::io::pipe().unwrap());
    drop(reader);
    let CommandOutput { status, stderr: errors, .. } =
        run_command(host.command("user reset-password Adele").stdout(closed));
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
    let mut restore = host.command("restore --force --data-dir trial").arg(FORMAT_4).spawn().unwrap();
    let mut errors = BufReader::new(restore.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert!(errors.next().unwrap().contains("waiting for"));
    let id = rustix::process::Pid::from_child(&restore);
    rustix::process::kill_process(id, rustix::process::Signal::INT).unwrap();
    assert_eq!(errors.next().unwrap(), "minesweeper: it was stopped, and nothing was changed");
    assert_eq!(
        (restore.wait().unwrap().code(), host.file_names("trial")),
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
    assert_eq!(run_command(&mut host.command("backup trial/a.db")).status, 0);
    assert_eq!((abandoned.exists(), in_use.exists()), (false, true));
}

#[test]
fn work_that_runs_out_of_room_midway_says_so_and_leaves_the_site_as_it_was() {
    let host = Host::new();
    for (folder, bytes) in [("damaged", vec![7_u8; 9000]), ("old", fs::read(FORMAT_1).unwrap())] {
        fs::create_dir(host.0.path().join(folder)).unwrap();
        fs::write(host.0.path().join(folder).join("minesweeper.db"), bytes).unwrap();
    }
    let restore = format!("restore '{FORMAT_4}' --force");
    for (folder, arguments) in [
        ("trial", "backup trial/a.db"),
        ("trial", &restore),
        ("damaged", &restore),
        ("old", "--listen 127.0.0.1:0"),
    ] {
        let file = host.0.path().join(folder).join("minesweeper.db");
        let before = fs::read(&file).unwrap();
        for blocks in [100, 250, 400] {
            let CommandOutput { status, stdout: said, stderr: errors } =
                host.run_cut_short(blocks, &format!("{arguments} --data-dir {folder}"));
            assert!(status == 1 && said.is_empty(), "{arguments}, {blocks}: {said}");
            assert!(
                !errors.contains("is damaged") && !errors.contains("not a whole"),
                "{arguments}, {blocks}: {errors}"
            );
            assert_eq!(host.file_names(folder), ["minesweeper.db"], "{arguments}, {blocks}");
            assert!(fs::read(&file).unwrap() == before, "{arguments}, {blocks}");
        }
    }
}

#[test]
fn a_restore_goes_through_when_nobody_reads_its_output() {
    let folder = tempfile::tempdir().unwrap();
    let (reader, closed) = std::io::pipe().unwrap();
    drop(reader);
    run_command(command(folder.path()).args(["restore", FORMAT_1]).stdout(closed)).assert_status(0);
    assert_contains(&run(folder.path(), &["user", "list"]).stdout, "Zoë");
}

#[test]
fn restore_sets_a_damaged_database_aside_only_when_forced() {
    let backup = fs::read(FORMAT_1).unwrap();
    let mut torn = backup.clone();
    torn[4096..].fill(7);
    for damaged in [&[7; 9000][..], &torn] {
        let files = [("backup.db", &backup[..]), ("minesweeper.db", damaged)];
        let CommandOutput { status, stderr: errors, .. } =
            run_with(&files, &["restore", "backup.db", "--data-dir", "."], "");
        assert!(status == 1 && errors.contains("is damaged"), "{errors}");
        let CommandOutput { status, stdout: said, stderr: errors } =
            run_with(&files, &["restore", "backup.db", "--data-dir", ".", "--force"], "");
        assert!(
            status == 0 && said.contains("minesweeper.damaged-") && said.contains("Restored"),
            "{errors}"
        );
    }
    let CommandOutput { status, stderr: errors, .. } =
        run_with(&[("minesweeper.db", &[7; 9000])], &["user", "list", "--data-dir", "."], "");
    assert!(status == 1 && errors.contains("not a database"), "{errors}");
}
