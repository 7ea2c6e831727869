//! `/replay/{id}`: the summary of a replay, for link previews and until the viewer has loaded.

use std::sync::Arc;

use axum::{extract::State, response::Response};
use leptos::prelude::*;
use minesweeper_core::Status;
use minesweeper_service::games::requests;
use minesweeper_text::{Text, text};

use super::api::GameId;
use crate::{
    server::{
        error::{Error, Result},
        http::{
            markup::seconds,
            page::{Page, PageResponder},
            visitor::Visitor,
        },
        state::Server,
    },
    ui::t,
};

pub async fn page(
    State(server): State<Arc<Server>>,
    responder: PageResponder,
    visitor: Result<Visitor>,
    id: Result<GameId>,
) -> Response {
    let page = async {
        let GameId(id) = id?;
        let game = requests::view(&server.service, &visitor?.caller, id).await?;
        let record = game.record.as_ref().ok_or(Error::not_found(text!("error-still-playing")))?;
        if record.is_sealed() {
            return Err(minesweeper_service::Error::Sealed.into());
        }
        let who = game.player.as_ref().map_or(text!("account-a-guest"), Text::name);
        let is_stopped = record.game().is_some_and(|game| game.status() == Status::Playing);
        let outcome = match game.status {
            _ if is_stopped => "stopped",
            Status::Won => "won",
            _ => "lost",
        };
        let title = t!(
            "account-replay-title",
            who = who,
            board = server.site().title_of(game.board),
            outcome = Text::choice(outcome),
            time = seconds(game.elapsed_ms.into()),
        );
        Ok(Page::new(title.clone(), view! { <h1>{title}</h1> }))
    };
    responder.show(page.await).await
}
