//! `/players/{id}`: a player's win rate, streaks, bests, chart of times and history.

use std::{collections::BTreeMap, sync::Arc};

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
    accounts::sessions::guest_terms,
    profiles::{
        figures::{self, Best, Figures},
        requests::{self, HistoryQuery, Profile},
    },
    store::Id,
};
use serde::Deserialize;

use super::{
    chart::Chart,
    history::{History, series_name},
};
use crate::server::{
    error::{Error, Result},
    http::{
        markup::seconds,
        page::{Page, PageResponder},
        visitor::Visitor,
    },
    state::Server,
};

const CHARTED: i64 = 50;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ProfileQuery {
    before: Option<String>,
    after: Option<String>,
    page: u16,
    /// The board to chart, as the bests name it.
    chart: Option<String>,
}

/// A game that its player has walked away from must not flatter the win rate, so it counts meanwhile.
#[component]
fn Totals(figures: Figures, unfinished: usize) -> impl IntoView {
    let games = figures.ended + unfinished as i64;
    let shown = [
        ("Games", games.to_string()),
        ("Win rate", format!("{:.0}%", figures.won as f64 * 100.0 / games.max(1) as f64)),
        ("Streak", figures.streak.to_string()),
        ("Best streak", figures.best_streak.to_string()),
    ];
    let note = match unfinished {
        0 => None,
        1 => Some("1 game is unfinished. It counts as not won until it ends.".to_owned()),
        _ => Some(format!("{unfinished} games are unfinished. They count as not won until they end.")),
    };
    view! {
        <dl class="figures">
            {shown
                .map(|(label, value)| {
                    view! {
                        <div>
                            <dt>{label}</dt>
                            <dd>{value}</dd>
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
fn Bests(bests: BTreeMap<String, Best>) -> impl IntoView {
    let row = |(name, best): (String, Best)| {
        let query = url::form_urlencoded::Serializer::new(String::new()).append_pair("chart", &name).finish();
        view! {
            <tr>
                <td class="name">
                    <a href=format!("?{query}")>{name}</a>
                </td>
                <td>{best.wins}</td>
                <td>{seconds(best.time_ms)}</td>
                <td>{best.moves}</td>
            </tr>
        }
    };
    view! {
        <h2>"Bests"</h2>
        <div class="scroller">
            <table>
                <thead>
                    <tr>
                        <th class="name">"Board"</th>
                        <th>"Wins"</th>
                        <th>"Best time"</th>
                        <th>"Fewest moves"</th>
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
    let Profile { id, name, figures, unfinished, history: page } =
        requests::view(&server.service, &visitor.caller, id, &HistoryQuery { before, after, page }).await?;
    let (store, site, is_own) = (&server.service.store, server.site(), visitor.caller.id() == Some(id));
    let terms = name.is_none().then(|| {
        view! {
            <p>
                <small>{guest_terms()}" "<a href=urls::account()>"Your account"</a></small>
            </p>
        }
    });
    let name = name.unwrap_or_else(|| "Guest".into());

    let mut bests = BTreeMap::new();
    for best in &figures.bests {
        let (board, kind) = best.board_and_kind()?;
        bests.insert(series_name(site, board, kind), best.clone());
    }
    let asked = chart.and_then(|name| bests.get_key_value(&name));
    let chart = match asked.or(bests.iter().max_by_key(|(_, best)| best.wins)) {
        Some((name, best)) => {
            Some((name.clone(), figures::winning_times(store, id, &best.series, CHARTED).await?))
        }
        None => None,
    };
    let (site, count) =
        (site.clone(), unfinished.iter().filter(|game| game.contest.rules().sets_scores()).count());
    let body = view! {
        {is_own.then(|| server.tabs("Profile", &visitor))}
        <h1>
            <bdi>{name.clone()}</bdi>
        </h1>
        {visitor.caller.admin().map(|_| view! { <a href=urls::admin_player(id)>"Manage this player"</a> })}
        {terms}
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
    let page = async { profile(&server, visitor?, id, query.map_err(Error::bad)?.0).await };
    responder.show(page.await).await
}
