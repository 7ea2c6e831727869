//! What the database holds of the site itself: its id, and the config.json that goes into its backups.

use sqlx::{AnyConnection, Connection};

use super::{database::Store, schema::has_table};

/// 0 for a site from before there were ids.
pub(super) async fn site_id(connection: &mut AnyConnection) -> sqlx::Result<i64> {
    if !has_table(connection, "site").await? {
        return Ok(0);
    }
    sqlx::query_scalar("SELECT id FROM site").fetch_one(connection).await
}

pub(super) async fn config(connection: &mut AnyConnection) -> sqlx::Result<Option<String>> {
    if !has_table(connection, "settings").await? {
        return Ok(None);
    }
    sqlx::query_scalar("SELECT config FROM settings").fetch_optional(connection).await
}

/// It works in any format, since a backup keeps the format of its site.
pub(super) async fn set_config(connection: &mut AnyConnection, text: &str) -> sqlx::Result<()> {
    let mut transaction = connection.begin().await?;
    if !has_table(&mut transaction, "settings").await? {
        sqlx::query("CREATE TABLE settings (config TEXT NOT NULL)").execute(&mut *transaction).await?;
    }
    sqlx::query("DELETE FROM settings").execute(&mut *transaction).await?;
    sqlx::query("INSERT INTO settings (config) VALUES ($1)").bind(text).execute(&mut *transaction).await?;
    transaction.commit().await
}

impl Store {
    pub async fn site_id(&self) -> sqlx::Result<i64> {
        site_id(&mut *self.readers.acquire().await?).await
    }

    /// Notes the configuration that the server runs with, so that a backup has it whichever shell takes one.
    /// It gives the one before.
    pub async fn record_config(&self, text: &str) -> sqlx::Result<Option<String>> {
        let mut transaction = self.begin_ranking().await?;
        let before = config(&mut transaction).await?;
        if before.as_deref() != Some(text) {
            set_config(&mut transaction, text).await?;
        }
        transaction.commit().await.map(|()| before)
    }
}
