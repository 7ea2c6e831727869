//! The routes of accounts and sessions.

use std::sync::Arc;

use axum::{
    Json,
    extract::{Path, Query, State, rejection::PathRejection, rejection::QueryRejection},
    http::{StatusCode, header},
    response::IntoResponse,
};
use minesweeper_protocol::{
    accounts::{
        Account, AccountDetails, Confirmation, Credentials, Identity, Me, NewAccount, NewPassword, Recovery,
        RecoveryCode, VisibilityChange,
    },
    daily::OwnDay,
    problem::Problem,
};
use minesweeper_service::{
    accounts::requests::{self, SignedIn},
    games,
};

use crate::server::{
    error::{Error, Result},
    http::{body::Body, visitor::Visitor},
    state::Server,
};

/// Get who you are, and how your daily boards stand
#[utoipa::path(get, path = "/api/v1/me", params(OwnDay),
    responses((status = 200, description = "You, with or without a session", body = Me), (status = "default", description = "An error", body = Problem)))]
pub async fn me(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    query: std::result::Result<Query<OwnDay>, QueryRejection>,
) -> Result<Json<Me>> {
    let Query(own_day) = query.map_err(Error::malformed)?;
    Ok(Json(games::daily_requests::me(&server.service, &visitor.caller, own_day).await?))
}

/// Become a guest, unless you have a session
///
/// A first game or race does that too, but its cookie is lost if its reply is.
#[utoipa::path(post, path = "/api/v1/guest",
    responses((status = 200, description = "You have a session", body = Identity), (status = "default", description = "An error", body = Problem)))]
pub async fn become_guest(State(server): State<Arc<Server>>, visitor: Visitor) -> Result<impl IntoResponse> {
    let (player, token) = requests::become_guest(&server.service, &visitor.caller).await?;
    Ok((visitor.cookie.set_if_new(token), Json(Identity { player: player.to_string() })))
}

/// Make an account with a recovery code, and sign in
#[utoipa::path(post, path = "/api/v1/accounts", request_body = NewAccount,
    responses((status = 201, description = "Signed in", body = Account), (status = "default", description = "An error", body = Problem)))]
pub async fn sign_up(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    Body(body): Body<NewAccount>,
) -> Result<impl IntoResponse> {
    let keeps_guest_games = body.keep_guest_games;
    let SignedIn { account, token } = requests::sign_up(&server.service, &visitor.caller, body).await?;
    Ok((StatusCode::CREATED, visitor.enter(&token, keeps_guest_games), Json(account)))
}

/// Sign in
#[utoipa::path(post, path = "/api/v1/session", request_body = Credentials,
    responses((status = 200, description = "Signed in", body = Account), (status = "default", description = "An error", body = Problem)))]
pub async fn sign_in(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    Body(body): Body<Credentials>,
) -> Result<impl IntoResponse> {
    let keeps_guest_games = body.keep_guest_games;
    let SignedIn { account, token } = requests::sign_in(&server.service, &visitor.caller, body).await?;
    Ok((visitor.enter(&token, keeps_guest_games), Json(account)))
}

/// Sign out
#[utoipa::path(delete, path = "/api/v1/session",
    responses((status = 204, description = "Signed out"), (status = "default", description = "An error", body = Problem)))]
pub async fn sign_out(State(server): State<Arc<Server>>, visitor: Visitor) -> Result<impl IntoResponse> {
    // A sign-out that comes again, or late, was meant for the account.
    if !visitor.is_parked_guest() {
        requests::sign_out(&server.service, &visitor.caller).await?;
    }
    Ok((StatusCode::NO_CONTENT, visitor.cookie.clear()))
}

/// Change the password, which ends every other session and the recovery code
#[utoipa::path(put, path = "/api/v1/account/password", request_body = NewPassword,
    responses((status = 204, description = "Changed"), (status = "default", description = "An error", body = Problem)))]
