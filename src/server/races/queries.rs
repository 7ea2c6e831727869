//! Races in the database: reading a room, and each change to one. Changes take the ranking turn and read the
//! room within it, so that no two replicas decide on the same old state.

use minesweeper_core::{Board, Ground, Layout};
use sqlx::{AnyConnection, Row, any::AnyRow};

use super::{
    changes::{note_change, races_of},
    room::{NO_RACE, Room, Run, Seat},
    standings::{standings, victors_over},
};
use crate::server::{
    calendar::{DAY_MS, now_ms},
    error::{Error, Result},
    games::{
        contest::Outcome,
        endings::{self, Moment},
        stopwatch::Start,
    },
    store::{Id, Store, Transaction, parse, run},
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
    }))
}

fn seat_in(row: &AnyRow, has_left: bool) -> sqlx::Result<Seat> {
    Ok(Seat {
        number: number(row, "seat")?,
        player: Id(row.try_get("player_id")?),
        nickname: row.try_get("nickname")?,
        has_left,
        points: number(row, "points")?,
        run: run_in(row)?,
    })
}

/// It is one statement, so that the round and its games are of one moment.
async fn read(connection: &mut AnyConnection, id: Id) -> sqlx::Result<Option<Room>> {
    let query = sqlx::query(
        "SELECT races.board, round, races.start_cell, host, host_seen_at, began_at, races.clock, races.clock_ms,
             races.shared_ms, seats.player_id, seat, nickname, presence, points, game_id,
             COALESCE(status, 'abandoned') AS status, COALESCE(opened, 0) AS opened,
             COALESCE(time_ms, 0) AS time_ms, COALESCE(games.touched_at, 0) AS moved_at
         FROM races LEFT JOIN seats ON race_id = races.id AND presence <> 'removed'
         LEFT JOIN games ON games.id = game_id WHERE races.id = $1 ORDER BY seat",
    );
    let rows = query.bind(id.0).fetch_all(connection).await?;
    let Some(race) = rows.first() else { return Ok(None) };
    let mut seats = Vec::new();
    for row in &rows {
        // A room with no seat has one row all the same.
        if let Some(presence) = row.try_get::<Option<String>, _>("presence")? {
            seats.push(seat_in(row, presence == "left")?);
        }
    }
    Ok(Some(Room {
        id,
        board: parse(&race.try_get::<String, _>("board")?)?,
        round: number(race, "round")?,
        start_cell: race.try_get::<Option<String>, _>("start_cell")?.as_deref().map(parse).transpose()?,
        countdown: Start::read(race, race.try_get("began_at")?)?,
        host: number(race, "host")?,
        host_unseen_ms: now_ms() - race.try_get::<i64, _>("host_seen_at")?,
        seats,
    }))
}

/// A player who comes back before the next round has their seat and their points again.
async fn take_seat(transaction: &mut Transaction, race: Id, player: Id, nickname: &str) -> Result<()> {
    // A guest must not expire in the middle of it. And a ban or a deletion may have come since the request's
    // session was read.
    let note_player = "UPDATE players SET seen_at = $2 WHERE id = $1 AND banned = 0
        AND NOT EXISTS (SELECT 1 FROM errands WHERE player_id = $1 AND kind = 'delete')";
    if run(transaction, note_player, &[player.0, now_ms()]).await? == 0 {
        return Err(Error::SignedOut);
    }
    run(
        transaction,
        "UPDATE races SET seated = seated + 1, touched_at = $2 WHERE id = $1",
        &[race.0, now_ms()],
    )
    .await?;
    let upsert = sqlx::query(
        "INSERT INTO seats (race_id, player_id, seat, nickname) VALUES ($1, $2, (SELECT seated FROM races WHERE id = $1), $3)
         ON CONFLICT (race_id, player_id) DO UPDATE SET nickname = $3, presence = 'here' WHERE seats.presence <> 'removed'",
    );
    if upsert.bind(race.0).bind(player.0).bind(nickname).execute(&mut **transaction).await?.rows_affected()
        == 0
    {
        return Err(Error::Forbidden("removed", "You were removed from this race."));
    }
    Ok(())
}

async fn make_host(transaction: &mut Transaction, race: Id, seat: u32) -> sqlx::Result<()> {
    let update = "UPDATE races SET host = $2, host_seen_at = $3 WHERE id = $1";
    run(transaction, update, &[race.0, seat.into(), now_ms()]).await.map(drop)
}

#[derive(Clone, Copy)]
enum Exit {
    Left,
    Removed,
    /// By a ban or a deletion. It leaves no trace, so that the player can join again if the ban is lifted.
    Gone,
}

