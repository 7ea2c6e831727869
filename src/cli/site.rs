//! The flags that say where a site's data is: flags, variables and the system service in, a [`Place`] out, or a
//! refusal if they point at two sites.

use std::{
    env,
    path::{Path, PathBuf},
};

use anyhow::anyhow;
use clap::{ArgMatches, parser::ValueSource};
use minesweeper_service::store::{CONFIG_FILE_NAME, Location, StoredSite, files::Owner, moved};

use super::{ConfigFile, printable, service::Service, usage};
use crate::config::Config;

const DEFAULT_FOLDER: &str = "minesweeper-data";
const FOLDER_VARIABLE: &str = "MINESWEEPER_DATA_DIR";
const URL_VARIABLE: &str = "MINESWEEPER_DATABASE_URL";

#[derive(clap::Args)]
pub struct Data {
    /// The folder of the SQLite database and the backups [default: minesweeper-data]
    #[arg(long, env = FOLDER_VARIABLE, value_name = "FOLDER")]
    data_dir: Option<PathBuf>,
    /// postgres://user:password@host/database or sqlite://FILE, in place of the data folder's database
    #[arg(long, env = URL_VARIABLE, value_name = "URL", hide_env_values = true)]
    database_url: Option<String>,
}

/// Where a site is.
pub struct Place {
    pub folder: PathBuf,
    pub location: Location,
    /// The system service, if this site belongs to it.
    service: Option<Service>,
}

fn is_same_path(a: &Path, b: &Path) -> bool {
    let real = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    real(a) == real(b)
}

impl Data {
    /// The site that these flags name, or else the one in the working folder.
    pub fn place(&self) -> anyhow::Result<Place> {
        let folder = self.data_dir.clone().unwrap_or(DEFAULT_FOLDER.into());
        let location = Location::new(&folder, self.database_url.as_deref()).map_err(usage)?;
        Ok(Place { folder, location, service: None })
    }

    /// As [`Data::place`], but the system service's if no folder is named and there is no site here.
    pub fn place_to_administer(&self) -> anyhow::Result<Place> {
        let has_folder = self.data_dir.is_some() || Path::new(DEFAULT_FOLDER).exists();
        let service = match Service::find() {
            Ok(Some(service)) => service,
            Err(error) if !has_folder && self.database_url.is_none() => return Err(error),
            _ => return self.place(),
        };
        let (own, folder, url) = (self.place()?, service.data_dir(), service.setting(URL_VARIABLE));
        if self.database_url.is_some() {
            return Ok(if has_folder { own } else { Place { folder, ..own } });
        } else if has_folder {
            // A backup of the wrong site would look like any other.
            if self.data_dir.is_none() || (own.folder == folder && url.is_some()) {
                eprintln!("minesweeper: using {}, which is not the service's database", own.location);
            }
            return Ok(own);
        }
        let location = match Location::new(&folder, url).map_err(usage)? {
            Location::Sqlite(file) => Location::Sqlite(Service::path(file)),
            postgres => postgres,
        };
        Ok(Place { folder, location, service: Some(service) })
    }
}

/// For a command that acts on one site, given its own matches. A flag wins over its own variable. But a URL wins
/// over any folder, so one in the environment would silently win over a `--data-dir` that was typed.
pub fn refuse_two_sites(matches: &ArgMatches) -> anyhow::Result<()> {
    let is_in_doubt = matches.value_source("data_dir") == Some(ValueSource::CommandLine)
        && matches.value_source("database_url") == Some(ValueSource::EnvVariable);
    let (true, Some(folder), Some(url)) =
        (is_in_doubt, matches.get_one::<PathBuf>("data_dir"), matches.get_one::<String>("database_url"))
    else {
        return Ok(());
    };
    let location = Location::new(folder, Some(url)).map_err(usage)?;
    let site = StoredSite { folder: folder.clone(), location, config: String::new() };
    let is_its_folder = env::var_os(FOLDER_VARIABLE).is_some_and(|own| is_same_path(own.as_ref(), folder));
    let is_its_database = match &site.location {
        Location::Sqlite(file) => is_same_path(file, &site.default_database()),
        postgres => moved::destination(&site.default_database()) == Some(postgres.to_string()),
    };
    if is_its_folder || is_its_database {
        return Ok(());
    }
    Err(usage(anyhow!(
        "--data-dir names {}, but {URL_VARIABLE} names {}, so nothing was done. For the folder's site, unset \
         {URL_VARIABLE}. For the other, leave out --data-dir, or give the folder as {FOLDER_VARIABLE}.",
        folder.display(),
        site.location
    )))
}

impl Place {
    pub fn into_site(self, config: String) -> StoredSite {
        StoredSite { folder: self.folder, location: self.location, config }
    }

    /// The config.json that its server would read, if there is one.
    pub fn config_file(&self, flag: &ConfigFile) -> Option<PathBuf> {
        let named = self.service.as_ref().and_then(|service| service.setting("MINESWEEPER_CONFIG"));
        let working =
            if self.service.is_some() { Service::path(CONFIG_FILE_NAME) } else { CONFIG_FILE_NAME.into() };
        let found = || [working, self.folder.join(CONFIG_FILE_NAME)].into_iter().find(|file| file.exists());
        flag.config.clone().or(named.map(Service::path)).or_else(found)
    }

    /// That file and its text. A fault in it must not stop a backup or a restore, and only leaves the text empty.
    pub fn config(&self, flag: &ConfigFile) -> Option<(PathBuf, String)> {
        let file = self.config_file(flag)?;
        let text = Config::load(Some(&file)).map(|config| config.text).unwrap_or_else(|error| {
            eprintln!("minesweeper: ignoring {}", printable(&format!("{error:#}")));
            String::new()
        });
        Some((file, text))
    }

    /// A file in the site's folder belongs to the server's user. A copy elsewhere belongs to whoever made it.
    pub fn owner_of(&self, file: &Path) -> Owner {
        let real = |path: &Path| {
            std::path::absolute(path).ok()?.ancestors().find_map(|path| path.canonicalize().ok())
        };
        let is_inside = real(file)
            .zip(self.folder.canonicalize().ok())
            .is_some_and(|(file, folder)| file.starts_with(folder));
        if is_inside { Owner::SameAsFolder } else { Owner::Caller }
    }
}
