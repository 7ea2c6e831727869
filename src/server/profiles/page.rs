//! `/players/{id}`: what others see of a player's ranked games: win rate, streaks, bests, chart of times and history.
//! The player's own figures are in Progress, where the bare address leads them.

use std::sync::Arc;

use axum::{
    extract::{
        Path, Query, State,
        rejection::{PathRejection, QueryRejection},
    },
    response::Response,
};
use leptos::prelude::*;
use minesweeper_protocol::urls;
use minesweeper_service::{
    profiles::{
        figures::{self, Best, Figures},
        requests::{self, HistoryQuery, Profile},
    },
    store::Id,
};
use minesweeper_text::{Text, text};
use minesweeper_words as words;
use serde::Deserialize;

use super::{
    chart::Chart,
    history::{History, series_name},
};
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
    ui::{say, t},
};

const CHARTED: i64 = 50;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ProfileQuery {
    before: Option<String>,
    after: Option<String>,
    page: u16,
    /// The key of the series to chart.
    chart: Option<String>,
}

/// A game that its player has walked away from must not flatter the win rate, so it counts meanwhile.
#[component]
fn Totals(figures: Figures, unfinished: usize) -> impl IntoView {
    let games = figures.ended + unfinished as i64;
    let shown = [
        (t!("profile-games"), games.into()),
        (t!("profile-win-rate"), words::percentage(figures.won as f64 / games.max(1) as f64)),
        (t!("profile-streak"), figures.streak.into()),
        (t!("profile-best-streak"), figures.best_streak.into()),
    ];
    let note = (unfinished > 0).then(|| t!("profile-unfinished-games", count = unfinished));
    view! {
        <dl class="figures">
            {shown
                .map(|(label, value)| {
                    view! {
                        <div>
                            <dt>{label}</dt>
                            <dd>{say(&value)}</dd>
                        </div>
                    }
                })}
        </dl>
        {note
            .map(|note| {
                view! {
                    <p>
                        <small>{note}</small>
                    </p>
                }
            })}
    }
    .into_any()
}

#[component]
fn Bests(bests: Vec<(Text, Best)>) -> impl IntoView {
    let row = |(name, best): (Text, Best)| {
        let query =
            url::form_urlencoded::Serializer::new(String::new()).append_pair("chart", &best.series).finish();
        view! {
            <tr>
                <td class="name">
                    <a href=format!("?{query}")>{say(&name)}</a>
                </td>
                <td>{say(&best.wins.into())}</td>
                <td>{say(&seconds(best.time_ms))}</td>
                <td>{say(&best.moves.into())}</td>
            </tr>
        }
    };
    view! {
        <h2>{t!("profile-bests")}</h2>
        <div class="scroller">
            <table>
                <thead>
                    <tr>
                        <th class="name">{t!("profile-board")}</th>
                        <th>{t!("profile-wins")}</th>
                        <th>{t!("profile-best-time")}</th>
                        <th>{t!("profile-fewest-moves")}</th>
                    </tr>
                </thead>
                <tbody>{bests.into_iter().map(row).collect_view()}</tbody>
            </table>
        </div>
    }
    .into_any()
}

async fn profile(server: &Server, visitor: Visitor, id: Option<Id>, query: ProfileQuery) -> Result<Page> {
    let ProfileQuery { before, after, page, chart } = query;
    let Profile { id, name, is_public, figures, unfinished, history: page } =
        requests::view(&server.service, &visitor.caller, id, &HistoryQuery { before, after, page }).await?;
    let (store, site) = (&server.service.store, server.site());
    let name = name.unwrap_or_else(|| t!("profile-guest"));

    let mut bests = Vec::new();
    for best in &figures.bests {
        let (board, kind) = best.board_and_kind()?;
        bests.push((series_name(site, board, kind), best.clone()));
    }
    bests.sort_by_cached_key(|(name, _)| say(name));
    let asked = bests.iter().find(|(_, best)| Some(&best.series) == chart.as_ref());
    let chart = match asked.or(bests.iter().max_by_key(|(_, best)| (best.wins, &best.series))) {
        Some((name, best)) => {
            Some((name.clone(), figures::winning_times(store, id, &best.series, CHARTED).await?))
        }
        None => None,
    };
    let (site, count) =
        (site.clone(), unfinished.iter().filter(|game| game.contest.rules().sets_scores()).count());
    let privacy = if is_public { Text::Empty } else { text!("profile-private") };
    let scope = Text::sentences([text!("profile-ranked-only"), privacy]);
    let body = view! {
        <h1>
            <bdi>{name.clone()}</bdi>
        </h1>
        {visitor.caller.admin().map(|_| view! { <a href=urls::admin_player(id)>{t!("profile-manage")}</a> })}
        <p>{say(&scope)}</p>
        <Totals figures unfinished=count />
        {chart
            .map(|(name, times)| {
                view! {
                    <Bests bests />
                    <Chart name times />
                }
            })}
        <History site unfinished page />
    };
    Ok(Page::new(name, body))
}

pub async fn page(
    State(server): State<Arc<Server>>,
    responder: PageResponder,
    visitor: Result<Visitor>,
    id: std::result::Result<Path<String>, PathRejection>,
    query: std::result::Result<Query<ProfileQuery>, QueryRejection>,
) -> Response {
    let id = id.ok().and_then(|id| id.parse().ok());
    let is_own = id.is_some() && visitor.as_ref().is_ok_and(|visitor| visitor.caller.id() == id);
    if is_own && responder.has_no_query() {
        return responder.redirect(urls::progress());
    }
    let page = async { profile(&server, visitor?, id, query.map_err(Error::malformed)?.0).await };
    responder.show(page.await).await
}
