//! The SQLite file that a restore is to replace: its path in; whether it is absent, damaged or sound out.

use std::{fs, path::Path};

use sqlx::AnyConnection;

use super::check::{self, Damaged};
use crate::store::{
    files::{SIDECARS, sidecar},
    schema::MIGRATIONS,
    sqlite,
};

pub enum OldFile {
    Absent,
    Damaged(String),
    Sound { connection: AnyConnection, players: i64 },
}

/// The caller has checked that the file can be written to. It is refused while anyone else has the file open.
pub async fn examine(file: &Path) -> anyhow::Result<OldFile> {
    if !file.exists() {
        return Ok(OldFile::Absent);
    }
    let sound = async {
        let mut connection = sqlite::open_alone(file).await?;
        let is_blank =
            sqlx::query("SELECT 1 FROM sqlite_schema").fetch_optional(&mut connection).await?.is_none();
        let checked = if is_blank {
            Ok(0)
        } else {
            check::database(&mut connection, MIGRATIONS).await.map(|it| it.players)
        };
        match checked {
            Ok(players) => Ok(OldFile::Sound { connection, players }),
            // Closing moves the journal into the file, which must be over before that is set aside.
            Err(error) => sqlite::close_after(connection, Err(error)).await,
        }
    };
    sound.await.or_else(|error| check::diagnose(error).downcast().map(|Damaged(how)| OldFile::Damaged(how)))
}

/// Keeps a damaged file and its journal under a second name. The original name stays too, so that a server
/// starting at any moment cannot create an empty site.
pub fn set_aside(file: &Path, kept: &Path) -> std::io::Result<()> {
    for suffix in [""].into_iter().chain(SIDECARS).filter(|suffix| sidecar(file, suffix).exists()) {
        let (from, to) = (sidecar(file, suffix), sidecar(kept, suffix));
        fs::hard_link(&from, &to).or_else(|_| fs::copy(&from, &to).map(drop))?;
    }
    Ok(())
}
