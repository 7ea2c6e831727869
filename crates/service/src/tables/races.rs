//! Writes `races`: each row is a room, with its latest round.

use minesweeper_core::{Board, Layout};
use sqlx::AnyConnection;

use super::counts::Count;
use crate::{
    calendar::now_ms,
    games::stopwatch::Start,
    store::{Id, run},
};

pub async fn insert(connection: &mut AnyConnection, board: Board, is_identical: bool) -> sqlx::Result<Id> {
    let id = Id::random();
    sqlx::query(
        "INSERT INTO races (id, board, identical, host_seen_at, touched_at) VALUES ($1, $2, $3, $4, $4)",
    )
    .bind(id.0)
    .bind(board.to_string())
    .bind(i64::from(is_identical))
    .bind(now_ms())
    .execute(connection)
    .await
    .map(|_| id)
}

/// Gives a seat number that nobody in this race has had.
pub async fn next_seat_number(connection: &mut AnyConnection, race: Id) -> sqlx::Result<i64> {
    let update = sqlx::query_scalar(
        "UPDATE races SET seated = seated + 1, touched_at = $2 WHERE id = $1 RETURNING seated",
    );
    update.bind(race.0).bind(now_ms()).fetch_one(connection).await
}

pub async fn set_host(connection: &mut AnyConnection, race: Id, seat: u32) -> sqlx::Result<()> {
    let update = "UPDATE races SET host = $2, host_seen_at = $3 WHERE id = $1";
    run(connection, update, &[race.0, seat.into(), now_ms()]).await.map(drop)
}

pub async fn set_host_seen(connection: &mut AnyConnection, race: Id) -> sqlx::Result<()> {
    run(connection, "UPDATE races SET host_seen_at = $2 WHERE id = $1", &[race.0, now_ms()]).await.map(drop)
}

/// `layout` is any racer's, since all have the same board and start.
pub async fn begin_round(
    connection: &mut AnyConnection,
    race: Id,
    layout: &Layout,
    countdown: &Start,
) -> sqlx::Result<()> {
    let (clock, clock_ms) = countdown.machine.clone().unzip();
    sqlx::query(
        "UPDATE races SET round = round + 1, board = $2, start_cell = $3, began_at = $4, touched_at = $4,
         clock = $5, clock_ms = $6, shared_ms = $7 WHERE id = $1",
    )
    .bind(race.0)
    .bind(layout.board().to_string())
    .bind(layout.start().map(|start| start.to_string()))
    .bind(countdown.wall_ms)
    .bind(clock)
    .bind(clock_ms)
    .bind(countdown.shared_ms)
    .execute(connection)
    .await
    .map(drop)
}

/// Gives the race the site's next revision, by which every replica finds that it has changed. The transaction must
/// be exclusive, so that revisions are committed in order.
pub async fn note_change(connection: &mut AnyConnection, race: Id) -> sqlx::Result<()> {
    Count::RaceChanges.add(connection, 1).await?;
    let update =
        "UPDATE races SET revision = (SELECT amount FROM counts WHERE name = 'race changes') WHERE id = $1";
    run(connection, update, &[race.0]).await.map(drop)
}

pub async fn delete(connection: &mut AnyConnection, race: Id) -> sqlx::Result<()> {
    run(connection, "DELETE FROM races WHERE id = $1", &[race.0]).await.map(drop)
}
