//! `/daily`: today's two boards, who has cleared them, and the way to yesterday's replays.

use std::sync::Arc;

use axum::{extract::State, response::Response};
use leptos::prelude::*;
use minesweeper_core::Shape;
use minesweeper_protocol::{leaderboards::LeaderboardQuery, urls};
use minesweeper_service::{
    calendar,
    games::{daily_boards, status::GameStatus, summary::GameSummary},
    leaderboards::requests,
};
use minesweeper_words as words;

use crate::{
    server::{
        error::Result,
        http::{
            markup::seconds,
            page::{Page, PageResponder},
            visitor::Visitor,
        },
        leaderboards::{links, table::LeaderboardTable},
        state::Server,
    },
    ui::{Icon, Link},
};

/// How the visitor's attempt at a board stands, and the way to it.
#[component]
fn AttemptStatus(shape: Shape, attempt: Option<GameSummary>) -> impl IntoView {
    let (name, href) = (shape.name(), urls::play_daily(shape));
    let result = match attempt.as_ref().map(|game| (game.status, game)) {
        Some((GameStatus::Won, game)) => format!("You cleared it in {}.", seconds(game.time_ms)),
        Some((GameStatus::Lost, _)) => "Your attempt hit a mine.".to_owned(),
        Some((GameStatus::Abandoned, _)) => return view! { <p>"You gave up your attempt."</p> }.into_any(),
        _ => {
            let verb = if attempt.is_some_and(|game| game.moves > 0) { "Continue" } else { "Play" };
            let label = format!("{verb} the {name} board");
            return view! {
                <Link class="button primary" icon=Icon::Play href>
                    {label}
                </Link>
            }
            .into_any();
        }
    };
    view! {
        <p>{result}</p>
        <Link class="button" icon=Icon::Review href>
            {format!("See your {name} game")}
        </Link>
    }
    .into_any()
}

pub async fn page(
    State(server): State<Arc<Server>>,
    responder: PageResponder,
    visitor: Result<Visitor>,
) -> Response {
    let page = async {
        let (visitor, now, mut panels) = (visitor?, calendar::now_ms(), Vec::new());
        let mut layouts = "You get a layout of your own, as hard as everyone else’s.";
        for (shape, heading) in [(Shape::Square, "Squares"), (Shape::Hex, "Hexagons")] {
            let board = server.site().daily(shape);
            let attempt =
                daily_boards::attempt(&server.service.store, visitor.caller.id(), now, shape).await?;
            let on = |at| LeaderboardQuery {
                board: Some(board.to_string()),
                daily: Some(calendar::day(at)),
                ..LeaderboardQuery::default()
            };
            let (contest, mut standings) = requests::page(&server.service, &visitor.caller, &on(now)).await?;
            if contest.rules().is_sealed(now) {
                layouts = "Today’s layouts and replays are secret until the day ends.";
            }
            standings.entries.truncate(10);
            let ranking = match standings.entries.is_empty() {
                true => view! { <p>"Nobody with a name has cleared it yet."</p> }.into_any(),
                false => view! { <LeaderboardTable standings with_replays=false /> }.into_any(),
            };
            panels.push(view! {
                <section class="panel">
                    <h2>
                        {heading}" "
                        <small>
                            {format!("{} cells, {} mines", board.grid().cell_count(), board.mines())}
                        </small>
                    </h2>
                    <AttemptStatus shape attempt />
                    {ranking}
                    <div class="options">
                        <a href=links::href(&on(now), board)>"All of today"</a>
                        <a href=links::href(&on(now - calendar::DAY_MS), board)>"Yesterday"</a>
                    </div>
                </section>
            });
        }
        let body = view! {
            <div>
                <h1>"Daily"</h1>
                <small>
                    <time>{calendar::day(now)}</time>
                    {format!(" · Next in {}", words::wait(calendar::rest_of_day_ms(now)))}
                </small>
            </div>
            <p>{layouts}</p>
            <div class="panels">{panels}</div>
            <small>
                "Neither board needs a guess. Your first attempt counts. New boards come at midnight UTC."
            </small>
        };
        Ok(Page::new("Daily", body))
    };
    responder.show(page.await).await
}
