//! Writes `site`, the one row that says which site this is, and `settings`, the config.json that it last ran with.

use sqlx::{AnyConnection, Connection};

use crate::store::{
    id::Id,
    sql::{has_table, run},
};

pub async fn insert_if_absent(connection: &mut AnyConnection) -> sqlx::Result<()> {
    let insert = "INSERT INTO site (id) SELECT $1 WHERE NOT EXISTS (SELECT 1 FROM site)";
    run(connection, insert, &[Id::random().0]).await.map(drop)
}

pub async fn set_served_from(connection: &mut AnyConnection, database: &str) -> sqlx::Result<()> {
    let update =
        sqlx::query("UPDATE site SET served_from = $1 WHERE served_from IS NULL OR served_from <> $1");
    update.bind(database).execute(connection).await.map(drop)
}

/// It works in any format, since a backup keeps the format of its site.
pub async fn set_config(connection: &mut AnyConnection, text: &str) -> sqlx::Result<()> {
    let mut transaction = connection.begin().await?;
    if !has_table(&mut transaction, "settings").await? {
        sqlx::query("CREATE TABLE settings (config TEXT NOT NULL)").execute(&mut *transaction).await?;
    }
    sqlx::query("DELETE FROM settings").execute(&mut *transaction).await?;
    sqlx::query("INSERT INTO settings (config) VALUES ($1)").bind(text).execute(&mut *transaction).await?;
    transaction.commit().await
}