/// Stops the player's game, and hands the race over if it was theirs. One who leaves stays in the results of the
/// round that they played. Anyone else drops out of them, but whoever has had a point for beating them keeps it.
async fn unseat(transaction: &mut Transaction, room: &Room, seat: &Seat, exit: Exit) -> sqlx::Result<()> {
    if let Some(run) = seat.run {
        endings::end(transaction, run.game, Outcome::Abandoned, Moment::Now(now_ms())).await?;
    }
    if !matches!(exit, Exit::Left) {
        for victor in victors_over(room, seat) {
            let keep = "UPDATE seats SET points = points + 1 WHERE race_id = $1 AND player_id = $2";
            run(transaction, keep, &[room.id.0, victor.player.0]).await?;
        }
    }
    let sql = match (exit, seat.run) {
        (Exit::Removed, _) => "UPDATE seats SET presence = 'removed' WHERE race_id = $1 AND player_id = $2",
        (Exit::Left, Some(_)) => "UPDATE seats SET presence = 'left' WHERE race_id = $1 AND player_id = $2",
        (Exit::Left, None) | (Exit::Gone, _) => "DELETE FROM seats WHERE race_id = $1 AND player_id = $2",
    };
    run(transaction, sql, &[room.id.0, seat.player.0]).await?;
    match room.present().find(|other| other.number != seat.number) {
        Some(heir) if room.is_host(seat.player) => make_host(transaction, room.id, heir.number).await,
        _ => Ok(()),
    }
}

/// For a ban or a deletion: takes a player out of every race that they are in.
pub async fn remove_everywhere(transaction: &mut Transaction, player: Id) -> sqlx::Result<()> {
    for race in races_of(transaction, player).await? {
        let Some(room) = read(transaction, race).await? else { continue };
        note_change(transaction, race).await?;
        if let Some(seat) = room.seats.iter().find(|seat| seat.player == player) {
            unseat(transaction, &room, seat, Exit::Gone).await?;
        }
    }
    Ok(())
}

/// Stops every game of the race that is in play, which opens the round's replays.
async fn stop_games(transaction: &mut Transaction, race: Id) -> sqlx::Result<()> {
    let playing = sqlx::query_scalar(
        "SELECT id FROM games WHERE race = $1 AND sealed = 1 AND ended_at IS NULL ORDER BY id",
    );
    for game in playing.bind(race.0).fetch_all(&mut **transaction).await? {
        endings::end(transaction, Id(game), Outcome::Abandoned, Moment::Now(now_ms())).await?;
    }
    endings::unseal_if_over(transaction, race).await
}

/// Gives each player who is present a game on the layout, and keeps the points that they have so far.
async fn deal_out(
    transaction: &mut Transaction,
    room: &Room,
    layout: &Layout,
    countdown: &Start,
) -> sqlx::Result<()> {
    let ((clock, clock_ms), racers) = (countdown.machine.clone().unzip(), standings(room));
    for seat in room.present() {
        let game = Id::random();
        let insert = sqlx::query(
            "INSERT INTO games (id, player_id, race, sealed, no_guess, counted, board, start_cell, mines, created_at,
             touched_at, clock, clock_ms, shared_ms) VALUES ($1, $2, $3, 1, 1, 0, $4, $5, $6, $7, $7, $8, $9, $10)",
        );
        insert
            .bind(game.0)
            .bind(seat.player.0)
            .bind(room.id.0)
            .bind(layout.board().to_string())
            .bind(layout.start().map(|start| start.to_string()))
            .bind(layout.bits(Ground::Mine))
            .bind(countdown.wall_ms)
            .bind(clock.clone())
            .bind(clock_ms)
            .bind(countdown.shared_ms)
            .execute(&mut **transaction)
            .await?;
        let points = racers.iter().find(|racer| racer.seat == seat.number).map_or(0, |racer| racer.points);
        let update = "UPDATE seats SET game_id = $3, points = $4 WHERE race_id = $1 AND player_id = $2";
        run(transaction, update, &[room.id.0, seat.player.0, game.0, points.into()]).await?;
    }
    Ok(())
}

impl Store {
    pub async fn room(&self, id: Id) -> Result<Room> {
        read(&mut *self.readers.acquire().await?, id).await?.ok_or(NO_RACE)
    }

    /// For a change to the room, of which its audiences are told once it is committed.
    async fn begin_with_room(&self, id: Id) -> Result<(Transaction, Room)> {
        let mut transaction = self.begin_ranking().await?;
        let room = read(&mut transaction, id).await?.ok_or(NO_RACE)?;
        note_change(&mut transaction, id).await?;
        Ok((transaction, room))
    }

