//! The flags that say where the data is, and the commands that copy all of it: `backup`,
//! `restore` and `move-to-postgres`.

use std::{io::Write, path::PathBuf};

use anyhow::ensure;

use super::usage;
use crate::server::store::{Id, Location, Store, transfer};

#[derive(clap::Args)]
pub struct Data {
    /// The folder of the SQLite database
    #[arg(long, env = "MINESWEEPER_DATA_DIR", value_name = "FOLDER", default_value = "minesweeper-data")]
    data_dir: PathBuf,
    /// postgres://user:password@host/database or sqlite://FILE, in place of the data folder
    #[arg(long, env = "MINESWEEPER_DATABASE_URL", value_name = "URL", hide_env_values = true)]
    database_url: Option<String>,
}

impl Data {
    pub fn location(&self) -> anyhow::Result<Location> {
        Location::new(&self.data_dir, self.database_url.as_deref()).map_err(usage)
    }
}

/// A closed output must not stop a copy halfway.
fn tell(words: std::fmt::Arguments<'_>) {
    let _ = writeln!(std::io::stdout(), "{words}");
}

#[derive(clap::Args)]
pub struct Backup {
    /// The file to write, which must not exist
    file: PathBuf,
    #[command(flatten)]
    data: Data,
}

impl Backup {
    #[tokio::main]
    pub async fn run(self) -> anyhow::Result<()> {
        let store = Store::open_existing(self.data.location()?).await?;
        store.back_up(&self.file).await?;
        store.close().await;
        tell(format_args!("Backed up to {}.", self.file.display()));
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct Restore {
    /// A file that `backup` wrote
    file: PathBuf,
    /// Replace a site that has players or is damaged, after keeping it in the data folder
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    data: Data,
}

impl Restore {
    #[tokio::main]
    pub async fn run(self) -> anyhow::Result<()> {
        let (location, scratch) = (self.data.location()?, tempfile::tempdir()?);
        let backup = Store::open_backup(&self.file, scratch.path()).await?;
        if let Location::Sqlite(file) = &location
            && transfer::is_damaged(file).await
        {
            ensure!(self.force, "{location} is damaged; stop the server, and add --force to set it aside");
            tell(format_args!("The damaged database is kept as {}.", transfer::set_aside(file)?.display()));
        }
        let store = Store::open(location.clone()).await?;
        if !store.is_empty().await? {
            ensure!(self.force, "{location} has players already; add --force to replace it");
            let kept = self.data.data_dir.join(format!("before-restore-{}.db", Id::random()));
            store.back_up(&kept).await?;
            tell(format_args!("The site as it was is kept in {}.", kept.display()));
        }
        store.load(&backup).await?;
        store.close().await;
        tell(format_args!("Restored {} to {location}.", self.file.display()));
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct MoveToPostgres {
    #[command(flatten)]
    data: Data,
}

impl MoveToPostgres {
    #[tokio::main]
    pub async fn run(self) -> anyhow::Result<()> {
        let target @ Location::Postgres(_) = self.data.location()? else {
            return Err(usage(anyhow::anyhow!("give the new database as --database-url postgres://...")));
        };
        let file = Location::new(&self.data.data_dir, None)?;
        let source = Store::open_existing(file.clone()).await?;
        let target = Store::open(target).await?;
        ensure!(target.is_empty().await?, "the PostgreSQL database has players already");
        target.load(&source).await?;
        tell(format_args!(
            "Copied {file}, which is unchanged, to PostgreSQL. Serve it with the same --database-url."
        ));
        Ok(())
    }
}
