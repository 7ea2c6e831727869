//! The routes that start, show and play ranked games.

use std::sync::Arc;

use axum::{
    Json,
    extract::{FromRequestParts, Path, State},
    http::{StatusCode, request::Parts},
    response::IntoResponse,
};
use minesweeper_protocol::{
    games::{Forfeit, GameView, MoveReply, MoveRequest, NewGame},
    problem::Problem,
};
use minesweeper_words as words;

use super::{contest::Contest, endings::GivenUp};
use crate::server::{
    calendar::now_ms,
    error::{Error, Result},
    http::{body::Body, visitor::Visitor},
    state::Server,
    store::Id,
};

/// The `{id}` of a game's route.
pub struct GameId(pub Id);

impl<S: Send + Sync> FromRequestParts<S> for GameId {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let id = Path::<String>::from_request_parts(parts, state).await.ok().and_then(|id| id.parse().ok());
        id.map(Self).ok_or(Error::NO_GAME)
    }
}

/// Start a ranked game on a preset, or today's daily game
#[utoipa::path(post, path = "/api/v1/games", request_body = NewGame,
    responses((status = 201, description = "The game", body = GameView), (status = "default", description = "An error", body = Problem)))]
pub async fn create(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    Body(new): Body<NewGame>,
) -> Result<impl IntoResponse> {
    if !server.site().has_ranked {
        return Err(Error::Forbidden("turned_off", words::NO_RANKED));
    }
    let board = match new.daily {
        Some(shape) => server.site().daily(shape),
        None => server.preset(&new.board)?,
    };
    server.limits.new_game(visitor.address, visitor.token_hash())?;
    let show = async |id, player| match server.referee.view(id, player).await {
        Err(Error::NotFound(_)) if new.daily.is_some() => Err(Error::DailyGivenUp),
        other => other.map(Json),
    };
    if let Some(shape) = new.daily
        && let Some(attempt) = server.store.daily_attempt(visitor.id(), now_ms(), shape).await?
    {
        return Ok((StatusCode::CREATED, None, show(attempt.game, visitor.id()).await?));
    }
    // Dealing can be refused, so it comes before a guest is made.
    let (contest, layout) = match new.daily {
        Some(_) => server.referee.daily(board).await.map(|(contest, layout)| (contest, Some(layout)))?,
        None => (Contest::solo(board, new.no_guess), None),
    };
    let (player, cookie) = server.player_or_guest(&visitor).await?;
    let id = server.store.add_game(player, &contest, layout.as_ref()).await?;
    Ok((StatusCode::CREATED, cookie, show(id, Some(player)).await?))
}

/// Show a game: your own, or anyone's once it is over
#[utoipa::path(get, path = "/api/v1/games/{id}", params(("id" = String, Path)),
    responses((status = 200, description = "The game", body = GameView), (status = "default", description = "An error", body = Problem)))]
pub async fn view(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    GameId(id): GameId,
) -> Result<Json<GameView>> {
    let view = server.referee.view(id, visitor.id()).await?;
    let counted = match visitor.admin() {
        Some(_) => server.store.score(id).await?.map(|score| score.game.counted),
        None => None,
    };
    Ok(Json(GameView { counted, ..view }))
}

/// Make a move
///
/// The latest move sent again gets the same reply and changes nothing. Any other `seq` out of turn is 409.
#[utoipa::path(post, path = "/api/v1/games/{id}/moves", params(("id" = String, Path)), request_body = MoveRequest,
    responses((status = 200, description = "What it revealed", body = MoveReply), (status = "default", description = "An error", body = Problem)))]
pub async fn play(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    GameId(id): GameId,
    Body(request): Body<MoveRequest>,
) -> Result<Json<MoveReply>> {
    let reply = server.referee.play(id, visitor.session()?, request).await?;
    server.counters.count_move();
    Ok(Json(reply))
}

/// Give up a game of your own
///
/// It counts as a loss if a cell was open, and is otherwise deleted.
#[utoipa::path(post, path = "/api/v1/games/{id}/give-up", params(("id" = String, Path)),
    responses((status = 200, description = "How it counts", body = Forfeit), (status = "default", description = "An error", body = Problem)))]
pub async fn give_up(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    GameId(id): GameId,
) -> Result<Json<Forfeit>> {
    match server.store.give_up(id, visitor.session()?.player.id).await? {
        GivenUp::Abandoned => Ok(Json(Forfeit { counts: true })),
        GivenUp::Deleted => Ok(Json(Forfeit { counts: false })),
        GivenUp::TooLate => Err(Error::GameOver),
        GivenUp::NoSuchGame => Err(Error::NO_GAME),
    }
}
