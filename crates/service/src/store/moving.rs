//! Moves a SQLite site into an empty PostgreSQL database, and leaves a note beside the file.

use std::{fs, path::Path};

use anyhow::ensure;

use super::{
    database::Store,
    draft::Draft,
    location::{Access, Location},
    moved::note_of,
    opening,
    schema::MIGRATIONS,
    sql::Transaction,
    transfer,
};
use crate::backups::check;

/// A move that is ready to be committed. Dropping it changes nothing.
pub struct Move {
    source: Store,
    target: Store,
    transaction: Transaction,
    note: Draft,
}

impl Move {
    pub async fn prepare(file: &Path, postgres: &Location) -> anyhow::Result<Self> {
        let target =
            Store::connect(postgres, Access::Exclusive).await.map_err(|error| postgres.unusable(error))?;
        ensure!(target.is_empty().await?, "{postgres} has players already");
        let source = opening::open_existing(Location::Sqlite(file.to_owned()), Access::Exclusive).await?;
        let outcome = async {
            let mut connection = source.readers.acquire().await?;
            check::database(&mut connection, MIGRATIONS)
                .await
                .map_err(|error| source.location.unusable(error))?;
            let note = Draft::with_text(&note_of(file), &format!("{postgres}\n"))?;
            let transaction =
                transfer::load(&target, &mut connection).await.map_err(|error| postgres.unusable(error))?;
            Ok((note, transaction))
        }
        .await;
        let (note, transaction) = source.close_on_error(outcome).await?;
        Ok(Self { source, target, transaction, note })
    }

    /// The note comes first, so that no crash leaves two sites that both look current.
    pub async fn commit(self) -> anyhow::Result<()> {
        let note = self.note.destination().to_owned();
        let outcome = async {
            self.note.save_as_new()?;
            self.transaction.commit().await.inspect_err(|_| drop(fs::remove_file(&note)))?;
            self.target.close().await;
            Ok(())
        }
        .await;
        self.source.close().await;
        outcome
    }
}
