//! The JSON API under `/api`: its routes, its OpenAPI description, and extractors whose refusals
//! have the API's error form.

mod accounts;
mod games;
pub mod leaderboards;
mod socket;

use std::sync::Arc;

use axum::{
    Router,
    body::Bytes,
    extract::{FromRequest, FromRequestParts, Path, Request},
    http::{StatusCode, header, request::Parts},
    routing::{get, post, put},
};
use serde::de::DeserializeOwned;
use utoipa::OpenApi;

use super::{
    Server,
    error::{Error, Result},
    store::Id,
};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Minesweeper",
        description = "Ranked games, accounts and leaderboards. Identity is a session cookie; a guest gets one with the first game."
    ),
    paths(
        games::create,
        games::view,
        games::play,
        socket::upgrade,
        leaderboards::list,
        accounts::sign_up,
        accounts::sign_in,
        accounts::sign_out,
        accounts::export,
        accounts::update,
        accounts::delete,
        accounts::change_password
    ),
    components(schemas(super::store::ladders::Measure, super::store::ladders::Period))
)]
struct Description;

pub fn router() -> Router<Arc<Server>> {
    let description = Bytes::from(Description::openapi().to_json().unwrap_or_default());
    Router::new()
        .route(
            "/v1/openapi.json",
            get(async move || ([(header::CONTENT_TYPE, "application/json")], description)),
        )
        .route("/v1/games", post(games::create))
        .route("/v1/games/{id}", get(games::view))
        .route("/v1/games/{id}/moves", post(games::play))
        .route("/v1/games/{id}/socket", get(socket::upgrade))
        .route("/v1/leaderboards", get(leaderboards::list))
        .route("/v1/accounts", post(accounts::sign_up))
        .route("/v1/session", post(accounts::sign_in).delete(accounts::sign_out))
        .route("/v1/account", get(accounts::export).patch(accounts::update).delete(accounts::delete))
        .route("/v1/account/password", put(accounts::change_password))
        .fallback(async || Error::NotFound("There is no such route. /api/v1/openapi.json lists them."))
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    serde_json::from_slice(bytes).map_err(|error| Error::bad(format!("The JSON cannot be used: {error}")))
}

/// A JSON body. The content type is not checked, so a bare `curl -d` works; the guard stops forgery.
struct Body<T>(T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Error;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        match Bytes::from_request(request, state).await {
            Ok(bytes) => parse(&bytes).map(Self),
            Err(refusal) if refusal.status() == StatusCode::PAYLOAD_TOO_LARGE => Err(Error::TooLarge),
            Err(refusal) => Err(Error::bad(refusal)),
        }
    }
}

/// The `{id}` of a game's route.
pub struct GameId(pub Id);

impl<S: Send + Sync> FromRequestParts<S> for GameId {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let id = Path::<String>::from_request_parts(parts, state).await.ok().and_then(|id| id.parse().ok());
        id.map(Self).ok_or(Error::NO_GAME)
    }
}
