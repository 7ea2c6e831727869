//! `/daily`: today's two boards, who has cleared them, and the way to yesterday's replays.

use std::sync::Arc;

use axum::{extract::State, response::Response};
use leptos::prelude::*;
use minesweeper_core::Shape;

use super::{Page, Screen, leaderboards, seconds, tabs};
use crate::{
    server::{
        Server, api::leaderboards::Choice, calendar, error::Result, referee::daily_key, session::Visitor,
        store::games::Summary,
    },
    ui::{Icon, Link},
};

/// How the visitor's attempt at a board stands, and the way to it.
fn way_in(shape: Shape, attempt: Option<Summary>) -> AnyView {
    let (name, href) = (shape.name(), format!("/?daily={}", shape.name()));
    let (result, verb) = match attempt {
        Some(game) if game.status == "won" => {
            (Some(format!("You cleared it in {}.", seconds(game.time_ms))), "See")
        }
        Some(game) if game.status == "lost" => (Some("Your attempt hit a mine.".to_owned()), "See"),
        Some(game) if game.moves > 0 => (None, "Continue"),
        _ => (None, "Play"),
    };
    match result {
        Some(result) => view! {
            <p>{result}</p>
            <Link class="button" icon=Icon::Review href>{format!("{verb} your {name} game")}</Link>
        }
        .into_any(),
        None => view! { <Link class="button primary" icon=Icon::Play href>{format!("{verb} the {name} board")}</Link> }.into_any(),
    }
}

pub async fn page(State(server): State<Arc<Server>>, screen: Screen, visitor: Result<Visitor>) -> Response {
    let page = async {
        let (visitor, now, mut panels) = (visitor?, calendar::now_ms(), Vec::new());
        for (shape, heading) in [(Shape::Square, "Squares"), (Shape::Hex, "Hexagons")] {
            let board = server.site().daily(shape);
            let attempt = match visitor.id() {
                Some(player) => {
                    server.store.first_attempt(player, &daily_key(&calendar::day(now), shape)).await?
                }
                None => None,
            };
            let on = |at| Choice {
                board: Some(board.to_string()),
                daily: Some(calendar::day(at)),
                ..Choice::default()
            };
            let (_, mut standings) = server.standings(&on(now), &visitor).await?;
            standings.entries.truncate(10);
            let ranking = match standings.entries.is_empty() {
                true => view! { <p>"Nobody with a name has cleared it yet."</p> }.into_any(),
                false => leaderboards::table(&standings, false),
            };
            panels.push(view! {
                <section class="panel">
                    <h2>{heading}" "<small>{format!("{} cells, {} mines", board.grid().cell_count(), board.mines())}</small></h2>
                    {way_in(shape, attempt)}
                    {ranking}
                    <div class="options">
                        <a href=leaderboards::href(board, &on(now))>"All of today"</a>
                        <a href=leaderboards::href(board, &on(now - calendar::DAY_MS))>"Yesterday"</a>
                    </div>
                </section>
            });
        }
        let body = view! {
            {tabs("Daily", &visitor)}
            <h1>"Daily boards, "<time>{calendar::day(now)}</time></h1>
            <p>"The same two boards for everyone here, and neither needs a guess. Your first attempt counts. \
                New boards come, and today’s replays open, at midnight UTC."</p>
            <div class="panels">{panels}</div>
        };
        Ok(Page::new("Daily boards", body))
    };
    screen.show(page.await).await
}
