//! `/leaderboards`: one board's ranking with links to every other, and the table that `/daily` shares.

use std::sync::Arc;

use axum::{
    extract::{Query, State, rejection::QueryRejection},
    response::Response,
};
use leptos::prelude::*;
use minesweeper_core::Board;

use super::{Page, Screen, chip, seconds, tabs};
use crate::{
    server::{
        Server,
        api::leaderboards::Choice,
        calendar,
        error::{Error, Result},
        session::Visitor,
        store::ladders::{Entry, Measure, Period, Standings},
    },
    ui::{Glyph, Icon, Link},
};

pub fn href(board: Board, choice: &Choice) -> String {
    let period = if choice.period == Period::Week { "&period=week" } else { "" };
    let daily = choice.daily.as_ref().map(|day| format!("&daily={day}")).unwrap_or_default();
    format!("/leaderboards?board={board}&no_guess={}&by={}{period}{daily}", choice.no_guess, choice.by.name())
}

/// The viewer's own row is marked, and added at the end if it is not on this page.
pub fn table(standings: &Standings, with_replays: bool) -> AnyView {
    let own = standings.own.as_ref();
    let elsewhere = own.filter(|own| standings.entries.iter().all(|entry| entry.game != own.game));
    let row = |entry: &Entry| {
        let replay = with_replays.then(|| {
            let label = format!("Replay of {}", entry.name);
            view! { <td><a class="replay" href=format!("/replay/{}", entry.game) aria-label=label><Glyph icon=Icon::Play /></a></td> }
        });
        view! {
            <tr aria-current=own.is_some_and(|own| own.game == entry.game).then_some("true")>
                <td>{entry.rank}</td>
                <td class="name"><a href=format!("/players/{}", entry.player)><bdi>{entry.name.clone()}</bdi></a></td>
                <td>{seconds(entry.time_ms)}</td>
                <td>{entry.moves}</td>
                <td>{format!("{:.0}%", entry.bbbv as f64 * 100.0 / entry.moves.max(1) as f64)}</td>
                {replay}
            </tr>
        }
    };
    view! {
        <table>
            <thead>
                <tr>
                    <th>"#"</th><th class="name">"Player"</th><th>"Time"</th><th>"Moves"</th>
                    <th><abbr title="Efficiency: 3BV per move">"Eff."</abbr></th>
                    {with_replays.then(|| view! { <th><span class="unseen">"Replay"</span></th> })}
                </tr>
            </thead>
            <tbody>{standings.entries.iter().chain(elsewhere).map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

fn filters(server: &Server, board: Board, choice: &Choice) -> AnyView {
    let (site, here) = (server.site(), href(board, choice));
    let to =
        |label: &str, board, choice: Choice| chip(label, href(board, &choice), href(board, &choice) == here);
    let switch = |links: Vec<AnyView>| view! { <div class="switch">{links}</div> };
    let presets = site.presets.iter().map(|preset| {
        chip(preset.title(), href(preset.board, choice), site.preset_of(board) == Some(preset))
    });
    let counts = (site.classic_mines.0..=site.classic_mines.1).filter_map(|mines| site.classic_with(mines));
    let counts = counts.map(|board| to(&board.mines().to_string(), board, choice.clone())).collect_view();
    let measures = ["Time", "Moves", "Efficiency"]
        .into_iter()
        .zip(Measure::ALL)
        .map(|(label, by)| to(label, board, Choice { by, ..choice.clone() }));
    let periods = [("All time", Period::All), ("This week", Period::Week)]
        .map(|(label, period)| to(label, board, Choice { period, ..choice.clone() }));
    let kinds = [("Ordinary", false), ("No guess", true)]
        .map(|(label, no_guess)| to(label, board, Choice { no_guess, ..choice.clone() }));
    if choice.daily.is_some() {
        return switch(measures.collect()).into_any();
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
        let name = if visitor.account().is_ok() { "" } else { " and pick a name" };
        let ranking = match standings.entries.is_empty() {
            true => view! { <p class="panel">{format!("No scores here yet. Win a ranked game{name} to be the first.")}</p> }.into_any(),
            false => table(&standings, choice.daily != Some(calendar::day(calendar::now_ms()))),
        };
        let first = choice.after.as_ref().map(
            |_| view! { <Link class="button" icon=Icon::Back href=href(board, &choice)>"First page"</Link> },
        );
        let next = standings.next.map(|next| {
            view! { <Link class="button" icon=Icon::Forward href=format!("{}&after={next}", href(board, &choice))>"Next page"</Link> }
        });
        let play = (choice.daily.is_none() && server.site().preset_of(board).is_some()).then(|| {
            view! { <Link class="button primary" icon=Icon::Play href=format!("/?board={board}&no_guess={}&ranked=1", choice.no_guess)>"Play this board ranked"</Link> }
        });
        let body = view! {
            {tabs("Scores", &visitor)}
            <h1>{title.clone()}</h1>
            {filters(&server, board, &choice)}
            {ranking}
            <div class="options">{play}{first}{next}</div>
        };
        Ok(Page::new(format!("Leaderboard: {title}"), body))
    };
    screen.show(page.await).await
}
