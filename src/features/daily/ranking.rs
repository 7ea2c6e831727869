//! The top of one daily board's leaderboard, with the player's own place and the way to the rest.

use leptos::{prelude::*, task::spawn_local};
use minesweeper_core::Board;
use minesweeper_protocol::{
    date::Date,
    leaderboards::{LeaderboardEntry, LeaderboardPage},
    urls,
};
use minesweeper_words as words;

use super::freshness::Freshness;
use crate::{
    platform::http,
    ui::{say, t},
};

/// Few enough that a phone soon reaches the calendar.
const SHOWN: usize = 5;

#[component]
pub fn Ranking(board: Board, day: Date, freshness: Freshness) -> impl IntoView {
    let query = format!("?board={board}&daily={day}");
    let url = urls::api(&format!("leaderboards{query}"));
    let standings = RwSignal::new(None::<LeaderboardPage>);
    Effect::new(move || {
        freshness.track();
        let url = url.clone();
        spawn_local(async move {
            if let Ok(page) = http::get(&url).await {
                standings.try_set(Some(page));
            } else {
                freshness.note_failure();
            }
        });
    });
    let rows = move || standings.get().map(top_and_own).unwrap_or_default();
    let is_empty = move || standings.read().as_ref().is_some_and(|page| page.entries.is_empty());
    view! {
        <Show when=is_empty>
            <small>{t!("daily-nobody")}</small>
        </Show>
        <Show when=move || !rows().is_empty()>
            <ol class="daily-ranking">
                <For each=rows key=|(entry, is_own)| (entry.game.clone(), entry.rank, *is_own) children=row />
            </ol>
            <a href=urls::leaderboards() + &query>{t!("daily-whole-ranking")}</a>
        </Show>
    }
    .into_any()
}

/// Each entry, and whether it is the player's.
fn top_and_own(LeaderboardPage { mut entries, own, .. }: LeaderboardPage) -> Vec<(LeaderboardEntry, bool)> {
    entries.truncate(SHOWN);
    let own_game = own.as_ref().map(|own| own.game.clone());
    let further_down = own.filter(|own| entries.iter().all(|entry| entry.game != own.game));
    let mark = |entry: LeaderboardEntry| {
        let is_own = own_game.as_ref() == Some(&entry.game);
        (entry, is_own)
    };
    entries.into_iter().chain(further_down).map(mark).collect()
}

fn row((entry, is_own): (LeaderboardEntry, bool)) -> impl IntoView {
    let seconds = words::seconds(entry.time_ms.try_into().unwrap_or(u32::MAX));
    view! {
        <li aria-current=is_own.then_some("true")>
            <span>{say(&entry.rank.into())}</span>
            <a href=urls::player(&entry.player) translate="no">
                <bdi>{entry.name}</bdi>
            </a>
            <span>{t!("seconds-short", seconds = seconds)}</span>
        </li>
    }
}
