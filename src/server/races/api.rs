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
    urls,
};
use minesweeper_service::races::{queries, requests};
use qrcode::{Color, EcLevel, QrCode};

use super::id::RaceId;
use crate::server::{
    error::{Error, Result},
    http::{
        body::{Body, OptionalBody},
        visitor::Visitor,
    },
    state::Server,
};

/// Open a race, as its host and first player
#[utoipa::path(post, path = "/api/v1/races", operation_id = "create_race", request_body = NewRace,
    responses((status = 201, description = "The race", body = RaceView), (status = "default", description = "An error", body = Problem)))]
pub async fn create(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    Body(new): Body<NewRace>,
) -> Result<impl IntoResponse> {
    let (race, token) = requests::create(&server.service, &visitor.caller, new).await?;
    Ok((StatusCode::CREATED, visitor.cookie.set_if_new(token), Json(race)))
}

/// Show a race, to anyone who has its id
#[utoipa::path(get, path = "/api/v1/races/{id}", operation_id = "view_race", params(("id" = String, Path)),
    responses((status = 200, description = "The race", body = RaceView), (status = "default", description = "An error", body = Problem)))]
pub async fn view(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    RaceId(id): RaceId,
) -> Result<Json<RaceView>> {
    Ok(Json(requests::view(&server.service, &visitor.caller, id).await?))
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
    let (race, token) = requests::join(&server.service, &visitor.caller, id, &body.nickname).await?;
    Ok((StatusCode::CREATED, visitor.cookie.set_if_new(token), Json(race)))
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
    Ok(Json(requests::start(&server.service, &visitor.caller, id, round).await?))
}

/// End the round now, as its time limit would
#[utoipa::path(post, path = "/api/v1/races/{id}/end", params(("id" = String, Path)),
    responses((status = 200, description = "The race", body = RaceView), (status = "default", description = "An error", body = Problem)))]
pub async fn end(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    RaceId(id): RaceId,
) -> Result<Json<RaceView>> {
    Ok(Json(requests::end(&server.service, &visitor.caller, id).await?))
}

/// Leave a race, which hands it over if you are its host
#[utoipa::path(post, path = "/api/v1/races/{id}/leave", params(("id" = String, Path)),
    responses((status = 200, description = "The race", body = RaceView), (status = "default", description = "An error", body = Problem)))]
pub async fn leave(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    RaceId(id): RaceId,
) -> Result<Json<RaceView>> {
    Ok(Json(requests::leave(&server.service, &visitor.caller, id).await?))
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
    Ok(Json(requests::remove(&server.service, &visitor.caller, id, &body.nickname).await?))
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
    queries::room(&server.service.store, id).await?;
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let origin = server.public_origin().unwrap_or_else(|| format!("http://{host}"));
    let code = QrCode::with_error_correction_level(format!("{origin}{}", urls::race(id)), EcLevel::L)
        .map_err(Error::malformed)?;
    let (width, side) = (code.width(), code.width() + 2 * MARGIN);
    let dark = code.into_colors().into_iter().enumerate().filter(|&(_, color)| color == Color::Dark);
    let path: String =
        dark.map(|(at, _)| format!("M{} {}h1v1h-1z", at % width + MARGIN, at / width + MARGIN)).collect();
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}" shape-rendering="crispEdges"><rect width="100%" height="100%" fill="white"/><path d="{path}"/></svg>"#
    );
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], svg))
}
