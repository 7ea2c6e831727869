//! `/leaderboards`: one board's ranking with links to every other.

use std::sync::Arc;

use axum::{
    extract::{Query, State, rejection::QueryRejection},
    response::Response,
};
use leptos::prelude::*;
use minesweeper_core::Board;
use minesweeper_protocol::{
    date::Date,
    leaderboards::{LeaderboardQuery, Measure, Period},
    urls,
};
use minesweeper_service::{calendar, games::secrecy::Secrecy, leaderboards::requests};
use minesweeper_text::{DateStyle, Joint, Text, text};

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
    ui::{Chip, Icon, Link, say, t},
};

fn measure_name(measure: Measure) -> Text {
    match measure {
        Measure::Time => text!("leaderboard-time"),
        Measure::Moves => text!("leaderboard-moves"),
        Measure::Efficiency => text!("leaderboard-efficiency"),
        Measure::Speed => text!("leaderboard-speed"),
        Measure::NoFlags => text!("leaderboard-no-flags"),
    }
}

fn filters(server: &Server, board: Board, query: &LeaderboardQuery) -> AnyView {
    let (site, here) = (server.site(), links::href(query, board));
    let to = |label: Text, board, query: LeaderboardQuery| {
        let href = links::href(&query, board);
        let is_current = href == here;
        view! { <Chip label=say(&label) href is_current /> }.into_any()
    };
    let switch = |links: Vec<AnyView>| view! { <div class="switch">{links}</div> };
    let presets = site.presets.iter().map(|preset| {
        let is_current = site.preset_of(board) == Some(preset);
        view! { <Chip label=say(&preset.title()) href=links::href(query, preset.board) is_current /> }
    });
    let counts = (site.classic_mines.0..=site.classic_mines.1).filter_map(|mines| site.classic_with(mines));
    let counts = counts.map(|board| to(board.mines().into(), board, query.clone())).collect_view();
    let measures =
        Measure::ALL.map(|by| to(measure_name(by), board, LeaderboardQuery { by, ..query.clone() }));
    let periods =
        [(text!("leaderboard-all-time"), Period::All), (text!("leaderboard-this-week"), Period::Week)]
            .map(|(label, period)| to(label, board, LeaderboardQuery { period, ..query.clone() }));
    let kinds = [(text!("leaderboard-ordinary"), false), (text!("leaderboard-no-guess"), true)]
        .map(|(label, no_guess)| to(label, board, LeaderboardQuery { no_guess, ..query.clone() }));
    if query.daily.is_some() {
        return view! { <div class="chips wide">{switch(measures.into())}</div> }.into_any();
    }
    view! {
        <details class="panel">
            <summary>{t!("leaderboard-change-board")}</summary>
            <div class="stack">
                <div class="chips">{presets.collect_view()}</div>
                {site
                    .is_classic(board)
                    .then(|| {
                        view! {
                            <div class="chips">
                                <small>{t!("leaderboard-mines")}</small>
                                {counts}
                            </div>
                        }
                    })}
                <div class="chips">{switch(kinds.into())}</div>
            </div>
        </details>
        <div class="chips wide">{switch(measures.into())}{switch(periods.into())}</div>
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
        let (visitor, Query(query)) = (visitor?, query.map_err(Error::malformed)?);
        let (contest, standings) = requests::page(&server.service, &visitor.caller, &query).await?;
        let board = contest.rules().board();
        let title = match query.daily.as_deref().and_then(|day| day.parse::<Date>().ok()) {
            Some(date) => text!("leaderboard-daily-title", date = date.text(DateStyle::Day)),
            None => {
                let parts = [server.site().title_of(board), text!("mines-count", count = board.mines())];
                let no_guess = query.no_guess.then_some(text!("leaderboard-title-no-guess"));
                Text::list(Joint::Comma, parts.into_iter().chain(no_guess))
            }
        };
        let invitation = match (visitor.caller.account().is_ok(), server.site().has_sign_up) {
            (true, _) => t!("leaderboard-empty"),
            (false, true) => t!("leaderboard-empty-pick-name"),
            (false, false) => t!("leaderboard-empty-sign-in"),
        };
        let with_replays = Secrecy::of(&contest, calendar::now_ms()) == Secrecy::Open;
        let ranking = match standings.entries.is_empty() {
            true => view! { <p class="panel">{invitation}</p> }.into_any(),
            false => view! {
                <LeaderboardTable
                    standings=standings.clone()
                    with_replays
                    with_dates=query.daily.is_none()
                    with_speed=query.by == Measure::Speed
                />
            }
            .into_any(),
        };
        let first = query.after.as_ref().map(|_| {
            view! {
                <Link class="button" icon=Icon::Back href=links::href(&query, board)>
                    {t!("leaderboard-first-page")}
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
                    {t!("leaderboard-next-page")}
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
                    {t!("leaderboard-play")}
                </Link>
            }
        });
        let body = view! {
            <h1>
                <small>{t!("place-scores")}" "</small>
                {say(&title)}
            </h1>
            {filters(&server, board, &query)}
            {ranking}
            <div class="options">{play}{first}{next}</div>
        };
        Ok(Page::new(t!("leaderboard-page-title", board = title), body))
    };
    responder.show(page.await).await
}
