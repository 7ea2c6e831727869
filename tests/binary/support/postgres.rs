//! An empty PostgreSQL database, made with `psql` from the superuser's URL in `MINESWEEPER_TEST_POSTGRES`.

use std::{
    env,
    process::{Command, Output},
};

use url::Url;

use super::system::skip_unless_ci;

/// Make it before its servers, so that it is dropped after them.
pub struct Database {
    pub url: String,
    name: String,
    superuser_url: String,
}

impl Database {
    pub fn create() -> Option<Self> {
        let superuser_url = env::var("MINESWEEPER_TEST_POSTGRES").unwrap_or_default();
        if superuser_url.is_empty() {
            skip_unless_ci("MINESWEEPER_TEST_POSTGRES is not set");
            return None;
        }
        let name = format!("minesweeper_{:016x}", rand::random::<u64>());
        execute(&superuser_url, &format!("CREATE DATABASE {name}"));
        let mut url = Url::parse(&superuser_url).unwrap();
        url.set_path(&format!("/{name}"));
        Some(Self { url: url.to_string(), name, superuser_url })
    }

    /// The arguments that put a server or a command on it.
    pub fn args(&self) -> [&str; 2] {
        ["--database-url", self.url.as_str()]
    }

    pub fn execute(&self, sql: &str) {
        execute(&self.url, sql);
    }

    /// `ALTER DATABASE`, which holds for new connections.
    pub fn alter(&self, change: &str) {
        execute(&self.superuser_url, &format!("ALTER DATABASE {} {change}", self.name));
    }

    pub fn end_connections(&self) {
        let name = &self.name;
        let sql =
            format!("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'");
        execute(&self.superuser_url, &sql);
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        psql(&self.superuser_url, &format!("DROP DATABASE {} WITH (FORCE)", self.name));
    }
}

fn psql(url: &str, sql: &str) -> Output {
    Command::new("psql").args(["--no-psqlrc", "--command", sql, url]).output().expect("psql is installed")
}

fn execute(url: &str, sql: &str) {
    let output = psql(url, sql);
    assert!(output.status.success(), "{sql}: {}", String::from_utf8_lossy(&output.stderr));
}
