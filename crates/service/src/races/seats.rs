//! Who is in a race: how its seats change when a player opens it, joins, leaves, is removed or signs in.
//! None of them changes the results of a round that has finished.

use minesweeper_core::Board;
use minesweeper_text::text;

use super::{
    changes::races_of,
    queries::{self, read},
    room::{Room, Seat},
};
use crate::{
    accounts::names::name_key,
    calendar::now_ms,
    error::{Error, Result},
    games::{
        endings::{self, EndTime},
        status::GameStatus,
    },
    store::{Id, Store, Transaction},
    tables::{self, races::note_change},
};

/// A player who comes back has their seat and their points again.
async fn take_seat(transaction: &mut Transaction, race: Id, player: Id, nickname: &str) -> Result<()> {
    // A guest must not expire in the middle of it. And a ban or a deletion may have come since the request's
    // session was read.
    if !tables::players::set_seen_if_active(transaction, player).await? {
        return Err(Error::SignedOut);
    }
    let number = tables::races::next_seat_number(transaction, race).await?;
    if !tables::seats::take(transaction, race, player, number, nickname).await? {
        return Err(Error::Forbidden("removed", text!("error-removed-from-race")));
    }
    Ok(())
}

/// Stops the seat's game, and hands the race over if it was the host's.
async fn vacate(transaction: &mut Transaction, room: &Room, seat: &Seat) -> sqlx::Result<()> {
    if let Some(game) = seat.game {
        endings::end(transaction, game.id, GameStatus::Abandoned, EndTime::Now(now_ms())).await?;
    }
    match room.present().find(|other| other.number != seat.number) {
        Some(successor) if room.is_host(seat.player) => {
            tables::races::set_host(transaction, room.id, successor.number).await
        }
        _ => Ok(()),
    }
}

/// For a removal, a ban or a deletion. The player drops out of a round that is under way, and keeps their place
/// in one that has finished, without a name.
async fn expel(transaction: &mut Transaction, room: &Room, seat: &Seat) -> sqlx::Result<()> {
    if !room.is_under_way() {
        tables::seats::keep_result(transaction, room.id, seat, (seat.player, "")).await?;
    }
    vacate(transaction, room, seat).await
}

/// For a ban or a deletion: takes a player out of every race that they are in. They can join again if the ban
/// is lifted, unless the race's host had removed them.
pub(crate) async fn remove_everywhere(transaction: &mut Transaction, player: Id) -> sqlx::Result<()> {
    for race in races_of(transaction, player).await? {
        let Some(room) = read(transaction, race).await? else { continue };
        note_change(transaction, race).await?;
        if let Some(seat) = room.seat_held_by(player) {
            expel(transaction, &room, seat).await?;
        }
    }
    tables::seats::delete_all_of(transaction, player).await
}

/// Gives a guest's seats to the account that they have signed in to. Where both have a seat, the account keeps its own
/// unless it has left. The other seat's result stays in the round, and the higher points carry over.
pub(crate) async fn move_seats(transaction: &mut Transaction, guest: Id, account: Id) -> sqlx::Result<()> {
    for race in races_of(transaction, guest).await? {
        let Some(room) = read(transaction, race).await? else { continue };
        note_change(transaction, race).await?;
        let presence = sqlx::query_scalar("SELECT presence FROM seats WHERE race_id = $1 AND player_id = $2");
        let presence: Option<String> =
            presence.bind(race.0).bind(account.0).fetch_optional(&mut **transaction).await?;
        let displaced = if presence.is_none_or(|presence| presence == "left") { account } else { guest };
        if let Some(seat) = room.seat_held_by(displaced) {
            tables::seats::keep_result(transaction, race, seat, (account, &seat.nickname)).await?;
            vacate(transaction, &room, seat).await?;
        }
        // A seat with a result has its points counted as the next round begins.
        if room.seat_held_by(displaced).is_none_or(|seat| seat.game.is_none()) {
            tables::seats::share_greater_points(transaction, race, [guest, account]).await?;
        }
        tables::seats::delete(transaction, race, displaced).await?;
    }
    tables::seats::move_all(transaction, guest, account).await
}

async fn was_removed(transaction: &mut Transaction, race: Id, nickname: &str) -> sqlx::Result<bool> {
    let removed =
        sqlx::query_scalar("SELECT nickname FROM seats WHERE race_id = $1 AND presence = 'removed'");
    let removed: Vec<String> = removed.bind(race.0).fetch_all(&mut **transaction).await?;
    Ok(removed.iter().any(|other| name_key(other) == name_key(nickname)))
}

pub(crate) async fn add_race(
    store: &Store,
    board: Board,
    is_identical: bool,
    host: Id,
    nickname: &str,
) -> Result<Id> {
    let mut transaction = store.begin_exclusive().await?;
    let id = tables::races::insert(&mut transaction, board, is_identical).await?;
    take_seat(&mut transaction, id, host, nickname).await?;
    transaction.commit().await?;
    Ok(id)
}

pub(crate) async fn join_race(store: &Store, id: Id, player: Id, nickname: &str) -> Result<()> {
    let (mut transaction, room) = queries::begin_with_room(store, id).await?;
    room.check_join(Some(player), nickname)?;
    take_seat(&mut transaction, id, player, nickname).await?;
    Ok(transaction.commit().await?)
}

/// Leaving again changes nothing. The seat is kept for the player if it has a result or points.
pub(crate) async fn leave_race(store: &Store, id: Id, player: Id) -> Result<()> {
    let (mut transaction, room) = queries::begin_with_room(store, id).await?;
    if let Some(seat) = room.seat_of(player) {
        vacate(&mut transaction, &room, seat).await?;
        if seat.game.is_some() || seat.points > 0 {
            tables::seats::set_left(&mut transaction, id, player).await?;
        } else {
            tables::seats::delete(&mut transaction, id, player).await?;
        }
    }
    Ok(transaction.commit().await?)
}

/// Removing a player again changes nothing.
pub(crate) async fn remove_racer(store: &Store, id: Id, host: Id, nickname: &str) -> Result<()> {
    let (mut transaction, room) = queries::begin_with_room(store, id).await?;
    room.check_host(host)?;
    let seat = match room.seat_named(nickname) {
        Some(seat) if seat.player == host => {
            return Err(Error::bad(text!("error-host-not-removable")));
        }
        Some(seat) => seat,
        None if was_removed(&mut transaction, id, nickname).await? => return Ok(()),
        None => return Err(Error::NotFound(text!("error-no-nickname"))),
    };
    expel(&mut transaction, &room, seat).await?;
    tables::seats::set_removed(&mut transaction, id, seat.player).await?;
    Ok(transaction.commit().await?)
}

/// The others are told only if the host was away.
pub async fn note_host_seen(store: &Store, room: &Room) -> sqlx::Result<()> {
    let mut transaction =
        if room.is_host_away() { store.begin_exclusive().await? } else { store.begin().await? };
    tables::races::set_host_seen(&mut transaction, room.id).await?;
    if room.is_host_away() {
        note_change(&mut transaction, room.id).await?;
    }
    transaction.commit().await
}
