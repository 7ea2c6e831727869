//! Reading a race from the database: an id in, its room out. A change takes the ranking turn and reads the
//! room within it, so that no two replicas decide on the same old state.

use sqlx::{AnyConnection, Row, any::AnyRow};

use super::{
    changes::note_change,
    room::{NO_RACE, Presence, Room, Run, Seat},
};
use crate::server::{
    calendar::now_ms,
    error::Result,
    games::{contest::Outcome, stopwatch::Start},
    store::{Id, Store, Transaction, parse},
};

fn number(row: &AnyRow, column: &str) -> sqlx::Result<u32> {
    row.try_get::<i64, _>(column).map(|value| value as u32)
}

fn run_in(row: &AnyRow) -> sqlx::Result<Option<Run>> {
    let Some(game) = row.try_get::<Option<i64>, _>("game_id")? else { return Ok(None) };
    Ok(Some(Run {
        game: Id(game),
        outcome: Outcome::read(row)?,
        opened: number(row, "opened")?,
        time_ms: number(row, "time_ms")?,
        untouched_ms: now_ms() - row.try_get::<i64, _>("moved_at")?,
        is_matched: number(row, "matched")? != 0,
    }))
}

/// A room with no seat has one row all the same.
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
        run: run_in(row)?,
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

impl Store {
    async fn read_room(&self, connection: &mut AnyConnection, id: Id) -> Result<Room> {
        Ok(read(connection, id).await?.ok_or(NO_RACE)?.waited_at_most(self.uptime.ms(now_ms())))
    }

    pub async fn room(&self, id: Id) -> Result<Room> {
        self.read_room(&mut *self.readers.acquire().await?, id).await
    }

    /// For a change to the room, of which its audiences are told once it is committed.
    pub(super) async fn begin_with_room(&self, id: Id) -> Result<(Transaction, Room)> {
        let mut transaction = self.begin_ranking().await?;
        let room = self.read_room(&mut transaction, id).await?;
        note_change(&mut transaction, id).await?;
        Ok((transaction, room))
    }

    /// The races whose latest round is under way.
    pub async fn running_races(&self) -> sqlx::Result<Vec<Id>> {
        let races = sqlx::query_scalar("SELECT DISTINCT race FROM games WHERE sealed = 1");
        Ok(races.fetch_all(&self.readers).await?.into_iter().map(Id).collect())
    }
}
