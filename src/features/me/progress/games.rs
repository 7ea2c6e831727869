//! The list of a board's games, in the player's order and through their filters, a page at a time.

use leptos::{prelude::*, task::spawn_local};
use minesweeper_core::Board;
use minesweeper_progress::{Entry, GameOrder, GamesPage, GamesQuery, Loss, Request};
use minesweeper_protocol::urls;
use minesweeper_text::{Joint, Text, text};
use minesweeper_words as words;

use crate::{
    play::{Play, archive},
    ui::{Button, Switch, say, t},
};

const ORDERS: [(Text, GameOrder); 5] = [
    (text!("progress-newest"), GameOrder::Newest),
    (text!("progress-time"), GameOrder::Time),
    (text!("progress-bbbv"), GameOrder::Bbbv),
    (text!("progress-bbbv-per-second"), GameOrder::Speed),
    (text!("progress-efficiency"), GameOrder::Efficiency),
];

type Filter = fn(&mut GamesQuery) -> &mut bool;

const FILTERS: [(Text, Filter); 4] = [
    (text!("progress-only-won"), |query| &mut query.won),
    (text!("progress-only-ranked"), |query| &mut query.ranked),
    (text!("progress-no-flags"), |query| &mut query.no_flags),
    (text!("progress-only-no-guess"), |query| &mut query.no_guess),
];

/// The children are its rows.
#[component]
pub fn Table(label: String, columns: Vec<String>, children: Children) -> impl IntoView {
    let columns = columns.into_iter().map(|name| view! { <th scope="col">{name}</th> }).collect_view();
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
pub fn dated(date: Text, replay: Option<&String>) -> AnyView {
    let shown = say(&date);
    match replay {
        Some(id) => view! {
            <a href=urls::kept_replay(id) aria-label=t!("progress-replay-of", date = date)>
                {shown}
            </a>
        }
        .into_any(),
        None => shown.into_any(),
    }
}

fn row((entry, has_replay): &(Entry, bool)) -> AnyView {
    let notes = [entry.loss.map(Loss::name), entry.ranked.then_some(text!("progress-note-ranked"))];
    let notes = notes.into_iter().flatten().chain(entry.kind.options()).chain(entry.caveat());
    view! {
        <tr>
            <td>{dated(entry.ended(), has_replay.then_some(&entry.id))}</td>
            <td>{say(&entry.result())}" "<small>{say(&Text::list(Joint::Comma, notes))}</small></td>
            <td>{say(&words::seconds(entry.time_ms))}</td>
            <td>{(entry.bbbv > 0).then(|| say(&entry.bbbv.into()))}</td>
            <td>{entry.rate().map(|rate| say(&words::hundredths(rate)))}</td>
            <td>{entry.efficiency().map(|share| say(&words::percentage(share)))}</td>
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
    let order = move |(label, order): (Text, GameOrder)| {
        view! {
            <Button pressed=move || query.get().order == order on_press=move || query.write().order = order>
                {say(&label)}
            </Button>
        }
    };
    let filter = move |(label, field): (Text, Filter)| {
        view! {
            <Button
                pressed=move || *field(&mut query.get())
                on_press=move || *field(&mut query.write()) ^= true
            >
                {say(&label)}
            </Button>
        }
    };
    let columns = vec![
        t!("progress-date"),
        t!("progress-result"),
        t!("progress-time-in-seconds"),
        t!("progress-bbbv"),
        t!("progress-bbbv-per-second"),
        t!("progress-efficiency-short"),
    ];
    view! {
        <section class="games">
            <h2>{t!("progress-games")}</h2>
            <Switch label=t!("progress-sort-by")>{ORDERS.map(order)}</Switch>
            <div class="buttons" role="group" aria-label=t!("progress-show-only")>
                {FILTERS.map(filter)}
            </div>
            <Table label=t!("progress-games") columns>
                <For
                    each=move || listed.get().unwrap_or_default().entries
                    key=|(entry, _)| entry.id.clone()
                    children=|game| row(&game)
                />
            </Table>
            <Show when=move || listed.read().as_ref().is_some_and(|listed| listed.entries.is_empty())>
                <p>{t!("progress-no-such-game")}</p>
            </Show>
            <small>{t!("progress-games-note")}</small>
            <Show when=move || next().is_some()>
                <Button on_press=move || fetch(untrack(next))>{t!("progress-more-games")}</Button>
            </Show>
        </section>
    }
}
