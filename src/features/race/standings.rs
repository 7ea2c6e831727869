//! The players of a race as rows that follow it: a bar each beside the board, or the whole list.

use leptos::prelude::*;
use minesweeper_protocol::races::{Nickname, RaceStatus, Racer};
use minesweeper_session::race::words;
use minesweeper_text::Text;

use super::room::Room;
use crate::ui::{Button, Icon, Link, Words, pause_presses, say, t};

/// As many as the dock has room for.
const NEARBY: usize = 3;

/// A racer's name where it stands alone, in a `<bdi>`, and so needs no marks to keep its direction to itself.
pub fn bare_name(racer: &Racer) -> String {
    if racer.nickname.is_empty() { say(&words::FORMER_PLAYER) } else { racer.nickname.clone() }
}

/// The children go at its end.
#[component]
fn Row(room: Room, seat: u32, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let racer = Memo::new(move |_| room.racer(seat));
    let text = move |of: fn(&Racer) -> String| move || racer.read().as_ref().map(of).unwrap_or_default();
    let has_begun = untrack(|| room.read(|view| view.status != RaceStatus::Waiting));
    let tags = move || {
        room.read(|view| view.racer(seat).map(|racer| say(&words::tags(view, racer))).unwrap_or_default())
    };
    let progress = has_begun.then(|| {
        view! {
            <span class="bar">
                <i style=text(|racer| format!("--percent:{}", words::percent(racer)))></i>
            </span>
            <span class="outcome-words">
                <Words text=text(|racer| say(&words::result(racer))) />
            </span>
        }
    });
    view! {
        <li
            data-status=text(|racer| racer.status.name().to_owned())
            data-own=move || room.read(|view| view.you == Some(seat))
        >
            <b class="place">
                <Words text=text(|racer| racer.place.map(|place| say(&place.into())).unwrap_or_default()) />
            </b>
            <span class="who">
                <bdi translate="no">
                    <Words text=text(bare_name) />
                </bdi>
                <small>
                    <Words text=tags />
                </small>
            </span>
            {progress}
            {children.map(|children| children())}
        </li>
    }
    .into_any()
}

/// The leaders and the player, in a box of one size.
#[component]
pub fn Bars(room: Room) -> impl IntoView {
    view! {
        <ol class="bars" aria-label=t!("race-nearby")>
            <For each=move || room.read(|view| view.nearby(NEARBY)) key=|seat| *seat let:seat>
                <Row room seat />
            </For>
        </ol>
    }
}

#[component]
pub fn Standings(room: Room) -> impl IntoView {
    let seats = move || room.read(|view| view.players.iter().map(|racer| racer.seat).collect::<Vec<u32>>());
    view! {
        <ol class="standings" aria-label=t!("race-players")>
            <For each=seats key=|seat| *seat let:seat>
                <Row room seat>
                    <RacerDetails room seat />
                </Row>
            </For>
        </ol>
    }
}

/// A player's points and replay, and the host's way to remove them.
#[component]
fn RacerDetails(room: Room, seat: u32) -> impl IntoView {
    let name = move || room.racer(seat).map(|racer| racer.nickname).unwrap_or_default();
    let points = move || {
        let has_score = room.read(|view| view.round > 1 || view.status == RaceStatus::Finished);
        room.racer(seat)
            .filter(|_| has_score)
            .map(|racer| say(&words::points(racer.points)))
            .unwrap_or_default()
    };
    let replay = move || room.racer(seat).and_then(|racer| racer.replay);
    // A removal cannot be undone, so it takes a second press.
    let is_asking = RwSignal::new(false);
    let remove = move || room.ask("/remove", Nickname { nickname: untrack(name) }, || ());
    view! {
        <small class="points">
            <Words text=points />
        </small>
        <span class="row-actions">
            <For each=replay key=String::clone let:game>
                <Link class="button bare" icon=Icon::Play href=room.replay_page(&game)>
                    <Words text=move || t!("race-replay-of", name = Text::name(name())) />
                </Link>
            </For>
            <Show when=move || {
                room.read(|view| view.is_host() && view.you != Some(seat)) && !name().is_empty()
            }>
                <Button
                    class="bare"
                    icon=Icon::Close
                    pressed=is_asking
                    on_press=move || is_asking.update(|is| *is = !*is)
                >
                    <Words text=move || t!("race-remove-player", name = Text::name(name())) />
                </Button>
            </Show>
        </span>
        <Show when=move || is_asking.get() && !name().is_empty()>
            <span class="asking" use:pause_presses>
                <small>{t!("race-remove-warning")}</small>
                <Button class="warning" on_press=remove>
                    {t!("race-remove-confirm")}
                </Button>
            </span>
        </Show>
    }
}
