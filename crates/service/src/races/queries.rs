//! Reading a race from the database: an id in, its room out. A change reads the room inside an exclusive
//! transaction, so that no two replicas decide on the same old state.

use sqlx::{AnyConnection, Row, any::AnyRow};

use super::room::{NO_RACE, Presence, RacerGame, Room, Seat};
use crate::{
    calendar::now_ms,
    error::Result,
    games::{status::GameStatus, stopwatch::Start},
    store::{Id, Store, Transaction, parse},
    tables::races::note_change,
};

fn number(row: &AnyRow, column: &str) -> sqlx::Result<u32> {
    row.try_get::<i64, _>(column).map(|value| value as u32)
}

fn racer_game_in(row: &AnyRow) -> sqlx::Result<Option<RacerGame>> {
    let Some(game) = row.try_get::<Option<i64>, _>("game_id")? else { return Ok(None) };
    Ok(Some(RacerGame {
        id: Id(game),
        status: GameStatus::read(row)?,
        opened: number(row, "opened")?,
        time_ms: number(row, "time_ms")?,
        untouched_ms: now_ms() - row.try_get::<i64, _>("moved_at")?,
        is_matched: number(row, "matched")? != 0,
    }))
}

/// The query returns one row even for a room with no seat.
fn seat_in(row: &AnyRow) -> sqlx::Result<Option<Seat>> {
    let presence = match row.try_get::<Option<String>, _>("presence")?.as_deref() {
        None => return Ok(None),
        Some("left") => Presence::Left,
        Some("former") => Presence::Former,
        Some(_) => Presence::Here,
    };
    Ok(Some(Seat {
        number: number(row, "seat")?,
        player: Id(row.try_get("player_id")?),
        nickname: row.try_get("nickname")?,
        presence,
        points: number(row, "points")?,
        game: racer_game_in(row)?,
    }))
}

/// It is one statement, so that the round and its games are of one moment.
pub(super) async fn read(connection: &mut AnyConnection, id: Id) -> sqlx::Result<Option<Room>> {
    let query = sqlx::query(
        "SELECT board, identical, round, start_cell, host, host_seen_at, began_at, clock, clock_ms, shared_ms, listed.*
         FROM races LEFT JOIN (
             SELECT seats.player_id, seat, nickname, presence, points, game_id,
                 COALESCE(status, 'abandoned') AS status, COALESCE(opened, 0) AS opened,
                 COALESCE(time_ms, 0) AS time_ms, COALESCE(touched_at, 0) AS moved_at,
                 COALESCE(matched, 1) AS matched
             FROM seats LEFT JOIN games ON games.id = game_id
             WHERE race_id = $1 AND (presence = 'here' OR (presence = 'left' AND game_id IS NOT NULL))
             UNION ALL
             SELECT player_id, seat, nickname, 'former', points, game_id, status, opened, time_ms, 0, 1
             FROM former_seats WHERE race_id = $1
         ) AS listed ON 1 = 1 WHERE races.id = $1 ORDER BY seat",
    );
    let rows = query.bind(id.0).fetch_all(connection).await?;
    let Some(race) = rows.first() else { return Ok(None) };
    let seats: Vec<Seat> =
        rows.iter().filter_map(|row| seat_in(row).transpose()).collect::<sqlx::Result<_>>()?;
    Ok(Some(Room {
        id,
        board: parse(&race.try_get::<String, _>("board")?)?,
        is_identical: number(race, "identical")? != 0,
        round: number(race, "round")?,
        start_cell: race.try_get::<Option<String>, _>("start_cell")?.as_deref().map(parse).transpose()?,
        countdown: Start::read(race, race.try_get("began_at")?)?,
        host: number(race, "host")?,
        host_unseen_ms: now_ms() - race.try_get::<i64, _>("host_seen_at")?,
        seats,
    }))
}

async fn read_room(store: &Store, connection: &mut AnyConnection, id: Id) -> Result<Room> {
    Ok(read(connection, id).await?.ok_or(NO_RACE)?.waited_at_most(store.uptime.ms(now_ms())))
}

pub async fn room(store: &Store, id: Id) -> Result<Room> {
    read_room(store, &mut *store.readers.acquire().await?, id).await
}

/// For a change to the room, of which its subscribers are told once it is committed.
pub(super) async fn begin_with_room(store: &Store, id: Id) -> Result<(Transaction, Room)> {
    let mut transaction = store.begin_exclusive().await?;
    let room = read_room(store, &mut transaction, id).await?;
    note_change(&mut transaction, id).await?;
    Ok((transaction, room))
}

/// The races whose latest round is under way.
pub async fn running_races(store: &Store) -> sqlx::Result<Vec<Id>> {
    let races = sqlx::query_scalar("SELECT DISTINCT race FROM games WHERE sealed = 1");
    Ok(races.fetch_all(&store.readers).await?.into_iter().map(Id).collect())
}

/// None once the race has expired, or the player has been removed from it.
pub(crate) async fn nickname(store: &Store, race: Id, player: Id) -> sqlx::Result<Option<String>> {
    let query = sqlx::query_scalar(
        "SELECT nickname FROM seats WHERE race_id = $1 AND player_id = $2 AND presence <> 'removed'",
    );
    query.bind(race.0).bind(player.0).fetch_optional(&store.readers).await
}
