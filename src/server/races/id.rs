//! Reads the id in a race's route: a request in; the id, or a 404, out.

use std::sync::Arc;

use axum::{
    extract::{FromRequestParts, Path},
    http::request::Parts,
};
use minesweeper_service::{races::room::NO_RACE, store::Id};

use crate::server::{
    error::{Error, Result},
    state::Server,
};

/// The `{id}` of a race's route, on a site that has races.
pub struct RaceId(pub Id);

impl FromRequestParts<Arc<Server>> for RaceId {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<Self> {
        server.service.check_races()?;
        let id = Path::<String>::from_request_parts(parts, server).await.ok().and_then(|id| id.parse().ok());
        id.map(Self).ok_or(NO_RACE.into())
    }
}
