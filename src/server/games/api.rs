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
use minesweeper_service::{games::requests, store::Id};

use crate::server::{
    error::{Error, Result},
    http::{body::Body, visitor::Visitor},
    state::Server,
};

/// The `{id}` of a game's route.
pub struct GameId(pub Id);

impl<S: Send + Sync> FromRequestParts<S> for GameId {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let id = Path::<String>::from_request_parts(parts, state).await.ok().and_then(|id| id.parse().ok());
        id.map(Self).ok_or(minesweeper_service::Error::NO_GAME.into())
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
    let (game, token) = requests::start(&server.service, &visitor.caller, new).await?;
    Ok((StatusCode::CREATED, visitor.cookie.set_if_new(token), Json(game)))
}

/// Show a game: your own, or anyone's once it is over
#[utoipa::path(get, path = "/api/v1/games/{id}", params(("id" = String, Path)),
    responses((status = 200, description = "The game", body = GameView), (status = "default", description = "An error", body = Problem)))]
pub async fn view(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    GameId(id): GameId,
) -> Result<Json<GameView>> {
    Ok(Json(requests::view_with_score(&server.service, &visitor.caller, id).await?))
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
    let reply = requests::play(&server.service, &visitor.caller, id, request).await?;
    server.counters.moves.inc();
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
    Ok(Json(requests::give_up(&server.service, &visitor.caller, id).await?))
}
