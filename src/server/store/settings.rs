//! What the database holds of the site itself: its identity, and the config.json that goes into its backups.

use sqlx::{AnyConnection, Connection};

use super::{database::Store, location::Site, schema::has_table};

/// Which site a database or a backup is of.
#[derive(Default)]
pub struct Identity {
    /// The same in all copies of one site. It is 0 for one from before there were ids.
    pub id: i64,
    /// As [`Site::served_from`], unless no server has noted it.
    pub served_from: Option<String>,
}

pub(super) async fn identity(connection: &mut AnyConnection) -> sqlx::Result<Identity> {
    if !has_table(connection, "site").await? {
        return Ok(Identity::default());
    }
    let (id, served_from) = sqlx::query_as("SELECT id, served_from FROM site").fetch_one(connection).await?;
    Ok(Identity { id, served_from })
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
    pub async fn identity(&self) -> sqlx::Result<Identity> {
        identity(&mut *self.readers.acquire().await?).await
    }

    /// Notes what the server runs with, so that a backup has it whichever shell takes one. It gives the
    /// configuration that was noted before.
    pub async fn record_settings(&self, site: &Site) -> sqlx::Result<Option<String>> {
        let mut transaction = self.begin_ranking().await?;
        let before = config(&mut transaction).await?;
        if before.as_ref() != Some(&site.config) {
            set_config(&mut transaction, &site.config).await?;
        }
        let update =
            sqlx::query("UPDATE site SET served_from = $1 WHERE served_from IS NULL OR served_from <> $1");
        update.bind(site.served_from()).execute(&mut *transaction).await?;
        transaction.commit().await.map(|()| before)
    }
}
