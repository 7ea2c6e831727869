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
use minesweeper_text::{Joint, Text, text};
use minesweeper_words as words;

use crate::{
    server::{
        error::Result,
        http::{
            markup::seconds,
            page::{Page, PageResponder},
            visitor::Visitor,
        },
        leaderboards::{
            links,
            table::{LeaderboardTable, day},
        },
        state::Server,
    },
    ui::{Icon, Link, say, t},
};

/// How the visitor's attempt at a board stands, and the way to it.
#[component]
fn AttemptStatus(shape: Shape, attempt: Option<GameSummary>) -> impl IntoView {
    let (href, shape) = (urls::play_daily(shape), Text::choice(shape.name()));
    let result = match attempt.as_ref().map(|game| (game.status, game)) {
        Some((GameStatus::Won, game)) => t!("daily-cleared", time = seconds(game.time_ms)),
        Some((GameStatus::Lost, _)) => t!("daily-lost"),
        Some((GameStatus::Abandoned, _)) => return view! { <p>{t!("daily-given-up")}</p> }.into_any(),
        _ => {
            let label = match attempt.is_some_and(|game| game.moves > 0) {
                true => t!("daily-continue", shape = shape),
                false => t!("daily-play", shape = shape),
            };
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
            {t!("daily-see-game", shape = shape)}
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
        let mut layouts = t!("daily-own-layout");
        for (shape, heading) in [(Shape::Square, t!("daily-squares")), (Shape::Hex, t!("daily-hexagons"))] {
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
                layouts = t!("daily-secret-layouts");
            }
            standings.entries.truncate(10);
            let ranking = match standings.entries.is_empty() {
                true => view! { <p>{t!("daily-nobody")}</p> }.into_any(),
                false => view! { <LeaderboardTable standings with_replays=false /> }.into_any(),
            };
            let size = [
                text!("daily-cells", count = board.grid().cell_count()),
                text!("mines-count", count = board.mines()),
            ];
            panels.push(view! {
                <section class="panel">
                    <h2>{heading}" " <small>{say(&Text::list(Joint::Comma, size))}</small></h2>
                    <AttemptStatus shape attempt />
                    {ranking}
                    <div class="options">
                        <a href=links::href(&on(now), board)>{t!("daily-all-of-today")}</a>
                        <a href=links::href(&on(now - calendar::DAY_MS), board)>{t!("daily-yesterday")}</a>
                    </div>
                </section>
            });
        }
        let body = view! {
            <div>
                <h1>{t!("place-daily")}</h1>
                <small>
                    {day(now)}" · " {t!("daily-next-in", wait = words::wait(calendar::rest_of_day_ms(now)))}
                </small>
            </div>
            <p>{layouts}</p>
            <div class="panels">{panels}</div>
            <small>{t!("daily-rules")}</small>
        };
        Ok(Page::new(t!("place-daily"), body))
    };
    responder.show(page.await).await
}
