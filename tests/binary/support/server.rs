//! Runs the binary as a server, alone in an empty folder, on a free loopback port. Dropping it kills it.

use std::{
    fs::{self, File},
    net::TcpListener,
    path::{Path, PathBuf},
    process::Child,
};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;
use tempfile::{NamedTempFile, TempDir};

use super::{Client, CommandOutput, WallClock, binary, captures, command_under, run, set_mode, wait_until};

/// How a server is started. Its rate limits are off unless it asks for them.
#[derive(Default)]
pub struct ServerBuilder {
    args: Vec<String>,
    env: Vec<(String, String)>,
    config: Option<Value>,
    wrapper: Vec<String>,
    binary: Option<PathBuf>,
    has_rate_limits: bool,
}

impl ServerBuilder {
    pub fn args(mut self, args: &[&str]) -> Self {
        self.args.extend(args.iter().copied().map(str::to_owned));
        self
    }

    pub fn env(mut self, name: &str, value: &str) -> Self {
        self.env.push((name.to_owned(), value.to_owned()));
        self
    }

    pub fn clock(mut self, clock: &WallClock) -> Self {
        self.env.extend(clock.variables());
        self
    }

    /// It is written to config.json in the server's folder.
    pub fn config(mut self, config: Value) -> Self {
        self.config = Some(config);
        self
    }

    /// The wrapper must become the server, or take the server with it when it is killed.
    pub fn wrapper(mut self, wrapper: &[String]) -> Self {
        self.wrapper = wrapper.to_vec();
        self
    }

    pub fn binary(mut self, binary: &Path) -> Self {
        self.binary = Some(binary.to_owned());
        self
    }

    pub fn rate_limits(mut self) -> Self {
        self.has_rate_limits = true;
        self
    }

    pub fn start(self) -> Server {
        let folder = tempfile::tempdir().unwrap();
        // A wrapper may run the server as another user.
        set_mode(folder.path(), 0o755);
        if let Some(config) = &self.config {
            fs::write(folder.path().join("config.json"), config.to_string()).unwrap();
        }
        let mut server = Server {
            address: "127.0.0.1:0".to_owned(),
            options: self,
            folder,
            log: NamedTempFile::new().unwrap(),
            process: None,
        };
        server.start_again();
        server
    }
}

pub struct Server {
    /// Its host and port.
    pub address: String,
    options: ServerBuilder,
    folder: TempDir,
    log: NamedTempFile,
    process: Option<Child>,
}

impl Server {
    pub fn start() -> Self {
        Self::builder().start()
    }

    pub fn builder() -> ServerBuilder {
        ServerBuilder::default()
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn pid(&self) -> u32 {
        self.process.as_ref().unwrap().id()
    }

    /// A new visitor, with no cookie.
    pub fn client(&self) -> Client {
        Client::new(&self.address)
    }

    /// Runs a command in the server's folder, and so on its site.
    pub fn run(&self, arguments: &[&str]) -> CommandOutput {
        run(self.folder(), arguments)
    }

    /// All that it has printed, on either stream, since it was first started.
    pub fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.log.path()).unwrap()).into_owned()
    }

    #[track_caller]
    pub fn wait_for_log(&self, words: &str) {
        wait_until(&format!("the log has {words:?}"), || self.log().contains(words));
    }

    /// Replaces the arguments, from the next start on.
    pub fn set_args(&mut self, args: &[&str]) {
        self.options.args = args.iter().copied().map(str::to_owned).collect();
    }

    /// Starts a server that has stopped, on the same port and folder as before.
    pub fn start_again(&mut self) {
        assert!(self.process.is_none(), "the server is running");
        let options = &self.options;
        let program = options.binary.clone().unwrap_or_else(binary);
        let mut command = command_under(&options.wrapper, &program, self.folder());
        command.args(["--listen", self.address.as_str()]);
        if !options.has_rate_limits {
            command.args(["--rate-limits", "off"]);
        }
        command.args(&options.args).envs(options.env.clone());
        let log = File::options().append(true).open(self.log.path()).unwrap();
        command.stdout(log.try_clone().unwrap()).stderr(log);

        let earlier = self.announced().len();
        self.process = Some(command.spawn().unwrap());
        wait_until("the server listens", || {
            assert!(!self.has_exited(), "the server exited:\n{}", self.log());
            self.announced().len() > earlier
        });
        self.address = self.announced().remove(earlier);
    }

    fn announced(&self) -> Vec<String> {
        captures(&self.log(), r"Minesweeper is at http://(\S+)\n")
    }

    fn has_exited(&mut self) -> bool {
        self.process.as_mut().unwrap().try_wait().unwrap().is_some()
    }

    /// Sends SIGTERM, and does not wait.
    pub fn ask_to_stop(&self) {
        kill_process(Pid::from_child(self.process.as_ref().unwrap()), Signal::TERM).unwrap();
    }

    pub fn wait_for_exit(&mut self) {
        wait_until("the server exits", || self.has_exited());
        self.process = None;
    }

    pub fn stop(&mut self) {
        self.ask_to_stop();
        self.wait_for_exit();
    }

    pub fn restart(&mut self) {
        self.stop();
        self.start_again();
    }

    /// Ends it with SIGKILL, as a crash would.
    pub fn kill(&mut self) {
        if let Some(mut process) = self.process.take() {
            let _ = process.kill();
            let _ = process.wait();
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

/// For an address that a test must know before the server starts.
pub fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}
