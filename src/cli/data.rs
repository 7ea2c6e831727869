//! The commands that copy all of a site: `backup`, `restore` and `move-to-postgres`.

use std::{io::Write, path::PathBuf};

use anyhow::{anyhow, ensure};

use super::{
    site::{Data, Site},
    usage,
};
use crate::server::store::{Access, Busy, Id, Location, Store, files::Owner, sqlite};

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
        let site = self.data.site_to_administer()?;
        let store = Store::open_to_back_up(site.location.clone()).await?;
        let written = store.back_up(&self.file, site.owner_of(&self.file)).await;
        store.close().await;
        written?;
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
        let (Site { folder, location }, scratch) = (self.data.site_to_administer()?, tempfile::tempdir()?);
        let backup = Store::open_backup(&self.file, scratch.path()).await?;
        if let Location::Sqlite(file) = &location
            && sqlite::is_damaged(file).await
        {
            ensure!(self.force, "{location} is damaged; add --force to set it aside");
            tell(format_args!("The damaged database is kept as {}.", sqlite::set_aside(file)?.display()));
        }
        let store = Store::open_to_replace(location.clone()).await.map_err(|error| {
            let is_in_use = matches!(error.downcast_ref(), Some(Busy::InUse));
            if is_in_use && !self.force {
                anyhow!("{error:#}; if it has players, add --force as well")
            } else {
                error
            }
        })?;
        let is_empty = store.is_empty().await?;
        ensure!(is_empty || self.force, "{location} has players already; add --force to replace it");
        store.upgrade().await?;
        if !is_empty {
            let kept = folder.join(format!("before-restore-{}.db", Id::random()));
            store.back_up(&kept, Owner::Folders).await?;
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
        let Site { folder, location: target @ Location::Postgres(_) } = self.data.site_to_administer()?
        else {
            return Err(usage(anyhow!("give the new database as --database-url postgres://...")));
        };
        let file = Location::new(&folder, None)?;
        let source = Store::open_existing(file.clone(), Access::Sole).await?;
        let target = Store::open_to_replace(target).await?;
        ensure!(target.is_empty().await?, "the PostgreSQL database has players already");
        target.upgrade().await?;
        target.load(&source).await?;
        source.close().await;
        target.close().await;
        tell(format_args!(
            "Copied {file}, which is unchanged, to PostgreSQL. Serve it with the same --database-url."
        ));
        Ok(())
    }
}
