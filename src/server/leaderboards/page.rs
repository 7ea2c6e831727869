//! `/leaderboards`: one board's ranking with links to every other.

use std::sync::Arc;

use axum::{
    extract::{Query, State, rejection::QueryRejection},
    response::Response,
};
use leptos::prelude::*;
use minesweeper_core::Board;

use super::{
    choice::Choice,
    ladders::{Measure, Period},
    table::Table,
};
use crate::{
    server::{
        calendar,
        error::{Error, Result},
        games::secrecy::Secrecy,
        http::{
            markup::Chip,
            screen::{Page, Screen},
            visitor::Visitor,
        },
        state::Server,
    },
    ui::{Icon, Link},
};

fn filters(server: &Server, board: Board, choice: &Choice) -> AnyView {
    let (site, here) = (server.site(), choice.href(board));
    let to = |label: &str, board, choice: Choice| {
        let href = choice.href(board);
        let is_current = href == here;
        view! { <Chip label href is_current /> }.into_any()
    };
    let switch = |links: Vec<AnyView>| view! { <div class="switch">{links}</div> };
    let presets = site.presets.iter().map(|preset| {
        let is_current = site.preset_of(board) == Some(preset);
        view! { <Chip label=preset.title() href=choice.href(preset.board) is_current /> }
    });
    let counts = (site.classic_mines.0..=site.classic_mines.1).filter_map(|mines| site.classic_with(mines));
    let counts = counts.map(|board| to(&board.mines().to_string(), board, choice.clone())).collect_view();
    let measures = ["Time", "Moves", "Efficiency", "3BV/s", "No flags"]
        .into_iter()
        .zip(Measure::ALL)
        .map(|(label, by)| to(label, board, Choice { by, ..choice.clone() }));
    let periods = [("All time", Period::All), ("This week", Period::Week)]
        .map(|(label, period)| to(label, board, Choice { period, ..choice.clone() }));
    let kinds = [("Ordinary", false), ("No guess", true)]
        .map(|(label, no_guess)| to(label, board, Choice { no_guess, ..choice.clone() }));
    if choice.daily.is_some() {
        return view! { <div class="chips wide">{switch(measures.collect())}</div> }.into_any();
    }
    view! {
        <details class="panel">
            <summary>"Change the board"</summary>
            <div class="stack">
                <div class="chips">{presets.collect_view()}</div>
                {site.is_classic(board).then(|| view! { <div class="chips"><small>"Mines"</small>{counts}</div> })}
                <div class="chips">{switch(kinds.into())}</div>
            </div>
        </details>
        <div class="chips wide">{switch(measures.collect())}{switch(periods.into())}</div>
    }
    .into_any()
}

pub async fn page(
    State(server): State<Arc<Server>>,
    screen: Screen,
    visitor: Result<Visitor>,
    choice: std::result::Result<Query<Choice>, QueryRejection>,
) -> Response {
    let page = async {
        let (visitor, Query(choice)) = (visitor?, choice.map_err(Error::bad)?);
        let (board, standings) = server.standings(&choice, &visitor).await?;
        let title = match &choice.daily {
            Some(day) => format!("Daily board, {day}"),
            None => format!(
                "{}, {} mines{}",
                server.site().title_of(board),
                board.mines(),
                if choice.no_guess { ", no\u{a0}guess" } else { "" }
            ),
        };
        let name = match (visitor.account().is_ok(), server.site().has_sign_up) {
            (true, _) => "",
            (false, true) => " and pick a name",
            (false, false) => " and sign in",
        };
        let mut contest = choice.contest(board);
        if let Some(daily) = &contest.daily {
            contest.is_matched = !server.store.is_daily_identical(daily).await?;
        }
        let with_replays = Secrecy::of(&contest, calendar::now_ms()) == Secrecy::Open;
        let ranking = match standings.entries.is_empty() {
            true => view! { <p class="panel">{format!("No scores here yet. Win a ranked game{name} to be the first.")}</p> }.into_any(),
            false => view! { <Table standings=standings.clone() with_replays with_speed=choice.by == Measure::Speed /> }.into_any(),
        };
        let first = choice.after.as_ref().map(
            |_| view! { <Link class="button" icon=Icon::Back href=choice.href(board)>"First page"</Link> },
        );
        let next = standings.next.map(|next| {
            view! { <Link class="button" icon=Icon::Forward href=format!("{}&after={next}", choice.href(board))>"Next page"</Link> }
        });
        let play = (choice.daily.is_none() && server.site().preset_of(board).is_some()).then(|| {
            view! { <Link class="button primary" icon=Icon::Play href=format!("/?board={board}&no_guess={}&ranked=1", choice.no_guess)>"Play this board ranked"</Link> }
        });
        let body = view! {
            {server.tabs("Scores", &visitor)}
            <h1>{title.clone()}</h1>
            {filters(&server, board, &choice)}
            {ranking}
            <div class="options">{play}{first}{next}</div>
        };
        Ok(Page::new(format!("Leaderboard: {title}"), body))
    };
    screen.show(page.await).await
}
