//! Guests, accounts and sessions: their routes.

mod api;
pub mod preview;

use std::sync::Arc;

use axum::{
    Router,
    routing::{delete, get, post, put},
};
use utoipa::OpenApi;

use super::state::Server;

#[derive(OpenApi)]
#[openapi(paths(
    api::me,
    api::become_guest,
    api::sign_up,
    api::sign_in,
    api::sign_out,
    api::export,
    api::update,
    api::delete,
    api::change_password,
    api::details,
    api::sign_out_device,
    api::new_recovery_code,
    api::recover
))]
pub struct Description;

pub fn router() -> Router<Arc<Server>> {
    Router::new()
        .route("/me", get(api::me))
        .route("/guest", post(api::become_guest))
        .route("/accounts", post(api::sign_up))
        .route("/session", post(api::sign_in).delete(api::sign_out))
        .route("/account", get(api::export).patch(api::update).delete(api::delete))
        .route("/account/password", put(api::change_password))
        .route("/account/details", get(api::details))
        .route("/account/devices/{id}", delete(api::sign_out_device))
        .route("/account/recovery-code", post(api::new_recovery_code))
        .route("/recovery", post(api::recover))
}
