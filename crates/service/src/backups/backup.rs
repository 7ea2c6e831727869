//! Makes every backup, whoever asks for one: a connection to either database in, one SQLite file out that has
//! a checksum and has passed the check that `restore` will make.

use std::path::Path;

use anyhow::{anyhow, ensure};
use minesweeper_text::{Text, text};
use sqlx::{AnyConnection, Connection};

use super::{
    check::{self, Contents, Damaged, RECOVERY_ADVICE},
    checksum,
};
use crate::{
    store::{
        database::Store,
        draft::Draft,
        files::{Owner, path_text},
        schema::MIGRATIONS,
        settings,
        sql::is_sqlite,
        sqlite, transfer,
    },
    tables,
};

/// A checked copy that has not been given its final name yet. Dropping it leaves nothing behind.
pub struct Backup {
    pub(crate) draft: Draft,
    pub contents: Contents,
}

/// About how large a backup of this database is.
pub(crate) async fn size(connection: &mut AnyConnection) -> sqlx::Result<u64> {
    let sql = if is_sqlite(connection) {
        "SELECT (page_count - freelist_count) * page_size
         FROM pragma_page_count(), pragma_freelist_count(), pragma_page_size()"
    } else {
        "SELECT CAST(COALESCE(SUM(pg_total_relation_size(oid)), 0) AS BIGINT) FROM pg_class WHERE relkind = 'r'
         AND relnamespace = (SELECT relnamespace FROM pg_class WHERE oid = to_regclass('players'))"
    };
    sqlx::query_scalar(sql).fetch_one(connection).await.map(i64::unsigned_abs)
}

async fn copy(source: &mut AnyConnection, file: &Path) -> anyhow::Result<()> {
    if is_sqlite(source) {
        return sqlite::copy_into(source, file).await.map_err(check::diagnose);
    }
    let mut copy = sqlite::open_draft(file).await?;
    let mut transaction = copy.begin().await?;
    transfer::copy_site(source, &mut transaction).await?;
    transaction.commit().await?;
    Ok(copy.close().await?)
}

/// Keeps the config.json that the server last ran with. If none was recorded, adds the host's, which may have
/// been written since.
async fn add_config(file: &Path, config: &str) -> anyhow::Result<()> {
    let mut copy = sqlite::open_draft(file).await?;
    if !config.is_empty() && settings::config(&mut copy).await?.unwrap_or_default().is_empty() {
        tables::site::set_config(&mut copy, config).await?;
    }
    Ok(copy.close().await?)
}

impl Backup {
    /// Copies the site as it stands at one instant, in its own format, while play goes on.
    pub(crate) async fn take(
        source: &mut AnyConnection,
        file: &Path,
        owner: Owner,
        config: &str,
    ) -> anyhow::Result<Self> {
        let take = async {
            let draft = Draft::new(file, owner, size(source).await?)?;
            copy(source, &draft.file()).await?;
            add_config(&draft.file(), config).await.map_err(check::diagnose)?;
            checksum::write(&draft.file()).await?;
            let (checked, contents) = check::draft(&draft.file(), MIGRATIONS).await?;
            checked.close().await?;
            anyhow::Ok(Self { draft, contents })
        };
        take.await.map_err(|error| match error.downcast_ref() {
            Some(Damaged(how)) => {
                let text = text!("admin-backup-damaged", how = Text::verbatim(how), advice = RECOVERY_ADVICE);
                error.context(text)
            }
            None => {
                anyhow!(text!("admin-backup-unwritten", file = path_text(file), cause = problem_of(&error)))
            }
        })
    }

    /// It never overwrites.
    pub fn save(self) -> anyhow::Result<Contents> {
        self.draft.save_as_new().map(|()| self.contents)
    }

    pub fn save_over(self) -> anyhow::Result<Contents> {
        self.draft.save_over().map(|()| self.contents)
    }
}

/// The failures that a host can mend carry a [`Text`]. Any other has only a library's English.
pub(super) fn problem_of(error: &anyhow::Error) -> Text {
    error.downcast_ref::<Text>().cloned().unwrap_or_else(|| Text::verbatim(error))
}

/// Readers open the file by name when they need it, so only the writer's connection is sure to reach a file
/// that has been deleted.
async fn connection_to_copy(store: &Store) -> sqlx::Result<sqlx::pool::PoolConnection<sqlx::Any>> {
    if store.is_in_place() { store.readers.acquire().await } else { store.writers.acquire().await }
}

pub async fn backup_size(store: &Store) -> sqlx::Result<u64> {
    size(&mut *connection_to_copy(store).await?).await
}

pub async fn take_backup(store: &Store, file: &Path, owner: Owner, config: &str) -> anyhow::Result<Backup> {
    Backup::take(&mut *connection_to_copy(store).await?, file, owner, config).await
}

/// Writes a backup to a new file.
pub async fn back_up(store: &Store, file: &Path, owner: Owner, config: &str) -> anyhow::Result<Contents> {
    ensure!(
        file.symlink_metadata().is_err(),
        "{} exists already, and a backup never overwrites",
        file.display()
    );
    take_backup(store, file, owner, config).await?.save()
}
