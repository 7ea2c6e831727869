//! The routes of accounts and sessions.

use std::sync::Arc;

use axum::{
    Json,
    extract::State,
    http::{StatusCode, header},
    response::IntoResponse,
};
use minesweeper_protocol::{accounts::Identity, problem::Problem};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    export,
    rules::{NewAccount, NewPassword},
};
use crate::server::{
    error::{Error, Result},
    http::{body::Body, visitor::Visitor},
    state::Server,
};

#[derive(Deserialize, ToSchema)]
pub struct Credentials {
    name: String,
    password: String,
}

#[derive(Serialize, ToSchema)]
pub struct Account {
    name: String,
}

#[derive(Deserialize, ToSchema)]
pub struct Visibility {
    /// Stay off the leaderboards.
    hidden: bool,
}

#[derive(Deserialize, ToSchema)]
pub struct Confirmation {
    /// A guest needs none.
    #[serde(default)]
    password: String,
}

/// Become a guest, unless you have a session
///
/// A first game or race does that too, but its cookie is lost if its reply is.
#[utoipa::path(post, path = "/api/v1/guest",
    responses((status = 200, description = "You have a session", body = Identity), (status = "default", description = "An error", body = Problem)))]
pub async fn become_guest(State(server): State<Arc<Server>>, visitor: Visitor) -> Result<impl IntoResponse> {
    if !server.site().has_ranked && !server.site().has_races {
        return Err(Error::Forbidden("turned_off", "This site has no ranked play and no races."));
    } else if visitor.id().is_none() {
        server.limits.new_guest(visitor.address)?;
    }
    let (player, cookie) = server.player_or_guest(&visitor).await?;
    Ok((cookie, Json(Identity { player: player.to_string() })))
}

/// Make an account and sign in, keeping the guest's games
#[utoipa::path(post, path = "/api/v1/accounts", request_body = NewAccount,
    responses((status = 201, description = "Signed in", body = Account), (status = "default", description = "An error", body = Problem)))]
pub async fn sign_up(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    Body(body): Body<NewAccount>,
) -> Result<impl IntoResponse> {
    let (name, cookie) = server.sign_up(&visitor, body).await?;
    Ok((StatusCode::CREATED, cookie, Json(Account { name })))
}

/// Sign in, keeping the guest's games
#[utoipa::path(post, path = "/api/v1/session", request_body = Credentials,
    responses((status = 200, description = "Signed in", body = Account), (status = "default", description = "An error", body = Problem)))]
pub async fn sign_in(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    Body(body): Body<Credentials>,
) -> Result<impl IntoResponse> {
    let (name, cookie) = server.sign_in(&visitor, &body.name, body.password).await?;
    Ok((cookie, Json(Account { name })))
}

/// Sign out
#[utoipa::path(delete, path = "/api/v1/session",
    responses((status = 204, description = "Signed out"), (status = "default", description = "An error", body = Problem)))]
pub async fn sign_out(State(server): State<Arc<Server>>, visitor: Visitor) -> Result<impl IntoResponse> {
    Ok((StatusCode::NO_CONTENT, server.sign_out(&visitor).await?))
}

/// Change the password, which ends every other session
#[utoipa::path(put, path = "/api/v1/account/password", request_body = NewPassword,
    responses((status = 204, description = "Changed"), (status = "default", description = "An error", body = Problem)))]
pub async fn change_password(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    Body(body): Body<NewPassword>,
) -> Result<StatusCode> {
    server.change_password(&visitor, body).await.map(|()| StatusCode::NO_CONTENT)
}

/// Leave or rejoin the leaderboards
#[utoipa::path(patch, path = "/api/v1/account", request_body = Visibility,
    responses((status = 204, description = "Changed"), (status = "default", description = "An error", body = Problem)))]
pub async fn update(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    Body(body): Body<Visibility>,
) -> Result<StatusCode> {
    server.set_hidden(&visitor, body.hidden).await.map(|()| StatusCode::NO_CONTENT)
}

/// Delete the account with all its games
#[utoipa::path(delete, path = "/api/v1/account", request_body = Confirmation,
    responses((status = 204, description = "Deleted"), (status = "default", description = "An error", body = Problem)))]
pub async fn delete(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    Body(body): Body<Confirmation>,
) -> Result<impl IntoResponse> {
    Ok((StatusCode::NO_CONTENT, server.delete_account(&visitor, body.password).await?))
}

/// Export the account and its games
#[utoipa::path(get, path = "/api/v1/account",
    responses((status = 200, description = "The account, with its `unfinished` and finished `games`", body = Object), (status = "default", description = "An error", body = Problem)))]
pub async fn export(State(server): State<Arc<Server>>, visitor: Visitor) -> Result<impl IntoResponse> {
    let session = visitor.session()?;
    server.limits.heavy(&session.token_hash)?;
    let body = export::stream(server.store.clone(), &session.player).await?;
    let headers = [
        (header::CONTENT_TYPE, "application/json"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"minesweeper.json\""),
    ];
    Ok((headers, axum::body::Body::from_stream(body)))
}
