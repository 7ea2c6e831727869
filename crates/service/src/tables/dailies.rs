//! Writes `dailies`, the board of each day and shape.

use minesweeper_core::Template;

use crate::store::Store;

/// It does nothing if the day has its board already.
pub async fn insert_if_absent(store: &Store, key: &str, template: Template) -> sqlx::Result<()> {
    sqlx::query(
        "INSERT INTO dailies (daily, board, start_cell, mines, bbbv, logic) VALUES ($1, $2, $3, '', $4, $5)
         ON CONFLICT DO NOTHING",
    )
    .bind(key)
    .bind(template.board.to_string())
    .bind(template.start.to_string())
    .bind(i64::from(template.bbbv))
    .bind(template.logic.to_string())
    .execute(store.writer()?)
    .await
    .map(drop)
}
