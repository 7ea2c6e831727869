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
use minesweeper_session::site::Site;
use serde::Deserialize;

use super::{Page, Screen, seconds, tabs};
use crate::{
    server::{
        Server, calendar,
        error::{Error, Result},
        referee::is_secret,
        session::Visitor,
        store::games::Summary,
    },
    ui::{Glyph, Icon, Link},
};

/// The figures cover this many of the latest games, which bounds the work of one request.
const COVERED: i64 = 10_000;
const PAGE: usize = 20;
const CHARTED: usize = 50;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Choice {
    page: u16,
    /// The board to chart, as the bests name it.
    chart: Option<String>,
}

fn is_win(game: &Summary) -> bool {
    game.status == "won"
}

fn contest_name(site: &Site, game: &Summary) -> String {
    let (contest, title) = (&game.contest, site.title_of(game.contest.board));
    let title =
        if site.is_classic(contest.board) { format!("{title} {}", contest.board.mines()) } else { title };
    title
        + if contest.daily.is_some() {
            ", daily"
        } else if contest.no_guess {
            ", no guess"
        } else {
            ""
        }
}

/// The current and the longest run of wins, from games listed newest first.
fn streaks(wins: &[bool]) -> (usize, usize) {
    let runs = || wins.split(|&won| !won).map(<[bool]>::len);
    (runs().next().unwrap_or(0), runs().max().unwrap_or(0))
}

fn chart(name: &str, wins: &[&Summary]) -> AnyView {
    let times: Vec<i64> = wins.iter().take(CHARTED).rev().map(|game| game.time_ms).collect();
    let top = (times.iter().max().copied().unwrap_or(0) / 2000 + 1) * 2000;
    let y = |ms: i64| 130 - ms * 120 / top;
    let points: Vec<(usize, i64)> =
        times.iter().enumerate().map(|(i, &ms)| (44 + (2 * i + 1) * 150 / times.len(), y(ms))).collect();
    let rule = |ms: i64| view! { <line x1="44" x2="344" y1=y(ms) y2=y(ms)></line> <text x="38" y={y(ms) + 4} text-anchor="end">{format!("{} s", ms / 1000)}</text> };
    view! {
        <h2>{format!("Winning times: {name}")}</h2>
        <svg class="chart" viewBox="0 0 350 140" role="img" aria-label=format!("The times of the last {} wins, oldest first", times.len())>
            {[0, top / 2, top].map(rule)}
            <polyline points={points.iter().map(|(x, y)| format!("{x},{y} ")).collect::<String>()}></polyline>
            {points.iter().map(|&(x, y)| view! { <circle cx=x cy=y r="3"></circle> }).collect_view()}
        </svg>
    }
    .into_any()
}

fn bests(site: &Site, games: &[Summary], charted: Option<&String>) -> Option<AnyView> {
    let mut wins: BTreeMap<String, Vec<&Summary>> = BTreeMap::new();
    for game in games.iter().filter(|game| is_win(game) && game.counted) {
        wins.entry(contest_name(site, game)).or_default().push(game);
    }
    let charted = charted
        .and_then(|name| wins.get_key_value(name))
        .or(wins.iter().max_by_key(|(_, wins)| wins.len()))?;
    let row = |(name, wins): (&String, &Vec<&Summary>)| {
        let query = url::form_urlencoded::Serializer::new(String::new()).append_pair("chart", name).finish();
        view! {
            <tr>
                <td class="name"><a href=format!("?{query}")>{name.clone()}</a></td>
                <td>{wins.len()}</td>
                <td>{wins.iter().map(|game| game.time_ms).min().map(seconds)}</td>
                <td>{wins.iter().map(|game| game.moves).min()}</td>
            </tr>
        }
    };
    let view = view! {
        <h2>"Bests"</h2>
        <table>
            <thead><tr><th class="name">"Board"</th><th>"Wins"</th><th>"Best time"</th><th>"Fewest moves"</th></tr></thead>
            <tbody>{wins.iter().map(row).collect_view()}</tbody>
        </table>
        {chart(charted.0, charted.1)}
    };
    Some(view.into_any())
}

