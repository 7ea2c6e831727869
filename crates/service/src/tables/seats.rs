//! Writes `seats`, the players of each race, and `former_seats`, the latest round's results of seats that were
//! taken away.

use sqlx::AnyConnection;

use crate::{
    games::status::GameStatus,
    races::room::Seat,
    store::{Id, run},
};

/// A player who comes back has their old number and points again. It gives false for one who was removed.
pub async fn take(
    connection: &mut AnyConnection,
    race: Id,
    player: Id,
    number: i64,
    nickname: &str,
) -> sqlx::Result<bool> {
    let upsert = sqlx::query(
        "INSERT INTO seats (race_id, player_id, seat, nickname) VALUES ($1, $2, $3, $4)
         ON CONFLICT (race_id, player_id) DO UPDATE SET nickname = $4, presence = 'here' WHERE seats.presence <> 'removed'",
    );
    let upsert = upsert.bind(race.0).bind(player.0).bind(number).bind(nickname);
    Ok(upsert.execute(connection).await?.rows_affected() > 0)
}

pub async fn set_game(connection: &mut AnyConnection, race: Id, player: Id, game: Id) -> sqlx::Result<()> {
    let update = "UPDATE seats SET game_id = $3 WHERE race_id = $1 AND player_id = $2";
    run(connection, update, &[race.0, player.0, game.0]).await.map(drop)
}

pub async fn set_left(connection: &mut AnyConnection, race: Id, player: Id) -> sqlx::Result<()> {
    let update = "UPDATE seats SET presence = 'left' WHERE race_id = $1 AND player_id = $2";
    run(connection, update, &[race.0, player.0]).await.map(drop)
}

pub async fn set_removed(connection: &mut AnyConnection, race: Id, player: Id) -> sqlx::Result<()> {
    let update = "UPDATE seats SET presence = 'removed' WHERE race_id = $1 AND player_id = $2";
    run(connection, update, &[race.0, player.0]).await.map(drop)
}

/// It never lowers them.
pub async fn raise_points(
    connection: &mut AnyConnection,
    race: Id,
    player: Id,
    points: u32,
) -> sqlx::Result<()> {
    let update = "UPDATE seats SET points = $3 WHERE race_id = $1 AND player_id = $2 AND points < $3";
    run(connection, update, &[race.0, player.0, points.into()]).await.map(drop)
}

/// Gives both players the points of the one who has more.
pub async fn share_greater_points(
    connection: &mut AnyConnection,
    race: Id,
    [one, other]: [Id; 2],
) -> sqlx::Result<()> {
    let update = "UPDATE seats SET points = (SELECT MAX(points) FROM seats WHERE race_id = $1 AND player_id IN ($2, $3))
        WHERE race_id = $1 AND player_id IN ($2, $3)";
    run(connection, update, &[race.0, one.0, other.0]).await.map(drop)
}

/// Keeps the latest round's result of a seat that is being taken away, under this player and nickname.
pub async fn keep_result(
    connection: &mut AnyConnection,
    race: Id,
    seat: &Seat,
    (player, nickname): (Id, &str),
) -> sqlx::Result<()> {
    let Some(game) = seat.game else { return Ok(()) };
    let status = if game.status == GameStatus::Playing { GameStatus::Abandoned } else { game.status };
    sqlx::query(
        "INSERT INTO former_seats (race_id, seat, player_id, nickname, points, game_id, status, opened, time_ms)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
    )
    .bind(race.0).bind(i64::from(seat.number)).bind(player.0).bind(nickname).bind(i64::from(seat.points)).bind(game.id.0)
    .bind(status.name()).bind(i64::from(game.opened)).bind(i64::from(game.time_ms)).execute(connection).await.map(drop)
}

/// Forgets the latest round's results, and the players who have left with no points.
pub async fn clear_round(connection: &mut AnyConnection, race: Id) -> sqlx::Result<()> {
    for sql in [
        "DELETE FROM former_seats WHERE race_id = $1",
        "DELETE FROM seats WHERE race_id = $1 AND presence = 'left' AND points = 0",
        "UPDATE seats SET game_id = NULL WHERE race_id = $1",
    ] {
        run(connection, sql, &[race.0]).await?;
    }
    Ok(())
}

pub async fn move_all(connection: &mut AnyConnection, from: Id, to: Id) -> sqlx::Result<()> {
    run(connection, "UPDATE seats SET player_id = $2 WHERE player_id = $1", &[from.0, to.0]).await.map(drop)
}

pub async fn delete(connection: &mut AnyConnection, race: Id, player: Id) -> sqlx::Result<()> {
    run(connection, "DELETE FROM seats WHERE race_id = $1 AND player_id = $2", &[race.0, player.0])
        .await
        .map(drop)
}

/// Deletes a player's seats, and the nickname of their results. A record that a host removed them stays.
pub async fn delete_all_of(connection: &mut AnyConnection, player: Id) -> sqlx::Result<()> {
    run(connection, "DELETE FROM seats WHERE player_id = $1 AND presence <> 'removed'", &[player.0]).await?;
    run(connection, "UPDATE former_seats SET nickname = '' WHERE player_id = $1", &[player.0]).await.map(drop)
}
