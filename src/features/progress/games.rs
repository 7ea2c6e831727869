//! The list of a board's games, the newest first, a page at a time.

use leptos::{prelude::*, task::spawn_local};
use minesweeper_progress::{Day, Entry, GamesPage, Kind, Loss, Request};
use minesweeper_protocol::urls;
use minesweeper_words as words;

use crate::{
    play::{Play, archive},
    ui::Button,
};

/// The children are its rows.
#[component]
pub fn Table(label: &'static str, columns: &'static [&'static str], children: Children) -> impl IntoView {
    let columns = columns.iter().map(|&name| view! { <th scope="col">{name}</th> }).collect_view();
    view! {
        <table aria-label=label>
            <thead>
                <tr>{columns}</tr>
            </thead>
            <tbody>{children()}</tbody>
        </table>
    }
    .into_any()
}

/// A date, which leads to the game's replay if that is kept.
pub fn dated(date: String, replay: Option<&String>) -> AnyView {
    match replay {
        Some(id) => view! {
            <a href=urls::kept_replay(id)>
                <span class="unseen">"Replay of "</span>
                {date}
            </a>
        }
        .into_any(),
        None => date.into_any(),
    }
}

fn row((entry, has_replay): &(Entry, bool)) -> AnyView {
    let day = Day::of(entry.ended_ms, entry.offset_minutes).to_string();
    let notes = [entry.loss.map(Loss::name), entry.ranked.then_some("ranked"), entry.caveat()];
    view! {
        <tr>
            <td>{dated(day, has_replay.then_some(&entry.id))}</td>
            <td>
                {entry.result()}" "<small>{notes.into_iter().flatten().collect::<Vec<_>>().join(", ")}</small>
            </td>
            <td>{words::seconds(entry.time_ms)}</td>
        </tr>
    }
    .into_any()
}

#[component]
pub fn Games(play: Play, kind: Kind, first: GamesPage) -> impl IntoView {
    let listed = RwSignal::new(first);
    let more = move || {
        let Some(from) = listed.read_untracked().older.clone() else { return };
        spawn_local(async move {
            let told = archive::ask::<GamesPage>(play, Request::Games { kind, from: from.clone() }).await;
            listed.try_update(|listed| match told.answer {
                // A second press asks for the same page.
                Ok(page) if listed.older == Some(from) => {
                    listed.entries.extend(page.entries);
                    listed.older = page.older;
                }
                _ => {}
            });
        });
    };
    view! {
        <Show when=move || !listed.read().entries.is_empty()>
            <section>
                <h2>"Games"</h2>
                <Table label="Games" columns=&["Date", "Result", "Time, s"]>
                    <For
                        each=move || listed.get().entries
                        key=|(entry, _)| entry.id.clone()
                        children=|game| row(&game)
                    />
                </Table>
                <small>
                    "A date leads to the replay. A game with help or a known layout stays out of the records."
                </small>
                <Show when=move || listed.read().older.is_some()>
                    <Button on_press=more>"Older games"</Button>
                </Show>
            </section>
        </Show>
    }
}
