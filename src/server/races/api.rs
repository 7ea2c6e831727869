//! The routes of races. Each but the QR code's answers with the race as it then stands.

use std::sync::Arc;

use axum::{
    Json,
    extract::State,
    http::{HeaderMap, StatusCode, header},
    response::IntoResponse,
};
use minesweeper_protocol::{
    problem::Problem,
    races::{NewRace, NewRound, Nickname, RaceView},
};
use minesweeper_words::NO_RACES;
use qrcode::{Color, EcLevel, QrCode};

use super::{looking::RaceId, rounds};
use crate::server::{
    accounts::credentials::check_name,
    error::{Error, Result},
    http::{
        body::{Body, OptionalBody},
        visitor::Visitor,
    },
    state::Server,
    store::Id,
};

async fn shown(server: &Server, id: Id, viewer: Id) -> Result<Json<RaceView>> {
    Ok(Json(server.look_at_race(id).await?.view(Some(viewer))))
}

/// The player of a request that changes a race.
fn actor(server: &Server, visitor: &Visitor) -> Result<Id> {
    let player = visitor.session()?.player.id;
    server.limits.change_of_race(visitor.address, visitor.token_hash())?;
    Ok(player)
}

/// Open a race, as its host and first player
#[utoipa::path(post, path = "/api/v1/races", operation_id = "create_race", request_body = NewRace,
    responses((status = 201, description = "The race", body = RaceView), (status = "default", description = "An error", body = Problem)))]
pub async fn create(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    Body(new): Body<NewRace>,
) -> Result<impl IntoResponse> {
    if !server.site().has_races {
        return Err(Error::Forbidden("turned_off", NO_RACES));
    }
    let (board, nickname) = (server.preset(&new.board)?, check_name(&new.nickname)?);
    server.limits.change_of_race(visitor.address, visitor.token_hash())?;
    server.limits.new_race(visitor.address)?;
    let (player, cookie) = server.player_or_guest(&visitor).await?;
    let id = server.store.add_race(board, new.identical, player, &nickname).await?;
    Ok((StatusCode::CREATED, cookie, shown(&server, id, player).await?))
}

/// Show a race, to anyone who has its id
#[utoipa::path(get, path = "/api/v1/races/{id}", operation_id = "view_race", params(("id" = String, Path)),
    responses((status = 200, description = "The race", body = RaceView), (status = "default", description = "An error", body = Problem)))]
pub async fn view(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    RaceId(id): RaceId,
) -> Result<Json<RaceView>> {
    let sighting = server.look_at_race(id).await?;
    server.note_viewer(&sighting.room, visitor.id()).await?;
    Ok(Json(sighting.view(visitor.id())))
}

/// Join a race, for its next round
///
/// Joining again only changes the nickname. So with a session, such as `POST /guest` gives, it is safe to send twice.
#[utoipa::path(post, path = "/api/v1/races/{id}/players", params(("id" = String, Path)), request_body = Nickname,
    responses((status = 201, description = "The race", body = RaceView), (status = "default", description = "An error", body = Problem)))]
pub async fn join(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    RaceId(id): RaceId,
    Body(body): Body<Nickname>,
) -> Result<impl IntoResponse> {
    let nickname = check_name(&body.nickname)?;
    // A refusal should leave no guest behind.
    server.store.room(id).await?.check_join(visitor.id(), &nickname)?;
    server.limits.change_of_race(visitor.address, visitor.token_hash())?;
    let (player, cookie) = server.player_or_guest(&visitor).await?;
    server.store.join_race(id, player, &nickname).await?;
    Ok((StatusCode::CREATED, cookie, shown(&server, id, player).await?))
}

/// Begin the countdown of the first round, or of a rematch
#[utoipa::path(post, path = "/api/v1/races/{id}/start", params(("id" = String, Path)), request_body = Option<NewRound>,
    responses((status = 200, description = "The race", body = RaceView), (status = "default", description = "An error", body = Problem)))]
pub async fn start(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    RaceId(id): RaceId,
    OptionalBody(round): OptionalBody<NewRound>,
) -> Result<Json<RaceView>> {
    let (player, room) = (actor(&server, &visitor)?, server.look_at_race(id).await?.room);
    // Dealing is slow, so it waits for this check. The store makes it again.
    room.check_start(player)?;
    let board = round.board.map_or(Ok(room.board), |board| server.preset(&board))?;
    server.limits.new_round(visitor.address, room.present().count())?;
    let layouts = rounds::deal(&server.referee.dealer, &room, board).await?;
    let (countdown, _) = server.referee.stopwatch.start().await?;
    server.store.start_round(id, player, &layouts, &countdown).await?;
    shown(&server, id, player).await
}

/// End the round now, as its time limit would
#[utoipa::path(post, path = "/api/v1/races/{id}/end", params(("id" = String, Path)),
    responses((status = 200, description = "The race", body = RaceView), (status = "default", description = "An error", body = Problem)))]
pub async fn end(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    RaceId(id): RaceId,
) -> Result<Json<RaceView>> {
    let (player, room) = (actor(&server, &visitor)?, server.store.room(id).await?);
    room.check_host(player)?;
    server.store.end_round(&room).await?;
    shown(&server, id, player).await
}

/// Leave a race, which hands it over if you are its host
#[utoipa::path(post, path = "/api/v1/races/{id}/leave", params(("id" = String, Path)),
    responses((status = 200, description = "The race", body = RaceView), (status = "default", description = "An error", body = Problem)))]
pub async fn leave(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    RaceId(id): RaceId,
) -> Result<Json<RaceView>> {
    let player = actor(&server, &visitor)?;
    server.store.leave_race(id, player).await?;
    shown(&server, id, player).await
}

/// Remove a player, who cannot join again
#[utoipa::path(post, path = "/api/v1/races/{id}/remove", params(("id" = String, Path)), request_body = Nickname,
    responses((status = 200, description = "The race", body = RaceView), (status = "default", description = "An error", body = Problem)))]
pub async fn remove(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    RaceId(id): RaceId,
    Body(body): Body<Nickname>,
) -> Result<Json<RaceView>> {
    let host = actor(&server, &visitor)?;
    server.store.remove_racer(id, host, &body.nickname).await?;
    shown(&server, id, host).await
}

/// Draw the link to a race's page as a QR code
#[utoipa::path(get, path = "/api/v1/races/{id}/qr", params(("id" = String, Path)),
    responses((status = 200, description = "The code", content_type = "image/svg+xml"), (status = "default", description = "An error", body = Problem)))]
pub async fn qr_code(
    State(server): State<Arc<Server>>,
    _: Visitor,
    RaceId(id): RaceId,
    headers: HeaderMap,
) -> Result<impl IntoResponse> {
    /// The blank cells that a reader needs around the code.
    const MARGIN: usize = 4;
    server.store.room(id).await?;
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let origin = server.public_origin().unwrap_or_else(|| format!("http://{host}"));
    let code =
        QrCode::with_error_correction_level(format!("{origin}/race/{id}"), EcLevel::L).map_err(Error::bad)?;
    let (width, side) = (code.width(), code.width() + 2 * MARGIN);
    let dark = code.into_colors().into_iter().enumerate().filter(|&(_, color)| color == Color::Dark);
    let path: String =
        dark.map(|(at, _)| format!("M{} {}h1v1h-1z", at % width + MARGIN, at / width + MARGIN)).collect();
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}" shape-rendering="crispEdges"><rect width="100%" height="100%" fill="white"/><path d="{path}"/></svg>"#
    );
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], svg))
}
