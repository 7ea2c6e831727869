//! What the database holds of the site itself: its identity, and the config.json that goes into its backups.

use sqlx::AnyConnection;

use super::{database::Store, location::StoredSite, sql::has_table};
use crate::tables;

/// Which site a database or a backup belongs to.
#[derive(Default)]
pub struct Identity {
    /// The same in all copies of one site. It is 0 for one from before there were ids.
    pub id: i64,
    /// As [`StoredSite::served_from`], unless no server has noted it.
    pub served_from: Option<String>,
}

pub(crate) async fn identity(connection: &mut AnyConnection) -> sqlx::Result<Identity> {
    if !has_table(connection, "site").await? {
        return Ok(Identity::default());
    }
    let (id, served_from) = sqlx::query_as("SELECT id, served_from FROM site").fetch_one(connection).await?;
    Ok(Identity { id, served_from })
}

pub(crate) async fn config(connection: &mut AnyConnection) -> sqlx::Result<Option<String>> {
    if !has_table(connection, "settings").await? {
        return Ok(None);
    }
    sqlx::query_scalar("SELECT config FROM settings").fetch_optional(connection).await
}

/// Records what the server runs with, so that a backup has it whichever shell takes one. Returns the
/// configuration that was recorded before.
pub async fn record(store: &Store, site: &StoredSite) -> sqlx::Result<Option<String>> {
    let mut transaction = store.begin_exclusive().await?;
    let before = config(&mut transaction).await?;
    if before.as_ref() != Some(&site.config) {
        tables::site::set_config(&mut transaction, &site.config).await?;
    }
    tables::site::set_served_from(&mut transaction, &site.served_from()).await?;
    transaction.commit().await.map(|()| before)
}
