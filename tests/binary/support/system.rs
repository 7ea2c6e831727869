//! Runs the binary on a simulated bad machine: a wall clock that can be stepped, a small disk, another
//! machine's monotonic clock. Each touches only the process that the test starts.

use std::{
    env, fs,
    io::{self, BufRead, BufReader, Write},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::atomic::{AtomicU32, Ordering},
    thread,
};

use tempfile::TempDir;

use super::{command_under, file_names};

/// Says why the test is about to return early.
pub fn skip(reason: &str) {
    // The harness would hide what `eprintln!` prints in a test that passes.
    let line = format!("skipping {}: {reason}\n", thread::current().name().unwrap_or("a test"));
    io::stderr().write_all(line.as_bytes()).unwrap();
}

/// For what `scripts/test` installs, and so must be there in CI.
pub fn skip_unless_ci(reason: &str) {
    assert!(env::var("CI").unwrap_or_default().is_empty(), "{reason}");
    skip(reason);
}

fn owned(words: &[&str]) -> Vec<String> {
    words.iter().copied().map(str::to_owned).collect()
}

/// A private namespace takes root on Linux.
fn can_unshare(kind: &str) -> bool {
    let tried = Command::new("unshare").args([kind, "--fork", "true"]).output();
    let is_allowed = tried.is_ok_and(|output| output.status.success());
    if !is_allowed {
        skip(&format!("unshare {kind} is not allowed here"));
    }
    is_allowed
}

/// A wrapper that runs a shell script in a private namespace, `--mount` or `--net`, and then the command.
pub fn in_namespace(kind: &str, script: &str) -> Option<Vec<String>> {
    let script = format!("{script}\nexec \"$@\"");
    can_unshare(kind).then(|| owned(&["unshare", kind, "sh", "-ec", script.as_str(), "sh"]))
}

/// A wrapper under which a server takes itself to be on another machine, a new one for each call.
pub fn another_machine() -> Option<Vec<String>> {
    static UPTIME: AtomicU32 = AtomicU32::new(100_000);
    let uptime = UPTIME.fetch_add(100_000, Ordering::Relaxed).to_string();
    can_unshare("--time")
        .then(|| owned(&["unshare", "--time", "--boottime", uptime.as_str(), "--fork", "--kill-child"]))
}

/// A wall clock for servers, by way of libfaketime.
pub struct WallClock {
    library: String,
    folder: TempDir,
}

impl WallClock {
    pub fn create() -> Option<Self> {
        let library = file_names(Path::new("/usr/lib"))
            .iter()
            .map(|folder| format!("/usr/lib/{folder}/faketime/libfaketimeMT.so.1"))
            .find(|path| Path::new(path).exists());
        let Some(library) = library else {
            skip_unless_ci("libfaketime is not installed");
            return None;
        };
        let clock = Self { library, folder: tempfile::tempdir().unwrap() };
        clock.set_ahead(0);
        Some(clock)
    }

    /// Sets it this many seconds ahead of the true time.
    pub fn set_ahead(&self, seconds: i64) {
        // A server must never read half of the file.
        let next = self.folder.path().join("next");
        fs::write(&next, format!("{seconds:+}\n")).unwrap();
        fs::rename(next, self.file()).unwrap();
    }

    pub fn variables(&self) -> Vec<(String, String)> {
        vec![
            ("LD_PRELOAD".to_owned(), self.library.clone()),
            ("FAKETIME_TIMESTAMP_FILE".to_owned(), self.file().display().to_string()),
            ("FAKETIME_NO_CACHE".to_owned(), "1".to_owned()),
            ("FAKETIME_DONT_FAKE_MONOTONIC".to_owned(), "1".to_owned()),
        ]
    }

    fn file(&self) -> PathBuf {
        self.folder.path().join("offset")
    }
}

/// A disk of 16 MB that lasts from one command to the next.
pub struct SmallDisk {
    /// Commands under this have the disk.
    pub wrapper: Vec<String>,
    /// Where the test itself sees the disk.
    pub seen_at: PathBuf,
    mount_point: TempDir,
    /// A `cat` that keeps the namespace alive.
    holder: Child,
}

impl SmallDisk {
    pub fn create() -> Option<Self> {
        let mount_point = tempfile::tempdir().unwrap();
        let folder = mount_point.path().display().to_string();
        let mount =
            in_namespace("--mount", &format!("mount -t tmpfs -o size=16m none '{folder}'; echo mounted"))?;
        let holder =
            command_under(&mount, Path::new("cat"), Path::new("/")).stdin(Stdio::piped()).spawn().unwrap();
        let pid = holder.id().to_string();
        let mut disk = Self {
            wrapper: owned(&["nsenter", "--target", pid.as_str(), "--mount", "--wd=."]),
            seen_at: PathBuf::from(format!("/proc/{pid}/root{folder}")),
            mount_point,
            holder,
        };
        let mut said = String::new();
        BufReader::new(disk.holder.stdout.as_mut().unwrap()).read_line(&mut said).unwrap();
        assert_eq!(said, "mounted\n");
        Some(disk)
    }

    /// A path on the disk, for a command under the wrapper.
    pub fn path(&self, name: &str) -> String {
        self.mount_point.path().join(name).display().to_string()
    }

    /// Fills it until only this many bytes are free.
    pub fn leave(&self, bytes: u64) {
        let ballast = self.seen_at.join("ballast");
        fs::write(&ballast, "").unwrap();
        let room = rustix::fs::statvfs(self.seen_at.as_path()).unwrap();
        let size = room.f_bavail * room.f_bsize - bytes;
        fs::write(&ballast, vec![0_u8; size as usize]).unwrap();
    }
}

impl Drop for SmallDisk {
    fn drop(&mut self) {
        let _ = self.holder.kill();
        let _ = self.holder.wait();
    }
}
