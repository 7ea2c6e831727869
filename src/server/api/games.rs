//! The routes that start, show and play ranked games.

use std::sync::Arc;

use axum::{Json, extract::State, http::StatusCode, response::IntoResponse};
use minesweeper_session::protocol::{GameView, MoveReply, MoveRequest, NewGame, Problem};

use super::{Body, GameId};
use crate::server::{
    Server,
    error::{Error, Result},
    session::{Token, Visitor},
    store::games::Contest,
};

/// Start a ranked game on a preset, or today's daily game
#[utoipa::path(post, path = "/api/v1/games", request_body = NewGame,
    responses((status = 201, description = "The game", body = GameView), (status = "default", description = "An error", body = Problem)))]
pub async fn create(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    Body(new): Body<NewGame>,
) -> Result<impl IntoResponse> {
    let site = server.site();
    let board = match new.daily {
        Some(shape) => site.daily(shape),
        None => site.read_board(&new.board).map_err(Error::bad)?.0,
    };
    if site.preset_of(board).is_none() {
        return Err(Error::bad(format!(
            "{board} is not one of this server's presets, so it cannot be ranked."
        )));
    }
    server.limits.new_game(visitor.address, visitor.session.as_ref().map(|session| &session.token_hash))?;
    // Dealing can be refused, so it comes before a guest is made.
    let (contest, layout) = match new.daily {
        Some(_) => server.referee.daily(board).await.map(|(contest, layout)| (contest, Some(layout)))?,
        None => (Contest { board, no_guess: new.no_guess, daily: None }, None),
    };
    let (player, cookie) = match visitor.id() {
        Some(player) => (player, None),
        None => {
            let token = Token::random();
            (server.store.add_guest(&token.hash()).await?.id, Some(server.cookie(Some(token))))
        }
    };
    let id = server.store.add_game(player, &contest, layout.as_ref()).await?;
    Ok((StatusCode::CREATED, cookie, Json(server.referee.view(id, Some(player)).await?)))
}

/// Show a game: your own, or anyone's once it is over
#[utoipa::path(get, path = "/api/v1/games/{id}", params(("id" = String, Path)),
    responses((status = 200, description = "The game", body = GameView), (status = "default", description = "An error", body = Problem)))]
pub async fn view(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    GameId(id): GameId,
) -> Result<Json<GameView>> {
    server.referee.view(id, visitor.id()).await.map(Json)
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
    server.metrics.count_move();
    Ok(Json(reply))
}
