//! Where a site's database is (a file or a server, from the data folder and a URL), and who else may have it open.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use anyhow::{anyhow, bail};

use super::postgres_url;

/// Who else may have the database open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// Servers and commands that work side by side.
    Shared,
    /// Likewise, but a site that can only be read will do.
    Reading,
    /// Nobody: it is refused while the site is in use, and keeps all others out until it is closed.
    Exclusive,
}

/// Why an [`Access`] was refused.
#[derive(Debug, thiserror::Error)]
pub enum Busy {
    #[error(
        "it is in use; stop the server and any replicas first, with Ctrl-C, \
         `sudo systemctl stop minesweeper` or `docker stop`"
    )]
    InUse,
    #[error(
        "it is locked, perhaps by `restore`, `move-to-postgres` or an upgrade; try again when that has ended"
    )]
    Locked,
}

impl Access {
    pub fn refusal(self) -> Busy {
        match self {
            Self::Shared | Self::Reading => Busy::Locked,
            Self::Exclusive => Busy::InUse,
        }
    }
}

pub const CONFIG_FILE_NAME: &str = "config.json";
const DATABASE_NAME: &str = "minesweeper.db";

/// Where a site's data is: its folder on this machine, and its database.
#[derive(Clone)]
pub struct StoredSite {
    /// Backups and other copies go here, even if the database is elsewhere.
    pub folder: PathBuf,
    pub location: Location,
    /// The text of its config.json, for a backup of a database that has no record of one.
    pub config: String,
}

impl StoredSite {
    /// Where its database is, or would be, in its folder.
    pub fn default_database(&self) -> PathBuf {
        self.folder.join(DATABASE_NAME)
    }

    /// Tells this site's database from any other that shares the folder. The folder's default database has no
    /// name, so that the folder can be moved.
    pub fn served_from(&self) -> String {
        let own = Location::Sqlite(self.default_database()).to_string();
        Some(self.location.to_string()).filter(|location| *location != own).unwrap_or_default()
    }
}

#[derive(Clone)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(String),
}

impl Location {
    pub fn new(data_dir: &Path, url: Option<&str>) -> anyhow::Result<Self> {
        Ok(match url.map(|url| (url, url.split_once(':'))) {
            None => Self::Sqlite(data_dir.join(DATABASE_NAME)),
            Some((url, Some(("postgres" | "postgresql", _)))) => Self::Postgres(url.to_owned()),
            Some((_, Some(("sqlite", path)))) => {
                let path = path.strip_prefix("//").unwrap_or(path);
                Self::Sqlite(path.split('?').next().unwrap_or_default().into())
            }
            Some(_) => bail!("a database URL begins with postgres:// or sqlite://"),
        })
    }

    /// sqlx repeats an error's cause in its own text, so only the outermost is kept.
    pub fn unusable(&self, error: anyhow::Error) -> anyhow::Error {
        if error.is::<Busy>() {
            error.context(format!("cannot use {self}"))
        } else {
            anyhow!("cannot use {self}: {error}")
        }
    }
}

/// Enough to tell it from any other site, in any working folder. A URL may hold a password, so it is never shown.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => std::path::absolute(path).as_ref().unwrap_or(path).display().fmt(f),
            Self::Postgres(url) => match postgres_url::name(url) {
                Some(name) => write!(f, "the PostgreSQL database {name}"),
                None => f.write_str("the PostgreSQL database"),
            },
        }
    }
}
