//! The database's formats: reading a database's format, migrating it to a later one, and listing its tables.

use anyhow::ensure;
use sqlx::{
    AnyConnection, Connection, SqlStr,
    migrate::{Migration, MigrationType, Migrator},
};

use super::{sql::has_table, sqlite};
use crate::tables::site;

/// Each step's name and its SQL. A database's format is the number of steps that it has had.
pub type Migrations<'a> = &'a [(&'static str, &'static str)];

pub const MIGRATIONS: Migrations = &[
    ("first", include_str!("migrations/0001_first.sql")),
    ("running totals", include_str!("migrations/0002_running_totals.sql")),
    ("speed leaderboards", include_str!("migrations/0003_speed_leaderboards.sql")),
    ("races and moderation", include_str!("migrations/0004_races_and_moderation.sql")),
    ("site and erasure", include_str!("migrations/0005_site_and_erasure.sql")),
    ("matched boards", include_str!("migrations/0006_matched_boards.sql")),
    ("sync", include_str!("migrations/0007_sync.sql")),
    ("recovery and devices", include_str!("migrations/0008_recovery_and_devices.sql")),
    ("daily zones", include_str!("migrations/0009_daily_zones.sql")),
];

#[derive(Debug, thiserror::Error)]
#[error("it is from a newer release (format {format}; this one reads up to {latest}) and was left untouched")]
pub struct TooNew {
    format: usize,
    latest: usize,
}

/// 0 for a database with no schema yet. One that is past the last of `migrations` is [`TooNew`].
pub async fn format(connection: &mut AnyConnection, migrations: Migrations<'_>) -> anyhow::Result<usize> {
    if !has_table(connection, "_sqlx_migrations").await? {
        return Ok(0);
    }
    let query = sqlx::query_scalar("SELECT CAST(COALESCE(MAX(version), 0) AS BIGINT) FROM _sqlx_migrations");
    let format: i64 = query.fetch_one(connection).await?;
    let format = format as usize;
    ensure!(format <= migrations.len(), TooNew { format, latest: migrations.len() });
    Ok(format)
}

/// Takes the steps that are missing, all or none. The caller keeps others from doing so meanwhile.
pub async fn migrate(connection: &mut AnyConnection, migrations: Migrations<'_>) -> anyhow::Result<()> {
    let is_behind = format(connection, migrations).await? < migrations.len();
    let steps = (1..).zip(migrations).map(|(version, &(name, sql))| {
        Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    });
    let mut transaction = connection.begin().await?;
    Migrator::with_migrations(steps.collect()).set_locking(false).run(&mut *transaction).await?;
    // The two databases have no way in common to draw a random number.
    if is_behind && has_table(&mut transaction, "site").await? {
        site::insert_if_absent(&mut transaction).await?;
    }
    Ok(transaction.commit().await?)
}

/// An empty SQLite database in memory, which shows what one of this format must have.
pub async fn model(migrations: Migrations<'_>) -> anyhow::Result<AnyConnection> {
    let mut model = sqlite::open_in_memory().await?;
    migrate(&mut model, migrations).await?;
    Ok(model)
}

pub struct Table {
    pub name: String,
    pub columns: Vec<Column>,
}

pub struct Column {
    pub name: String,
    /// A column that is not text holds integers.
    pub is_text: bool,
}

/// The tables that hold a site of this format, each after those that it refers to.
pub async fn tables(migrations: Migrations<'_>) -> anyhow::Result<Vec<Table>> {
    let mut model = model(migrations).await?;
    let query = sqlx::query_as(
        "SELECT tables.name, columns.name, columns.type
         FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
         WHERE tables.type = 'table' AND tables.name NOT IN ('_sqlx_migrations', 'probe') ORDER BY tables.rowid",
    );
    let rows: Vec<(String, String, String)> = query.fetch_all(&mut model).await?;
    let table = |rows: &[(String, String, String)]| Table {
        name: rows[0].0.clone(),
        columns: rows
            .iter()
            .map(|(_, name, kind)| Column { name: name.clone(), is_text: kind == "TEXT" })
            .collect(),
    };
    Ok(rows.chunk_by(|a, b| a.0 == b.0).map(table).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_new_migrations_table_and_column_are_copied_with_no_list_to_add_them_to() {
        let sql = "CREATE TABLE clubs (id BIGINT, motto TEXT); ALTER TABLE players ADD COLUMN club BIGINT";
        let tables = tables(&[MIGRATIONS, &[("clubs", sql)]].concat()).await.unwrap();
        let last_column_of = |name| {
            let column = tables.iter().find(|table| table.name == name)?.columns.last()?;
            Some((column.name.as_str(), column.is_text))
        };
        assert_eq!(["clubs", "players"].map(last_column_of), [Some(("motto", true)), Some(("club", false))]);
    }
}
