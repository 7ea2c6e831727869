//! `/race` and `/race/{id}` as text, for a link's preview and until the browser has the real page.

use std::sync::Arc;

use axum::{extract::State, response::Response};
use leptos::prelude::*;
use minesweeper_service::races::queries;
use minesweeper_words::NO_RACES;

use super::id::RaceId;
use crate::{
    server::{
        error::{Error, Result},
        http::page::{Page, PageResponder},
        state::Server,
    },
    ui::t,
};

pub async fn new(State(server): State<Arc<Server>>, responder: PageResponder) -> Response {
    let page = server
        .site()
        .has_races
        .then(|| Page::new(t!("place-friends"), view! { <h1>{t!("race-heading")}</h1> }));
    responder.show(page.ok_or(Error::not_found(NO_RACES))).await
}

pub async fn invitation(
    State(server): State<Arc<Server>>,
    responder: PageResponder,
    id: Result<RaceId>,
) -> Response {
    let page = async {
        let board = queries::room(&server.service.store, id?.0).await?.board;
        let title = t!("race-invitation-title", board = server.site().title_of(board));
        Ok(Page::new(title.clone(), view! { <h1>{title}</h1> }))
    };
    responder.show(page.await).await
}
