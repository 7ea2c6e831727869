//! `/daily` as text, for a link's preview and until the browser has the real page. Only the browser knows which day
//! it is for the player.

use std::sync::Arc;

use axum::{extract::State, response::Response};
use leptos::prelude::*;
use minesweeper_words::NO_RANKED;

use crate::{
    server::{
        error::Error,
        http::page::{Page, PageResponder},
        state::Server,
    },
    ui::t,
};

pub async fn page(State(server): State<Arc<Server>>, responder: PageResponder) -> Response {
    let page = server.site().has_ranked.then(|| {
        let body = view! {
            <h1>{t!("place-daily")}</h1>
            <p>{t!("daily-how-it-works")}</p>
        };
        Page::new(t!("place-daily"), body)
    });
    responder.show(page.ok_or(Error::not_found(NO_RANKED))).await
}
