//! Runs the binary as a terminal command: arguments and input in, a status and text out.

use std::{
    env, fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::mpsc::{self, RecvTimeoutError},
    thread,
};

use rustix::process::{Pid, Signal, kill_process};

use super::threads::TIMEOUT;

pub fn binary() -> PathBuf {
    match env::var_os("MINESWEEPER_BIN") {
        Some(path) => std::path::absolute(path).unwrap(),
        None => PathBuf::from(env!("CARGO_BIN_EXE_minesweeper")),
    }
}

/// `MINESWEEPER_BIN` names a release build. Only such a build has the sizes that players get.
pub fn is_release() -> bool {
    env::var_os("MINESWEEPER_BIN").is_some()
}

/// The binary under test, to be run in this folder.
pub fn command(folder: &Path) -> Command {
    // This marks a site of the test's own, so that no command turns to this machine's service.
    fs::create_dir_all(folder.join("minesweeper-data")).unwrap();
    command_under(&[], &binary(), folder)
}

/// A wrapper is a command that runs whatever is added to it. None of the developer's own `MINESWEEPER_*`
/// settings get through.
pub fn command_under(wrapper: &[String], binary: &Path, folder: &Path) -> Command {
    let mut command = match wrapper.split_first() {
        Some((program, arguments)) => {
            let mut command = Command::new(program);
            command.args(arguments).arg(binary);
            command
        }
        None => Command::new(binary),
    };
    command.current_dir(folder).env_clear().env("PATH", env::var_os("PATH").unwrap_or_default());
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

#[derive(Debug)]
pub struct CommandOutput {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl CommandOutput {
    /// It succeeded, and warned of nothing.
    #[track_caller]
    pub fn assert_clean(&self) {
        assert!(self.status == 0 && self.stderr.is_empty(), "{self:?}");
    }

    #[track_caller]
    pub fn assert_status(&self, status: i32) {
        assert_eq!(self.status, status, "{self:?}");
    }

    /// It failed with status 1, and these words are in its reason.
    #[track_caller]
    pub fn assert_refused(&self, words: &str) {
        assert!(self.status == 1 && self.stderr.contains(words), "not refused with {words:?}: {self:?}");
    }
}

pub fn run(folder: &Path, arguments: &[&str]) -> CommandOutput {
    run_command(command(folder).args(arguments))
}

pub fn run_command(command: &mut Command) -> CommandOutput {
    run_command_with_input(command, "")
}

/// Runs it to its end. One that does not end, such as a server that should have refused to start, is killed.
pub fn run_command_with_input(command: &mut Command, input: &str) -> CommandOutput {
    let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let input = input.to_owned();
    thread::spawn(move || stdin.write_all(input.as_bytes()));

    let pid = Pid::from_child(&child);
    let (running, ended) = mpsc::channel::<()>();
    thread::spawn(move || {
        if ended.recv_timeout(TIMEOUT) == Err(RecvTimeoutError::Timeout) {
            let _ = kill_process(pid, Signal::KILL);
        }
    });
    let output = child.wait_with_output().unwrap();
    drop(running);

    let Some(status) = output.status.code() else { panic!("{command:?} was killed: {output:?}") };
    CommandOutput {
        status,
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}
