//! The flags that say where a site's data is: flags, variables and the system service in, a place out.

use std::path::{Path, PathBuf};

use super::{service::Service, usage};
use crate::server::store::{Location, files::Owner};

const DEFAULT_FOLDER: &str = "minesweeper-data";

#[derive(clap::Args)]
pub struct Data {
    /// The folder of the SQLite database [default: minesweeper-data]
    #[arg(long, env = "MINESWEEPER_DATA_DIR", value_name = "FOLDER")]
    data_dir: Option<PathBuf>,
    /// postgres://user:password@host/database or sqlite://FILE, in place of the data folder
    #[arg(long, env = "MINESWEEPER_DATABASE_URL", value_name = "URL", hide_env_values = true)]
    database_url: Option<String>,
}

pub struct Site {
    /// It takes the copies that are kept, even if the database is elsewhere.
    pub folder: PathBuf,
    pub location: Location,
}

impl Data {
    /// The site that these flags name, or else the one in the working folder.
    pub fn site(&self) -> anyhow::Result<Site> {
        let folder = self.data_dir.clone().unwrap_or(DEFAULT_FOLDER.into());
        let location = Location::new(&folder, self.database_url.as_deref()).map_err(usage)?;
        Ok(Site { folder, location })
    }

    /// As [`Data::site`], but the system service's if no folder is named and there is no site here.
    pub fn site_to_administer(&self) -> anyhow::Result<Site> {
        let has_folder = self.data_dir.is_some() || Path::new(DEFAULT_FOLDER).exists();
        let service = match Service::find() {
            Ok(Some(service)) => service,
            Err(error) if !has_folder && self.database_url.is_none() => return Err(error),
            _ => return self.site(),
        };
        let (own, folder, url) =
            (self.site()?, service.data_dir(), service.setting("MINESWEEPER_DATABASE_URL"));
        if self.database_url.is_some() {
            return Ok(if has_folder { own } else { Site { folder, ..own } });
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
        Ok(Site { folder, location })
    }
}

impl Site {
    /// Whatever is put in the site's folder is the server's. A copy elsewhere is its maker's alone.
    pub fn owner_of(&self, file: &Path) -> Owner {
        let real = |path: &Path| {
            std::path::absolute(path).ok()?.ancestors().find_map(|path| path.canonicalize().ok())
        };
        let is_inside = real(file)
            .zip(self.folder.canonicalize().ok())
            .is_some_and(|(file, folder)| file.starts_with(folder));
        if is_inside { Owner::Folders } else { Owner::Caller }
    }
}