pub async fn change_password(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    Body(body): Body<NewPassword>,
) -> Result<StatusCode> {
    requests::change_password(&server.service, &visitor.caller, body).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Set a forgotten password with the recovery code, and sign in
///
/// Every other session ends, and the reply has the next code.
#[utoipa::path(post, path = "/api/v1/recovery", request_body = Recovery,
    responses((status = 200, description = "Signed in", body = Account), (status = "default", description = "An error", body = Problem)))]
pub async fn recover(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    Body(body): Body<Recovery>,
) -> Result<impl IntoResponse> {
    let keeps_guest_games = body.keep_guest_games;
    let SignedIn { account, token } = requests::recover(&server.service, &visitor.caller, body).await?;
    Ok((visitor.enter(&token, keeps_guest_games), Json(account)))
}

/// Make a recovery code, in place of any earlier one
#[utoipa::path(post, path = "/api/v1/account/recovery-code", request_body = Confirmation,
    responses((status = 200, description = "The code, which is shown only now", body = RecoveryCode), (status = "default", description = "An error", body = Problem)))]
pub async fn new_recovery_code(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    Body(body): Body<Confirmation>,
) -> Result<Json<RecoveryCode>> {
    Ok(Json(requests::new_recovery_code(&server.service, &visitor.caller, body.password).await?))
}

/// Get the account's standing, and the devices that are signed in
#[utoipa::path(get, path = "/api/v1/account/details",
    responses((status = 200, description = "The details", body = AccountDetails), (status = "default", description = "An error", body = Problem)))]
pub async fn details(State(server): State<Arc<Server>>, visitor: Visitor) -> Result<Json<AccountDetails>> {
    Ok(Json(requests::details(&server.service, &visitor.caller).await?))
}

/// Sign a device out
#[utoipa::path(delete, path = "/api/v1/account/devices/{id}", params(("id" = String, Path)),
    responses((status = 204, description = "It is not signed in"), (status = "default", description = "An error", body = Problem)))]
pub async fn sign_out_device(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    id: std::result::Result<Path<String>, PathRejection>,
) -> Result<impl IntoResponse> {
    let id = id.ok().and_then(|id| id.parse().ok());
    let was_own = requests::sign_out_device(&server.service, &visitor.caller, id).await?;
    Ok((was_own.then(|| visitor.cookie.clear()), StatusCode::NO_CONTENT))
}

/// Leave or rejoin the leaderboards
#[utoipa::path(patch, path = "/api/v1/account", request_body = VisibilityChange,
    responses((status = 204, description = "Changed"), (status = "default", description = "An error", body = Problem)))]
pub async fn update(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    Body(body): Body<VisibilityChange>,
) -> Result<StatusCode> {
    requests::set_hidden(&server.service, &visitor.caller, body.hidden).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Delete the account with all its games
#[utoipa::path(delete, path = "/api/v1/account", request_body = Confirmation,
    responses((status = 204, description = "Deleted"), (status = "default", description = "An error", body = Problem)))]
pub async fn delete(
    State(server): State<Arc<Server>>,
    visitor: Visitor,
    Body(body): Body<Confirmation>,
) -> Result<impl IntoResponse> {
    requests::delete_account(&server.service, &visitor.caller, body.password).await?;
    Ok((StatusCode::NO_CONTENT, visitor.clear_cookie()))
}

/// Export the account and its games
#[utoipa::path(get, path = "/api/v1/account",
    responses((status = 200, description = "The account, with its `unfinished` and finished `games`", body = Object), (status = "default", description = "An error", body = Problem)))]
pub async fn export(State(server): State<Arc<Server>>, visitor: Visitor) -> Result<impl IntoResponse> {
    let body = requests::export(&server.service, &visitor.caller).await?;
    let headers = [
        (header::CONTENT_TYPE, "application/json"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"minesweeper.json\""),
    ];
    Ok((headers, axum::body::Body::from_stream(body)))
}
