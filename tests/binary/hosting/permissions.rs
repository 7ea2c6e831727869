//! The server and its commands among users: files that cannot be written, and the Debian package's service.

use std::{
    fs,
    os::unix::fs::{MetadataExt, chown},
    path::{Path, PathBuf},
    process::Command,
};

use tempfile::TempDir;

use crate::support::{
    CommandOutput, Server, assert_contains, binary, captures, command_under, in_namespace, paths_under,
    run_command, set_mode, skip,
};

const NOBODY: u32 = 65534;

fn as_nobody() -> Vec<String> {
    vec![
        "setpriv".to_owned(),
        format!("--reuid={NOBODY}"),
        format!("--regid={NOBODY}"),
        "--clear-groups".to_owned(),
    ]
}

/// A folder that every user can enter, with the binary in it as `minesweeper`.
struct SharedFolder(TempDir);

impl SharedFolder {
    fn create() -> Option<Self> {
        if !rustix::process::geteuid().is_root() {
            skip("only root can act as other users");
            return None;
        }
        let shared = Self(tempfile::tempdir().unwrap());
        set_mode(shared.0.path(), 0o755);
        copy(&binary(), &shared.join("minesweeper"));
        Some(shared)
    }

    fn join(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn run(&self, wrapper: &[String], arguments: &[&str]) -> CommandOutput {
        run_command(command_under(wrapper, &self.join("minesweeper"), self.0.path()).args(arguments))
    }

    /// Tries to serve from this data folder, which must fail.
    fn serve(&self, wrapper: &[String], data: &str) -> CommandOutput {
        self.run(wrapper, &["--listen", "127.0.0.1:0", "--data-dir", data])
    }
}

/// If this process wrote a program itself, another test's fork could keep it open, and it would not run.
fn copy(from: &Path, to: &Path) {
    assert!(Command::new("cp").arg("-r").arg(from).arg(to).status().unwrap().success());
}

/// A server that was killed, and so left its journal, after Ada signed up.
fn killed_server() -> Server {
    let mut server = Server::start();
    server.wait_for_log("backed up");
    server.client().sign_up("Ada");
    server.kill();
    server
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Sound,
    ReadOnly,
    Foreign,
}

impl State {
    fn give_to(self, path: &Path) {
        let owner = if self == Self::Foreign { 1234 } else { NOBODY };
        chown(path, Some(owner), Some(owner)).unwrap();
        let mode = if path.is_dir() { 0o755 } else { 0o644 };
        set_mode(path, if self == Self::ReadOnly { mode & 0o555 } else { mode });
    }
}

#[test]
fn whatever_cannot_be_written_is_named_at_start_and_the_cure_that_it_gives_works() {
    let Some(shared) = SharedFolder::create() else { return };
    let killed = killed_server();
    let folder = shared.join("data");
    let data = folder.to_str().unwrap();
    let paths = ["", "/minesweeper.db", "/minesweeper.db-wal", "/minesweeper.db-shm"]
        .map(|name| format!("{data}{name}"));

    // Each digit in base 3 is the state of one path. In combination 0 all are sound.
    for combination in 1..81_usize {
        let states = [27, 9, 3, 1]
            .map(|unit: usize| [State::Sound, State::ReadOnly, State::Foreign][combination / unit % 3]);
        copy(&killed.folder().join("minesweeper-data"), &folder);
        let mut faulty = Vec::new();
        for (path, state) in paths.iter().zip(states) {
            state.give_to(Path::new(path));
            if state != State::Sound {
                faulty.push(path.as_str());
            }
        }
        let refused = shared.serve(&as_nobody(), data);
        refused.assert_status(1);
        assert_eq!(captures(&refused.stderr, r"(\S+) cannot be written to"), faulty, "{}", refused.stderr);
        for cure in captures(&refused.stderr, "`(.+?)`") {
            assert!(
                Command::new("sh").arg("-c").arg(cure.replace("sudo ", "")).status().unwrap().success(),
                "{cure}"
            );
        }
        let deleted = shared.run(&as_nobody(), &["user", "delete", "Ada", "--data-dir", data]);
        assert_eq!(deleted.stdout, "Deleted Ada.\n", "{}", deleted.stderr);
        fs::remove_dir_all(&folder).unwrap();
    }
}

#[test]
fn a_closed_folder_a_missing_one_and_a_read_only_file_system_each_get_their_own_cure() {
    let Some(shared) = SharedFolder::create() else { return };
    fs::create_dir(shared.join("closed")).unwrap();
    set_mode(&shared.join("closed"), 0o700);
    let change_owner = format!("chown {NOBODY}:{NOBODY} '{}'", shared.join("closed").display());
    assert_contains(&shared.serve(&as_nobody(), "closed").stderr, &change_owner);
    let install =
        |name: &str| format!("install -d -o {NOBODY} -g {NOBODY} '{}'", shared.join(name).display());
    assert_contains(&shared.serve(&as_nobody(), "new/data").stderr, &install("new/data"));
    assert_contains(&shared.serve(&as_nobody(), ".").stderr, &install("minesweeper"));
    let Some(read_only) = in_namespace("--mount", "mount -t tmpfs -o ro none closed") else { return };
    assert_contains(&shared.serve(&read_only, "closed").stderr, "read-only file system");
}

#[test]
fn a_killed_servers_site_is_backed_up_from_a_read_only_file_system() {
    let Some(read_only) = in_namespace("--mount", "mount --bind -o ro minesweeper-data minesweeper-data")
    else {
        return;
    };
    let server = killed_server();
    run_command(command_under(&read_only, &binary(), server.folder()).args(["backup", "site.db"]))
        .assert_status(0);
    server.run(&["restore", "site.db", "--data-dir", "copy"]);
    assert_contains(&server.run(&["user", "list", "--data-dir", "copy"]).stdout, "Ada");
}

#[test]
fn administration_commands_find_the_service_without_flags_and_leave_it_every_file() {
    let Some(shared) = SharedFolder::create() else { return };
    let Some(packaged) =
        in_namespace("--mount", "mount --bind default /etc/default; mount --bind lib /var/lib")
    else {
        return;
    };
    let home = shared.join("lib/minesweeper");
    fs::create_dir_all(&home).unwrap();
    chown(&home, Some(NOBODY), Some(NOBODY)).unwrap();
    let mut service = Server::builder()
        .binary(&shared.join("minesweeper"))
        .wrapper(&as_nobody())
        .args(&["--data-dir", home.join("site").to_str().unwrap()])
        .start();
    let settings = shared.join("default/minesweeper");
    fs::create_dir(shared.join("default")).unwrap();
    let lines = format!("# Settings\nMINESWEEPER_LISTEN={}\nMINESWEEPER_DATA_DIR=\"site\"", service.address);
    fs::write(&settings, lines).unwrap();
    set_mode(&settings, 0o640);
    let sudo = |arguments: &[&str]| shared.run(&packaged, arguments);

    service.client().sign_up("Ada");
    assert_contains(&sudo(&["user", "list"]).stdout, "Ada");
    let without_sudo = [packaged.clone(), as_nobody()].concat();
    assert_contains(&shared.run(&without_sudo, &["user", "list"]).stderr, "use sudo");
    sudo(&["healthcheck"]).assert_status(0);
    sudo(&["backup", "own.db"]).assert_status(0);
    sudo(&["backup", "/var/lib/minesweeper/site/backups/kept.db"]).assert_status(0);
    assert_contains(&sudo(&["restore", "own.db", "--force"]).stderr, "systemctl stop minesweeper");

    service.stop();
    sudo(&["restore", "own.db", "--force"]).assert_status(0);
    fs::write(home.join("site/minesweeper.db"), "damaged").unwrap();
    sudo(&["restore", "own.db", "--force"]).assert_status(0);
    let paths = paths_under(&home);
    assert!(paths.len() > 4, "{paths:?}");
    for path in paths {
        assert_eq!(path.metadata().unwrap().uid(), NOBODY, "{}", path.display());
    }
    assert_eq!(shared.join("own.db").metadata().unwrap().uid(), 0);
    service.start_again();
    service.client().win_beginner();
    fs::create_dir(shared.join("minesweeper-data")).unwrap();
    assert_contains(&sudo(&["user", "list"]).stderr, "not the service's database");
}
