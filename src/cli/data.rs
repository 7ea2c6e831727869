//! The commands that copy all of a site: `backup`, `restore` and `move-to-postgres`. Flags in, and lines out
//! that name the site and say what was done.

use std::{io::Write, path::PathBuf};

use anyhow::anyhow;
use minesweeper_service::{
    backups::{
        backup,
        restore::{self, Report},
        restored_config::RestoredConfig,
    },
    store::{Location, moving::Move, opening},
};

use super::{
    ConfigFile,
    site::{Data, Place},
    start_command_log,
    stopping::unless_stopped,
    usage,
};

/// The work is done by now, so a closed output is no failure.
fn tell(words: std::fmt::Arguments<'_>) {
    let _ = writeln!(std::io::stdout(), "{words}");
}

fn players(count: i64) -> String {
    if count == 1 { "1 player".to_owned() } else { format!("{count} players") }
}

#[derive(clap::Args)]
pub struct Backup {
    /// The file to write, which must not exist
    file: PathBuf,
    #[command(flatten)]
    data: Data,
    #[command(flatten)]
    config: ConfigFile,
}

impl Backup {
    #[tokio::main]
    pub async fn run(self) -> anyhow::Result<()> {
        start_command_log();
        let place = self.data.place_to_administer()?;
        let config = place.config(&self.config).map(|(_, text)| text).unwrap_or_default();
        let (store, contents) = unless_stopped(async {
            let store = opening::open_to_back_up(place.location.clone()).await?;
            let written = backup::back_up(&store, &self.file, place.owner_of(&self.file), &config).await;
            Ok((store, written))
        })
        .await?;
        store.close().await;
        let contents = contents.map_err(|error| anyhow!("{} was not backed up: {error}", place.location))?;
        tell(format_args!("Backed up to {}.", self.file.display()));
        tell(format_args!("It is a checked copy of {}, with {}.", place.location, players(contents.players)));
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct Restore {
    /// A file that `backup` or the server wrote
    file: PathBuf,
    /// Replace a site that has players or is damaged, after keeping it in the data folder
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    data: Data,
    #[command(flatten)]
    config: ConfigFile,
}

/// `in_use` is the config.json that a server would have read before the restore, and its text.
fn tell_of_config(report: &Report, in_use: Option<(PathBuf, String)>) {
    let restored = report.config.as_deref().unwrap_or_default();
    let words = match (&report.config_file, in_use) {
        (RestoredConfig::NotNeeded, Some(_)) => return,
        (RestoredConfig::NotNeeded, None) => {
            "The backup has no config.json. Without one, anyone can sign up.".to_owned()
        }
        (RestoredConfig::InPlace(saved) | RestoredConfig::Aside(saved), Some((file, text)))
            if text != restored =>
        {
            format!(
                "{} stays in use, but the backup's config.json differs. That is saved as {}.",
                file.display(),
                saved.display()
            )
        }
        (RestoredConfig::InPlace(saved), _) => {
            format!("The site's config.json is now {}, where the server finds it.", saved.display())
        }
        (RestoredConfig::Aside(saved), _) => {
            format!(
                "The site's config.json is saved as {}. Give that to its server with --config.",
                saved.display()
            )
        }
    };
    tell(format_args!("{words}"));
}

impl Restore {
    #[tokio::main]
    pub async fn run(self) -> anyhow::Result<()> {
        start_command_log();
        let place = self.data.place_to_administer()?;
        let config = place.config(&self.config);
        let site = place.into_site(config.as_ref().map(|(_, text)| text.clone()).unwrap_or_default());
        let restore = unless_stopped(restore::Restore::prepare(&site, &self.file, self.force)).await?;
        let report = restore.commit().await?;
        if let Some(kept) = &report.damaged {
            tell(format_args!("The damaged database is kept as {}.", kept.display()));
        }
        if let Some(kept) = &report.safety_copy {
            tell(format_args!("The site as it was is kept in {}.", kept.display()));
        }
        tell(format_args!("Restored {} to {}.", self.file.display(), site.location));
        tell(format_args!("It has {}. Administrators must sign in again.", players(report.players)));
        if let Some(database) = &report.had_moved_to {
            tell(format_args!(
                "This site had moved to {database}, which was not restored. Serve this one without that URL."
            ));
        }
        tell_of_config(&report, config);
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
        start_command_log();
        let place @ Place { location: Location::Postgres(_), .. } = self.data.place_to_administer()? else {
            return Err(usage(anyhow!("give the new database as --database-url postgres://...")));
        };
        let site = place.into_site(String::new());
        let file = site.default_database();
        unless_stopped(Move::prepare(&file, &site.location)).await?.commit().await?;
        tell(format_args!("Copied {} to {}.", Location::Sqlite(file), site.location));
        tell(format_args!(
            "Give the server and every command its URL from now on. They will refuse the old file."
        ));
        Ok(())
    }
}
