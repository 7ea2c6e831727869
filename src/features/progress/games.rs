//! The list of a board's games, in the player's order and through their filters, a page at a time.

use leptos::{prelude::*, task::spawn_local};
use minesweeper_core::Board;
use minesweeper_progress::{Day, Entry, GameOrder, GamesPage, GamesQuery, Loss, Request};
use minesweeper_protocol::urls;
use minesweeper_words as words;

use crate::{
    play::{Play, archive},
    ui::{Button, Switch},
};

const ORDERS: [(&str, GameOrder); 5] = [
    ("Newest", GameOrder::Newest),
    ("Time", GameOrder::Time),
    ("3BV", GameOrder::Bbbv),
    ("3BV/s", GameOrder::Speed),
    ("Efficiency", GameOrder::Efficiency),
];

type Filter = fn(&mut GamesQuery) -> &mut bool;

const FILTERS: [(&str, Filter); 4] = [
    ("Won", |query| &mut query.won),
    ("Ranked", |query| &mut query.ranked),
    ("No flags", |query| &mut query.no_flags),
    ("No guessing", |query| &mut query.no_guess),
];

/// The children are its rows.
#[component]
pub fn Table(label: &'static str, columns: &'static [&'static str], children: Children) -> impl IntoView {
    let columns = columns.iter().map(|&name| view! { <th scope="col">{name}</th> }).collect_view();
    view! {
        <div class="scroller" tabindex="0">
            <table aria-label=label>
                <thead>
                    <tr>{columns}</tr>
                </thead>
                <tbody>{children()}</tbody>
            </table>
        </div>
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
    let [hour, minute, _] = entry.time_of_day();
    let options = entry.kind.options().join(", ");
    let notes = [
        entry.loss.map(Loss::name),
        entry.ranked.then_some("ranked"),
        Some(options.as_str()).filter(|options| !options.is_empty()),
        entry.caveat(),
    ];
    let notes = notes.into_iter().flatten().collect::<Vec<_>>().join(", ");
    view! {
        <tr>
            <td>
                {dated(day, has_replay.then_some(&entry.id))}" "
                <small>{format!("{hour:02}:{minute:02}")}</small>
            </td>
            <td>{entry.result()}" "<small>{notes}</small></td>
            <td>{words::seconds(entry.time_ms)}</td>
            <td>{(entry.bbbv > 0).then(|| entry.bbbv.to_string())}</td>
            <td>{entry.rate().map(words::hundredths)}</td>
            <td>{entry.efficiency().map(words::percentage)}</td>
        </tr>
    }
    .into_any()
}

#[component]
pub fn Games(play: Play, board: Board, query: RwSignal<GamesQuery>) -> impl IntoView {
    let listed = RwSignal::new(None::<GamesPage>);
    // With no `from` it begins the list again.
    let fetch = move |from: Option<String>| {
        let asked = query.get_untracked();
        spawn_local(async move {
            let request = Request::Games { board, query: asked, from: from.clone().unwrap_or_default() };
            let Ok(page) = archive::ask::<GamesPage>(play, request).await.answer else { return };
            if query.try_get_untracked() != Some(asked) {
                return;
            }
            listed.try_update(|listed| match listed {
                Some(listed) if from.is_some() && listed.next == from => {
                    listed.entries.extend(page.entries);
                    listed.next = page.next;
                }
                // A second press has asked for the same page.
                Some(_) if from.is_some() => {}
                _ => *listed = Some(page),
            });
        });
    };
    Effect::watch(move || query.track(), move |_, _, _| fetch(None), true);
    let next = move || listed.read().as_ref().and_then(|listed| listed.next.clone());
    let order = move |(label, order): (&'static str, GameOrder)| {
        view! {
            <Button pressed=move || query.get().order == order on_press=move || query.write().order = order>
                {label}
            </Button>
        }
    };
    let filter = move |(label, field): (&'static str, Filter)| {
        view! {
            <Button
                pressed=move || *field(&mut query.get())
                on_press=move || *field(&mut query.write()) ^= true
            >
                {label}
            </Button>
        }
    };
    view! {
        <section class="games">
            <h2>"Games"</h2>
            <Switch label="Sort by">{ORDERS.map(order)}</Switch>
            <div class="buttons" role="group" aria-label="Show only">
                {FILTERS.map(filter)}
            </div>
            <Table label="Games" columns=&["Date", "Result", "Time, s", "3BV", "3BV/s", "Eff."]>
                <For
                    each=move || listed.get().unwrap_or_default().entries
                    key=|(entry, _)| entry.id.clone()
                    children=|game| row(&game)
                />
            </Table>
            <Show when=move || listed.read().as_ref().is_some_and(|listed| listed.entries.is_empty())>
                <p>"No such game on this board."</p>
            </Show>
            <small>
                "These are the games of this size and number of mines, with any options. A date leads to the replay. A game with help or a known layout stays out of the records."
            </small>
            <Show when=move || next().is_some()>
                <Button on_press=move || fetch(untrack(next))>"More games"</Button>
            </Show>
        </section>
    }
}
