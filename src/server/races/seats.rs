//! Who is in a race: opening, joining, leaving, being removed and signing in go in; changed seats come out.
//! None of them changes the results of a round that has finished.

use minesweeper_core::Board;

use super::{
    changes::{note_change, races_of},
    queries::read,
    room::{Room, Seat},
};
use crate::server::{
    accounts::credentials::name_key,
    calendar::now_ms,
    error::{Error, Result},
    games::{
        contest::Outcome,
        endings::{self, Moment},
    },
    store::{Id, Store, Transaction, run},
};

const DELETE_SEAT: &str = "DELETE FROM seats WHERE race_id = $1 AND player_id = $2";

/// A player who comes back has their seat and their points again.
async fn take_seat(transaction: &mut Transaction, race: Id, player: Id, nickname: &str) -> Result<()> {
    // A guest must not expire in the middle of it. And a ban or a deletion may have come since the request's
    // session was read.
    let note_player = "UPDATE players SET seen_at = $2 WHERE id = $1 AND banned = 0
        AND NOT EXISTS (SELECT 1 FROM errands WHERE player_id = $1 AND kind = 'delete')";
    if run(transaction, note_player, &[player.0, now_ms()]).await? == 0 {
        return Err(Error::SignedOut);
    }
    let count_seat = "UPDATE races SET seated = seated + 1, touched_at = $2 WHERE id = $1";
    run(transaction, count_seat, &[race.0, now_ms()]).await?;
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

pub(super) async fn make_host(transaction: &mut Transaction, race: Id, seat: u32) -> sqlx::Result<()> {
    let update = "UPDATE races SET host = $2, host_seen_at = $3 WHERE id = $1";
    run(transaction, update, &[race.0, seat.into(), now_ms()]).await.map(drop)
}

/// Stops the seat's game, and hands the race over if it was the host's.
async fn stand_down(transaction: &mut Transaction, room: &Room, seat: &Seat) -> sqlx::Result<()> {
    if let Some(run) = seat.run {
        endings::end(transaction, run.game, Outcome::Abandoned, Moment::Now(now_ms())).await?;
    }
    match room.present().find(|other| other.number != seat.number) {
        Some(heir) if room.is_host(seat.player) => make_host(transaction, room.id, heir.number).await,
        _ => Ok(()),
    }
}

/// Keeps the latest round's result of a seat that is being taken away, as that of this player and nickname.
async fn keep_result(
    transaction: &mut Transaction,
    race: Id,
    seat: &Seat,
    (player, nickname): (Id, &str),
) -> sqlx::Result<()> {
    let Some(run) = seat.run else { return Ok(()) };
    let outcome = if run.outcome == Outcome::Playing { Outcome::Abandoned } else { run.outcome };
    let insert = sqlx::query(
        "INSERT INTO former_seats (race_id, seat, player_id, nickname, points, game_id, status, opened, time_ms)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
    );
    insert
        .bind(race.0)
        .bind(i64::from(seat.number))
        .bind(player.0)
        .bind(nickname)
        .bind(i64::from(seat.points))
        .bind(run.game.0)
        .bind(outcome.name())
        .bind(i64::from(run.opened))
        .bind(i64::from(run.time_ms))
        .execute(&mut **transaction)
        .await
        .map(drop)
}

/// For a removal, a ban or a deletion. The player drops out of a round that is under way, and keeps their place
/// in one that has finished, without a name.
async fn expel(transaction: &mut Transaction, room: &Room, seat: &Seat) -> sqlx::Result<()> {
    if !room.is_under_way() {
        keep_result(transaction, room.id, seat, (seat.player, "")).await?;
    }
    stand_down(transaction, room, seat).await
}

/// For a ban or a deletion: takes a player out of every race that they are in. They can join again if the ban
/// is lifted, unless the race's host had removed them.
pub async fn remove_everywhere(transaction: &mut Transaction, player: Id) -> sqlx::Result<()> {
    for race in races_of(transaction, player).await? {
        let Some(room) = read(transaction, race).await? else { continue };
        note_change(transaction, race).await?;
        if let Some(seat) = room.seat_held_by(player) {
            expel(transaction, &room, seat).await?;
        }
    }
    for sql in [
        "DELETE FROM seats WHERE player_id = $1 AND presence <> 'removed'",
        "UPDATE former_seats SET nickname = '' WHERE player_id = $1",
    ] {
        run(transaction, sql, &[player.0]).await?;
    }
    Ok(())
}

/// Gives a guest's seats to the account that they have signed in to. Where both have one, the account keeps its
/// own unless it has left. The other's result stays in the round, and the greater points go on to the next.
pub async fn move_seats(transaction: &mut Transaction, guest: Id, account: Id) -> sqlx::Result<()> {
    for race in races_of(transaction, guest).await? {
        let Some(room) = read(transaction, race).await? else { continue };
        note_change(transaction, race).await?;
        let presence = sqlx::query_scalar("SELECT presence FROM seats WHERE race_id = $1 AND player_id = $2");
        let presence: Option<String> =
            presence.bind(race.0).bind(account.0).fetch_optional(&mut **transaction).await?;
        let displaced = if presence.is_none_or(|presence| presence == "left") { account } else { guest };
        if let Some(seat) = room.seat_held_by(displaced) {
            keep_result(transaction, race, seat, (account, &seat.nickname)).await?;
            stand_down(transaction, &room, seat).await?;
        }
        // A seat with a result has its points counted as the next round begins.
        let keep_points = "UPDATE seats SET points = (SELECT MAX(points) FROM seats WHERE race_id = $1 AND player_id IN ($2, $3))
            WHERE race_id = $1 AND player_id IN ($2, $3)";
        if room.seat_held_by(displaced).is_none_or(|seat| seat.run.is_none()) {
            run(transaction, keep_points, &[race.0, guest.0, account.0]).await?;
        }
        run(transaction, DELETE_SEAT, &[race.0, displaced.0]).await?;
    }
    run(transaction, "UPDATE seats SET player_id = $2 WHERE player_id = $1", &[guest.0, account.0])
        .await
        .map(drop)
}

async fn was_removed(transaction: &mut Transaction, race: Id, nickname: &str) -> sqlx::Result<bool> {
    let removed =
        sqlx::query_scalar("SELECT nickname FROM seats WHERE race_id = $1 AND presence = 'removed'");
    let removed: Vec<String> = removed.bind(race.0).fetch_all(&mut **transaction).await?;
    Ok(removed.iter().any(|other| name_key(other) == name_key(nickname)))
}

impl Store {
    pub async fn add_race(&self, board: Board, is_identical: bool, host: Id, nickname: &str) -> Result<Id> {
        let (id, mut transaction) = (Id::random(), self.begin_ranking().await?);
        let insert = sqlx::query(
            "INSERT INTO races (id, board, identical, host_seen_at, touched_at) VALUES ($1, $2, $3, $4, $4)",
        );
        let insert = insert.bind(id.0).bind(board.to_string()).bind(i64::from(is_identical)).bind(now_ms());
        insert.execute(&mut *transaction).await?;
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

    /// Leaving twice is leaving once. The seat is kept for the player if it has a result or points.
    pub async fn leave_race(&self, id: Id, player: Id) -> Result<()> {
        const KEEP_SEAT: &str = "UPDATE seats SET presence = 'left' WHERE race_id = $1 AND player_id = $2";
        let (mut transaction, room) = self.begin_with_room(id).await?;
        if let Some(seat) = room.seat_of(player) {
            stand_down(&mut transaction, &room, seat).await?;
            let sql = if seat.run.is_some() || seat.points > 0 { KEEP_SEAT } else { DELETE_SEAT };
            run(&mut transaction, sql, &[id.0, player.0]).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Removing twice is removing once.
    pub async fn remove_racer(&self, id: Id, host: Id, nickname: &str) -> Result<()> {
        let (mut transaction, room) = self.begin_with_room(id).await?;
        room.check_host(host)?;
        let seat = match room.seat_named(nickname) {
            Some(seat) if seat.player == host => {
                return Err(Error::bad("The host cannot be removed, but can leave."));
            }
            Some(seat) => seat,
            None if was_removed(&mut transaction, id, nickname).await? => return Ok(()),
            None => return Err(Error::NotFound("Nobody in this race has that nickname.")),
        };
        expel(&mut transaction, &room, seat).await?;
        let remove = "UPDATE seats SET presence = 'removed' WHERE race_id = $1 AND player_id = $2";
        run(&mut transaction, remove, &[id.0, seat.player.0]).await?;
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
}
