//! `/leaderboards`: one board's ranking with links to every other.

use std::sync::Arc;

use axum::{
    extract::{Query, State, rejection::QueryRejection},
    response::Response,
};
use leptos::prelude::*;
use minesweeper_core::Board;
use minesweeper_protocol::{
    leaderboards::{LeaderboardQuery, Measure, Period},
    urls,
};
use minesweeper_service::{calendar, games::secrecy::Secrecy, leaderboards::requests};

use super::{links, table::LeaderboardTable};
use crate::{
    server::{
        error::{Error, Result},
        http::{
            page::{Page, PageResponder},
            visitor::Visitor,
        },
        state::Server,
    },
    ui::{Chip, Icon, Link},
};

fn filters(server: &Server, board: Board, query: &LeaderboardQuery) -> AnyView {
    let (site, here) = (server.site(), links::href(query, board));
    let to = |label: &str, board, query: LeaderboardQuery| {
        let href = links::href(&query, board);
        let is_current = href == here;
        view! { <Chip label href is_current /> }.into_any()
    };
    let switch = |links: Vec<AnyView>| view! { <div class="switch">{links}</div> };
    let presets = site.presets.iter().map(|preset| {
        let is_current = site.preset_of(board) == Some(preset);
        view! { <Chip label=preset.title() href=links::href(query, preset.board) is_current /> }
    });
    let counts = (site.classic_mines.0..=site.classic_mines.1).filter_map(|mines| site.classic_with(mines));
    let counts = counts.map(|board| to(&board.mines().to_string(), board, query.clone())).collect_view();
    let measures = ["Time", "Moves", "Efficiency", "3BV/s", "No flags"]
        .into_iter()
        .zip(Measure::ALL)
        .map(|(label, by)| to(label, board, LeaderboardQuery { by, ..query.clone() }));
    let periods = [("All time", Period::All), ("This week", Period::Week)]
        .map(|(label, period)| to(label, board, LeaderboardQuery { period, ..query.clone() }));
    let kinds = [("Ordinary", false), ("No guess", true)]
        .map(|(label, no_guess)| to(label, board, LeaderboardQuery { no_guess, ..query.clone() }));
    if query.daily.is_some() {
        return view! { <div class="chips wide">{switch(measures.collect())}</div> }.into_any();
    }
    view! {
        <details class="panel">
            <summary>"Change the board"</summary>
            <div class="stack">
                <div class="chips">{presets.collect_view()}</div>
                {site
                    .is_classic(board)
                    .then(|| {
                        view! {
                            <div class="chips">
                                <small>"Mines"</small>
                                {counts}
                            </div>
                        }
                    })}
                <div class="chips">{switch(kinds.into())}</div>
            </div>
        </details>
        <div class="chips wide">{switch(measures.collect())}{switch(periods.into())}</div>
    }
    .into_any()
}

pub async fn page(
    State(server): State<Arc<Server>>,
    responder: PageResponder,
    visitor: Result<Visitor>,
    query: std::result::Result<Query<LeaderboardQuery>, QueryRejection>,
) -> Response {
    let page = async {
        let (visitor, Query(query)) = (visitor?, query.map_err(Error::bad)?);
        let (contest, standings) = requests::page(&server.service, &visitor.caller, &query).await?;
        let board = contest.rules().board();
        let title = match &query.daily {
            Some(day) => format!("Daily board, {day}"),
            None => format!(
                "{}, {} mines{}",
                server.site().title_of(board),
                board.mines(),
                if query.no_guess { ", no\u{a0}guess" } else { "" }
            ),
        };
        let name = match (visitor.caller.account().is_ok(), server.site().has_sign_up) {
            (true, _) => "",
            (false, true) => " and pick a name",
            (false, false) => " and sign in",
        };
        let with_replays = Secrecy::of(&contest, calendar::now_ms()) == Secrecy::Open;
        let ranking = match standings.entries.is_empty() {
            true => view! { <p class="panel">{format!("No scores here yet. Win a ranked game{name} to be the first.")}</p> }.into_any(),
            false => view! { <LeaderboardTable standings=standings.clone() with_replays with_speed=query.by == Measure::Speed /> }.into_any(),
        };
        let first = query.after.as_ref().map(|_| {
            view! {
                <Link class="button" icon=Icon::Back href=links::href(&query, board)>
                    "First page"
                </Link>
            }
        });
        let next = standings.next.map(|next| {
            view! {
                <Link
                    class="button"
                    icon=Icon::Forward
                    href=format!("{}&after={next}", links::href(&query, board))
                >
                    "Next page"
                </Link>
            }
        });
        let play = (query.daily.is_none() && server.site().preset_of(board).is_some()).then(|| {
            view! {
                <Link
                    class="button primary"
                    icon=Icon::Play
                    href=format!("{}?board={board}&no_guess={}&ranked=1", urls::play(), query.no_guess)
                >
                    "Play this board ranked"
                </Link>
            }
        });
        let body = view! {
            <h1>
                <small>"Scores "</small>
                {title.clone()}
            </h1>
            {filters(&server, board, &query)}
            {ranking}
            <div class="options">{play}{first}{next}</div>
        };
        Ok(Page::new(format!("Scores: {title}"), body))
    };
    responder.show(page.await).await
}
