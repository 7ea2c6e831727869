//! Small helpers for writing one set of SQL for both databases.

use sqlx::{Any, AnyConnection};

pub type Transaction = sqlx::Transaction<'static, Any>;

pub fn is_sqlite(connection: &AnyConnection) -> bool {
    connection.backend_name() == "SQLite"
}

/// Runs a statement whose parameters are all integers, and gives the number of rows it changed.
pub async fn run(connection: &mut AnyConnection, sql: &'static str, values: &[i64]) -> sqlx::Result<u64> {
    let query = values.iter().fold(sqlx::query(sql), |query, &value| query.bind(value));
    Ok(query.execute(connection).await?.rows_affected())
}

/// Reads a column that holds a value as text.
pub fn parse<T: std::str::FromStr<Err: std::error::Error + Send + Sync + 'static>>(
    text: &str,
) -> sqlx::Result<T> {
    text.parse().map_err(|error| sqlx::Error::Decode(Box::new(error)))
}

/// `($1, $2), ($3, $4)` and so on.
pub fn placeholders(rows: usize, columns: usize) -> String {
    let row = |row| (1..=columns).map(|column| format!("${}", row * columns + column)).collect::<Vec<_>>();
    (0..rows).map(|index| format!("({})", row(index).join(", "))).collect::<Vec<_>>().join(", ")
}

pub async fn has_table(connection: &mut AnyConnection, name: &str) -> sqlx::Result<bool> {
    let sql = if is_sqlite(connection) {
        "SELECT 1 FROM sqlite_schema WHERE name = $1"
    } else {
        "SELECT 1 WHERE to_regclass($1) IS NOT NULL"
    };
    Ok(sqlx::query(sql).bind(name).fetch_optional(connection).await?.is_some())
}