    pub async fn add_race(&self, board: Board, host: Id, nickname: &str) -> Result<Id> {
        let (id, mut transaction) = (Id::random(), self.begin_ranking().await?);
        let insert =
            sqlx::query("INSERT INTO races (id, board, host_seen_at, touched_at) VALUES ($1, $2, $3, $3)");
        insert.bind(id.0).bind(board.to_string()).bind(now_ms()).execute(&mut *transaction).await?;
        take_seat(&mut transaction, id, host, nickname).await?;
        transaction.commit().await?;
        Ok(id)
    }

    pub async fn join_race(&self, id: Id, player: Id, nickname: &str) -> Result<()> {
        let (mut transaction, room) = self.begin_with_room(id).await?;
        room.check_join(Some(player), nickname)?;
        take_seat(&mut transaction, id, player, nickname).await?;
        Ok(transaction.commit().await?)
    }

    /// Leaving twice is leaving once.
    pub async fn leave_race(&self, id: Id, player: Id) -> Result<()> {
        let (mut transaction, room) = self.begin_with_room(id).await?;
        if let Some(seat) = room.seat_of(player) {
            unseat(&mut transaction, &room, seat, Exit::Left).await?;
        }
        Ok(transaction.commit().await?)
    }

    pub async fn remove_racer(&self, id: Id, host: Id, nickname: &str) -> Result<()> {
        let (mut transaction, room) = self.begin_with_room(id).await?;
        room.check_host(host)?;
        let seat =
            room.seat_named(nickname).ok_or(Error::NotFound("Nobody in this race has that nickname."))?;
        if seat.player == host {
            return Err(Error::bad("The host cannot be removed, but can leave."));
        }
        unseat(&mut transaction, &room, seat, Exit::Removed).await?;
        Ok(transaction.commit().await?)
    }

    /// Whoever starts a round is the host from then on.
    pub async fn start_round(&self, id: Id, player: Id, layout: &Layout, countdown: &Start) -> Result<()> {
        let (mut transaction, room) = self.begin_with_room(id).await?;
        room.check_start(player)?;
        stop_games(&mut transaction, id).await?;
        run(&mut transaction, "DELETE FROM seats WHERE race_id = $1 AND presence = 'left'", &[id.0]).await?;
        run(&mut transaction, "UPDATE seats SET game_id = NULL WHERE race_id = $1", &[id.0]).await?;
        deal_out(&mut transaction, &room, layout, countdown).await?;
        let (clock, clock_ms) = countdown.machine.clone().unzip();
        let update = sqlx::query(
            "UPDATE races SET round = round + 1, board = $2, start_cell = $3, began_at = $4, touched_at = $4,
             clock = $5, clock_ms = $6, shared_ms = $7 WHERE id = $1",
        );
        update
            .bind(id.0)
            .bind(layout.board().to_string())
            .bind(layout.start().map(|start| start.to_string()))
            .bind(countdown.wall_ms)
            .bind(clock)
            .bind(clock_ms)
            .bind(countdown.shared_ms)
            .execute(&mut *transaction)
            .await?;
        make_host(&mut transaction, id, room.seat_of(player).map_or(room.host, |seat| seat.number)).await?;
        Ok(transaction.commit().await?)
    }

    /// It does nothing if another round has begun since `seen` was read.
    pub async fn end_round(&self, seen: &Room) -> Result<()> {
        let (mut transaction, room) = self.begin_with_room(seen.id).await?;
        if room.round == seen.round {
            stop_games(&mut transaction, room.id).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// It is news to the others only if the host was away.
    pub async fn note_host_seen(&self, room: &Room) -> sqlx::Result<()> {
        let mut transaction =
            if room.is_host_away() { self.begin_ranking().await? } else { self.begin().await? };
        run(&mut transaction, "UPDATE races SET host_seen_at = $2 WHERE id = $1", &[room.id.0, now_ms()])
            .await?;
        if room.is_host_away() {
            note_change(&mut transaction, room.id).await?;
        }
        transaction.commit().await
    }

    /// The races whose latest round has yet to be opened.
    pub async fn running_races(&self) -> sqlx::Result<Vec<Id>> {
        let races = sqlx::query_scalar("SELECT DISTINCT race FROM games WHERE sealed = 1");
        Ok(races.fetch_all(&self.readers).await?.into_iter().map(Id).collect())
    }

    /// Deletes the races that nobody has joined or started for a day at the time `now`. Their games stay.
    pub async fn expire_races(&self, now: i64) -> sqlx::Result<()> {
        loop {
            let mut transaction = self.begin_ranking().await?;
            let old =
                sqlx::query_scalar("SELECT id FROM races WHERE touched_at < $1 LIMIT 1").bind(now - DAY_MS);
            let Some(race) = old.fetch_optional(&mut *transaction).await? else { return Ok(()) };
            stop_games(&mut transaction, Id(race)).await?;
            run(&mut transaction, "DELETE FROM races WHERE id = $1", &[race]).await?;
            transaction.commit().await?;
        }
    }
}
