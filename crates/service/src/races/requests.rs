//! What a caller can ask about a race. The rate limits and the site's switches are checked here, and each request
//! gives the race as it then stands.

use minesweeper_protocol::races::{NewRace, NewRound, RaceView};
use minesweeper_words::NO_RACES;

use super::{queries, room::IDLE_LIMIT_MS, rounds, seats};
use crate::{
    accounts::{caller::Caller, names::check_name, requests::player_or_guest, sessions::SessionToken},
    error::{Error, Result},
    service::Service,
    store::Id,
};

async fn view_for(service: &Service, id: Id, viewer: Id) -> Result<RaceView> {
    Ok(rounds::snapshot(service, id).await?.view(Some(viewer)))
}

/// The player of a request that changes a race.
fn actor(service: &Service, caller: &Caller) -> Result<Id> {
    let player = caller.session()?.player.id;
    service.limits.change_of_race(caller.address, caller.token_hash())?;
    Ok(player)
}

/// A caller with no session becomes a guest, whose token comes with the race.
pub async fn create(
    service: &Service,
    caller: &Caller,
    new: NewRace,
) -> Result<(RaceView, Option<SessionToken>)> {
    if !service.site.has_races {
        return Err(Error::Forbidden("turned_off", NO_RACES));
    }
    let board = service.preset(&new.board)?;
    let nickname = check_name(&new.nickname)?;
    service.limits.change_of_race(caller.address, caller.token_hash())?;
    service.limits.new_race(caller.address)?;
    let (player, token) = player_or_guest(service, caller).await?;
    let id = seats::add_race(&service.store, board, new.identical, player, &nickname).await?;
    Ok((view_for(service, id, player).await?, token))
}

/// Now and then, it also notes that a caller who is the host is still there.
pub async fn view(service: &Service, caller: &Caller, id: Id) -> Result<RaceView> {
    let snapshot = rounds::snapshot(service, id).await?;
    let room = &snapshot.room;
    if room.host_unseen_ms > IDLE_LIMIT_MS / 6 && caller.id().is_some_and(|viewer| room.is_host(viewer)) {
        seats::note_host_seen(&service.store, room).await?;
    }
    Ok(snapshot.view(caller.id()))
}

/// A caller with no session becomes a guest, as in [`create`].
pub async fn join(
    service: &Service,
    caller: &Caller,
    id: Id,
    nickname: &str,
) -> Result<(RaceView, Option<SessionToken>)> {
    let nickname = check_name(nickname)?;
    // A refusal should leave no guest behind.
    queries::room(&service.store, id).await?.check_join(caller.id(), &nickname)?;
    service.limits.change_of_race(caller.address, caller.token_hash())?;
    let (player, token) = player_or_guest(service, caller).await?;
    seats::join_race(&service.store, id, player, &nickname).await?;
    Ok((view_for(service, id, player).await?, token))
}

pub async fn start(service: &Service, caller: &Caller, id: Id, round: NewRound) -> Result<RaceView> {
    let player = actor(service, caller)?;
    let room = rounds::snapshot(service, id).await?.room;
    // Dealing is slow, so this check comes first. Starting the round checks again.
    room.check_start(player)?;
    let board = round.board.map_or(Ok(room.board), |board| service.preset(&board))?;
    service.limits.new_round(caller.address, room.present().count())?;
    let layouts = rounds::deal(&service.referee.dealer, &room, board).await?;
    let (countdown, _) = service.referee.stopwatch.start().await?;
    rounds::start_round(&service.store, id, player, &layouts, &countdown).await?;
    view_for(service, id, player).await
}

pub async fn end(service: &Service, caller: &Caller, id: Id) -> Result<RaceView> {
    let player = actor(service, caller)?;
    let room = queries::room(&service.store, id).await?;
    room.check_host(player)?;
    rounds::end_round(&service.store, &room).await?;
    view_for(service, id, player).await
}

pub async fn leave(service: &Service, caller: &Caller, id: Id) -> Result<RaceView> {
    let player = actor(service, caller)?;
    seats::leave_race(&service.store, id, player).await?;
    view_for(service, id, player).await
}

pub async fn remove(service: &Service, caller: &Caller, id: Id, nickname: &str) -> Result<RaceView> {
    let host = actor(service, caller)?;
    seats::remove_racer(&service.store, id, host, nickname).await?;
    view_for(service, id, host).await
}