fn history(site: &Site, games: &[Summary], page: usize, is_own: bool) -> AnyView {
    if games.is_empty() {
        return view! { <p class="panel">"No finished ranked games yet. Switch to Ranked beside the board to play one."</p> }.into_any();
    }
    let row = |game: &Summary| {
        let can_watch = game.status != "abandoned" && (is_own || !is_secret(&game.contest));
        let replay = can_watch.then(|| view! { <a class="replay" href=format!("/replay/{}", game.game) aria-label="Replay"><Glyph icon=Icon::Play /></a> });
        view! {
            <tr>
                <td class="name">{contest_name(site, game)}<br /><small>{calendar::day(game.finished_at)}</small></td>
                <td>{game.status.clone()}</td>
                <td>{seconds(game.time_ms)}</td>
                <td>{game.moves}</td>
                <td>{replay}</td>
            </tr>
        }
    };
    view! {
        <h2>"History"</h2>
        <table>
            <thead><tr><th class="name">"Board"</th><th>"Result"</th><th>"Time"</th><th>"Moves"</th><th><span class="unseen">"Replay"</span></th></tr></thead>
            <tbody>{games.iter().skip(page * PAGE).take(PAGE).map(row).collect_view()}</tbody>
        </table>
        <div class="options">
            {page.checked_sub(1).map(|newer| view! { <Link class="button" icon=Icon::Back href=format!("?page={newer}")>"Newer"</Link> })}
            {(games.len() > (page + 1) * PAGE).then(|| view! { <Link class="button" icon=Icon::Forward href=format!("?page={}", page + 1)>"Older"</Link> })}
        </div>
    }
    .into_any()
}

pub async fn page(
    State(server): State<Arc<Server>>,
    screen: Screen,
    visitor: Result<Visitor>,
    id: std::result::Result<Path<String>, PathRejection>,
    choice: std::result::Result<Query<Choice>, QueryRejection>,
) -> Response {
    let page = async {
        let (visitor, Query(choice)) = (visitor?, choice.map_err(Error::bad)?);
        let missing = || Error::NotFound("There is no such player, or their profile is private.");
        let id = id.ok().and_then(|id| id.parse().ok()).ok_or_else(missing)?;
        let is_own = visitor.id() == Some(id);
        let player = server
            .store
            .player(id)
            .await?
            .filter(|player| is_own || (player.name.is_some() && !player.hidden));
        let name = player.ok_or_else(missing)?.name.unwrap_or_else(|| "Guest".into());
        let games = server.store.history(id, COVERED).await?;
        let wins: Vec<bool> = games.iter().map(is_win).collect();
        let (won, (streak, longest)) = (wins.iter().filter(|&&won| won).count(), streaks(&wins));
        let rate = format!("{:.0}%", won as f64 * 100.0 / games.len().max(1) as f64);
        let figures = [
            ("Games", games.len().to_string()),
            ("Win rate", rate),
            ("Streak", streak.to_string()),
            ("Best streak", longest.to_string()),
        ];
        let body = view! {
            {tabs(if is_own { "Profile" } else { "" }, &visitor)}
            <h1><bdi>{name.clone()}</bdi></h1>
            <dl class="figures">{figures.map(|(label, value)| view! { <div><dt>{label}</dt><dd>{value}</dd></div> })}</dl>
            {bests(server.site(), &games, choice.chart.as_ref())}
            {history(server.site(), &games, choice.page.into(), is_own)}
        };
        Ok(Page::new(name, body))
    };
    screen.show(page.await).await
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_current_streak_ends_at_the_latest_loss() {
        assert_eq!(super::streaks(&[true, false, true, true]), (1, 2));
        assert_eq!(super::streaks(&[false, true]), (0, 1));
    }
}
