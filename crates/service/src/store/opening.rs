//! The ways in which a server and the commands open a site. Each gives a [`Store`], or says why the site
//! cannot be used.

use anyhow::{anyhow, ensure};

use super::{
    database::Store,
    files,
    folder_lock::FolderLock,
    location::{Access, Location, StoredSite},
    moved,
    schema::{MIGRATIONS, Migrations},
    sqlite, upgrade,
};
use crate::backups::check::{self, Damaged, RECOVERY_ADVICE};

const ABSENT: &str = "there is no site in it; check --data-dir and --database-url";

fn refusal(location: &Location, error: anyhow::Error) -> anyhow::Error {
    let error = if matches!(location, Location::Sqlite(_)) { check::diagnose(error) } else { error };
    match error.downcast_ref() {
        Some(Damaged(how)) => anyhow!("{location} is damaged ({how}); {RECOVERY_ADVICE}"),
        None => location.unusable(error),
    }
}

/// Opens a site to serve it, creating or upgrading it as needed.
pub async fn open(site: &StoredSite) -> anyhow::Result<Store> {
    open_with(site, MIGRATIONS).await
}

pub(crate) async fn open_with(site: &StoredSite, migrations: Migrations<'_>) -> anyhow::Result<Store> {
    let open = async {
        let Location::Sqlite(file) = &site.location else {
            let store = Store::connect(&site.location, Access::Shared).await?;
            upgrade::postgres(site, &store, migrations).await?;
            return Ok(store);
        };
        let file = files::resolve(file)?;
        let _folders = sqlite::create_folder(&file)?;
        let _lock = FolderLock::take(files::folder_of(&file)).await;
        moved::refuse_if_moved(&file)?;
        upgrade::sqlite(site, &file, migrations).await?;
        Store::connect(&site.location, Access::Shared).await
    };
    open.await.map_err(|error| refusal(&site.location, error))
}

/// Opens a site as it stands. A mistyped place must not pass for an empty site, and a tool must
/// not change the format under a server that is still running.
pub async fn open_existing(location: Location, access: Access) -> anyhow::Result<Store> {
    open_as_it_stands(&location, access, MIGRATIONS.len()).await
}

/// A site of any format is copied, so a host can back up between installing and restarting.
pub async fn open_to_back_up(location: Location) -> anyhow::Result<Store> {
    open_as_it_stands(&location, Access::Reading, 1).await
}

async fn open_as_it_stands(location: &Location, access: Access, oldest: usize) -> anyhow::Result<Store> {
    let open = async {
        let mut _lock = None;
        if let Location::Sqlite(file) = location {
            let file = files::resolve(file)?;
            _lock = Some(FolderLock::take_soon(files::folder_of(&file)).await?);
            moved::refuse_if_moved(&file)?;
            ensure!(!matches!(file.try_exists(), Ok(false)), ABSENT);
        }
        let store = Store::connect(location, access).await?;
        store.close_on_error(require_format(&store, oldest).await).await?;
        Ok(store)
    };
    open.await.map_err(|error| refusal(location, error))
}

async fn require_format(store: &Store, oldest: usize) -> anyhow::Result<()> {
    let format = store.format().await?;
    ensure!(format > 0, ABSENT);
    ensure!(format >= oldest, "it is from an older release; start the server to upgrade it");
    Ok(())
}
