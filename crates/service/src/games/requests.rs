//! What a caller can ask about ranked games. The rate limits and the site's switches are checked here.

use minesweeper_protocol::games::{Forfeit, GameView, MoveReply, MoveRequest, NewGame};
use minesweeper_words as words;

use super::{
    contest::Contest,
    daily_boards,
    endings::{self, GivenUp},
    player_day::PlayerDay,
    starting,
};
use crate::{
    accounts::{caller::Caller, requests::player_or_guest, sessions::SessionToken},
    admin::scores,
    calendar::now_ms,
    error::{Error, Result},
    service::Service,
    store::Id,
};

/// Starts a game on a preset, or gives the caller's attempt at today's daily board. A caller with no session
/// becomes a guest, whose token comes with the game.
pub async fn start(
    service: &Service,
    caller: &Caller,
    new: NewGame,
) -> Result<(GameView, Option<SessionToken>)> {
    let Service { store, referee, .. } = service;
    if !service.site.has_ranked {
        return Err(Error::Forbidden("turned_off", words::NO_RANKED));
    }
    let board = match new.daily {
        Some(shape) => service.site.daily(shape),
        None => service.preset(&new.board)?,
    };
    let today = PlayerDay::claimed(new.own_day, now_ms())?;
    service.limits.new_game(caller.address, caller.token_hash())?;
    let show = async |id, player| match referee.view(id, player, caller.say).await {
        Err(Error::NotFound(_)) if new.daily.is_some() => Err(Error::DailyGivenUp),
        other => other,
    };
    if let Some(shape) = new.daily
        && let Some(attempt) = daily_boards::attempt(store, caller.id(), today.date, shape).await?
    {
        daily_boards::extend_day(store, &attempt, today).await?;
        return Ok((show(attempt.game, caller.id()).await?, None));
    }
    // Dealing can be refused, so it comes before a guest is made.
    let (contest, layout) = match new.daily {
        Some(_) => {
            let (contest, layout) = daily_boards::deal(store, &referee.dealer, board, today).await?;
            (contest, Some(layout))
        }
        None => (Contest::solo(board, new.no_guess), None),
    };
    let (player, token) = player_or_guest(service, caller).await?;
    let id = starting::add_game(store, player, &contest, layout.as_ref()).await?;
    Ok((show(id, Some(player)).await?, token))
}

pub async fn view(service: &Service, caller: &Caller, id: Id) -> Result<GameView> {
    service.referee.view(id, caller.id(), caller.say).await
}

/// As [`view`], and an administrator is also told whether a win counts.
pub async fn view_with_score(service: &Service, caller: &Caller, id: Id) -> Result<GameView> {
    let view = view(service, caller, id).await?;
    let counted = match caller.admin() {
        Some(_) => scores::find(&service.store, id).await?.map(|score| score.game.counted),
        None => None,
    };
    Ok(GameView { counted, ..view })
}

pub async fn check_owner(service: &Service, caller: &Caller, id: Id) -> Result<()> {
    service.referee.check_owner(id, caller.session()?.player.id).await
}

pub async fn play(service: &Service, caller: &Caller, id: Id, request: MoveRequest) -> Result<MoveReply> {
    service.referee.play(id, caller.session()?, request, caller.say).await
}

pub async fn give_up(service: &Service, caller: &Caller, id: Id) -> Result<Forfeit> {
    match endings::give_up(&service.store, id, caller.session()?.player.id).await? {
        GivenUp::Abandoned => Ok(Forfeit { counts: true }),
        GivenUp::Deleted => Ok(Forfeit { counts: false }),
        GivenUp::TooLate => Err(Error::GameOver),
        GivenUp::NoSuchGame => Err(Error::NO_GAME),
    }
}
