//! Copies a site between SQLite and PostgreSQL, row by row. The source's rows replace the destination's.

use futures_util::TryStreamExt;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};

use super::{
    database::Store,
    postgres,
    schema::{self, MIGRATIONS, Table},
    sql::{Transaction, is_sqlite, placeholders},
};

const ROWS_PER_INSERT: usize = 200;

async fn copy_table(from: &mut AnyConnection, to: &mut AnyConnection, table: &Table) -> sqlx::Result<()> {
    let Table { name, columns } = table;
    let names = columns.iter().map(|column| column.name.as_str()).collect::<Vec<_>>().join(", ");
    let select = sqlx::query(AssertSqlSafe(format!("SELECT {names} FROM {name}")));
    let mut chunks = select.fetch(from).try_chunks(ROWS_PER_INSERT);
    while let Some(rows) = chunks.try_next().await.map_err(|error| error.1)? {
        let values = placeholders(rows.len(), columns.len());
        let mut insert = sqlx::query(AssertSqlSafe(format!("INSERT INTO {name} ({names}) VALUES {values}")));
        for row in &rows {
            for (index, column) in columns.iter().enumerate() {
                insert = if column.is_text {
                    insert.bind(row.try_get::<Option<String>, _>(index)?)
                } else {
                    insert.bind(row.try_get::<Option<i64>, _>(index)?)
                };
            }
        }
        insert.execute(&mut *to).await?;
    }
    Ok(())
}

/// Gives `to` the format and the rows that `from` has at one instant. `to` is in a transaction.
pub async fn copy_site(from: &mut AnyConnection, to: &mut AnyConnection) -> anyhow::Result<()> {
    let begin = if is_sqlite(from) { "BEGIN" } else { "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" };
    let mut from = from.begin_with(begin).await?;
    if !is_sqlite(&from) {
        postgres::lift_timeouts(&mut from).await?;
    }
    let migrations = &MIGRATIONS[..schema::format(&mut from, MIGRATIONS).await?];
    schema::migrate(to, migrations).await?;
    let tables = schema::tables(migrations).await?;
    for Table { name, .. } in tables.iter().rev() {
        sqlx::query(AssertSqlSafe(format!("DELETE FROM {name}"))).execute(&mut *to).await?;
    }
    for table in &tables {
        copy_table(&mut from, to, table).await?;
    }
    Ok(from.rollback().await?)
}

/// Replaces the site in PostgreSQL with this one, as soon as the transaction that it gives is committed.
pub(crate) async fn load(store: &Store, source: &mut AnyConnection) -> anyhow::Result<Transaction> {
    let mut transaction = store.begin().await?;
    postgres::lift_timeouts(&mut transaction).await?;
    copy_site(source, &mut transaction).await?;
    // Until autovacuum runs, the planner would assume that the tables are empty and scan them whole.
    for Table { name, .. } in schema::tables(MIGRATIONS).await? {
        sqlx::raw_sql(AssertSqlSafe(format!("ANALYZE {name}"))).execute(&mut *transaction).await?;
    }
    Ok(transaction)
}
