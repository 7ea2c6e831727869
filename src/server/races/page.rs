//! `/race` and `/race/{id}` as text, for a link's preview and until the browser has the real page.

use std::sync::Arc;

use axum::{extract::State, response::Response};
use leptos::prelude::*;
use minesweeper_words::NO_RACES;

use super::looking::RaceId;
use crate::server::{
    error::{Error, Result},
    http::screen::{Page, Screen},
    state::Server,
};

pub async fn new(State(server): State<Arc<Server>>, screen: Screen) -> Response {
    let page = server.site().has_races.then(|| Page::new("Race", view! { <h1>"Race your friends"</h1> }));
    screen.show(page.ok_or(Error::NotFound(NO_RACES))).await
}

pub async fn invitation(State(server): State<Arc<Server>>, screen: Screen, id: Result<RaceId>) -> Response {
    let page = async {
        let title =
            format!("Join a race on {}", server.site().title_of(server.store.room(id?.0).await?.board));
        Ok(Page::new(title.clone(), view! { <h1>{title}</h1> }))
    };
    screen.show(page.await).await
}
