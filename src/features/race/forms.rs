//! What a player fills in or presses to change a race: opening one, joining, starting, ending and leaving.

use leptos::{ev::SubmitEvent, prelude::*};
use minesweeper_core::Board;
use minesweeper_protocol::{
    races::{FEWEST_PLAYERS, MOST_PLAYERS, NewRace, NewRound, RaceStatus},
    site::Preset,
    urls,
};
use minesweeper_session::race::words;

use super::room::{RaceRequests, Refusal, Room};
use crate::{
    platform::{events, history},
    play::{Play, RaceSeat},
    ui::{Button, Checkbox, Glyph, Icon, Words, pause_presses, say, t},
};

fn last_nickname(play: Play) -> RwSignal<String> {
    RwSignal::new(play.storage().nickname())
}

fn keep(play: Play, nickname: RwSignal<String>) -> String {
    let nickname = nickname.get_untracked();
    play.storage().set_nickname(&nickname);
    nickname
}

/// The signal follows the field and never writes to it, which would cut an input method's composition short.
#[component]
fn NicknameField(nickname: RwSignal<String>) -> impl IntoView {
    view! {
        <label>
            {t!("race-nickname")}
            <input
                name="nickname"
                dir="auto"
                autocomplete="nickname"
                enterkeyhint="go"
                required
                value=nickname.get_untracked()
                on:input:target=move |event| nickname.set(event.target().value())
                on:keydown=events::guard_composition
            />
        </label>
    }
}

/// `board` is in the notation. Classic keeps the number of mines that it has there.
#[component]
fn BoardField(play: Play, from: Board, board: RwSignal<String>) -> impl IntoView {
    let site = play.site.read_value();
    let option = |preset: &Preset| {
        let is_chosen = site.preset_of(from) == Some(preset);
        let offered = if is_chosen { from } else { preset.board };
        let words = t!("race-board-option", board = preset.title(), mines = offered.mines());
        view! {
            <option value=offered.to_string() selected=is_chosen>
                {words}
            </option>
        }
    };
    let options: Vec<_> = site.presets.iter().map(option).collect();
    view! {
        <label>
            {t!("race-board")}
            <select on:change=move |event| board.set(event_target_value(&event))>{options}</select>
        </label>
    }
}

#[component]
pub fn OpenRace(play: Play) -> impl IntoView {
    let replace = history::use_replace();
    let site = play.site.read_value();
    let usual = play.summary.read_untracked().next.board;
    let from = if site.preset_of(usual).is_some() { usual } else { site.classic().board };
    let requests = RaceRequests::default();
    let nickname = last_nickname(play);
    let board = RwSignal::new(from.to_string());
    let identical = RwSignal::new(false);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let new = NewRace {
            board: board.get_untracked(),
            nickname: keep(play, nickname),
            identical: identical.get_untracked(),
        };
        requests.take_seat(urls::api("races"), new, move |view| replace.run(urls::race(view.id)));
    };
    view! {
        <main class="page race-page">
            <h1>{t!("race-heading")}</h1>
            <p>{t!("race-introduction", fewest = FEWEST_PLAYERS, most = MOST_PLAYERS)}</p>
            <form class="card-form" aria-busy=move || requests.busy() on:submit=submit>
                <NicknameField nickname />
                <BoardField play from board />
                <Checkbox checked=identical on_change=move |on| identical.set(on)>
                    {t!("race-one-layout")}
                </Checkbox>
                <Show when=move || identical.get()>
                    <small>{t!("race-one-layout-note")}</small>
                </Show>
                <Refusal requests />
                <button tabindex="0" class="primary go">
                    <Glyph icon=Icon::Race />
                    {t!("race-open")}
                </button>
            </form>
        </main>
    }
}

/// For a visitor who has no seat.
#[component]
pub fn Join(room: Room) -> impl IntoView {
    let play = expect_context::<Play>();
    let nickname = last_nickname(play);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        room.join(keep(play, nickname));
    };
    let is_first = untrack(|| room.read(|view| view.status == RaceStatus::Waiting));
    view! {
        <form class="card-form" aria-busy=move || room.requests.busy() on:submit=submit>
            <NicknameField nickname />
            <Refusal requests=room.requests />
            <button tabindex="0" class="primary go">
                {if is_first { t!("race-join") } else { t!("race-join-next") }}
            </button>
        </form>
    }
}

/// Starts a round: the host gets a button, and the others are told whom they are waiting for.
#[component]
pub fn StartRound(play: Play, room: Room, from: Board, is_rematch: bool) -> impl IntoView {
    let board = RwSignal::new(from.to_string());
    let may_start = move || room.read(|view| view.may_start);
    let is_short = move || room.read(|view| view.present() < FEWEST_PLAYERS);
    let start = move || {
        if !untrack(is_short) {
            room.ask("/start", NewRound { board: Some(board.get_untracked()) }, || ());
        }
    };
    view! {
        <div class="starter" aria-busy=move || room.requests.busy()>
            <p role="status">
                <Words text=move || say(&room.read(words::waiting)) />
            </p>
            <Refusal requests=room.requests />
            <Show when=may_start>
                {is_rematch.then(|| view! { <BoardField play from board /> })}
                <Button class="primary go" icon=Icon::Play idle=is_short on_press=start>
                    {if is_rematch { t!("race-rematch") } else { t!("race-start") }}
                </Button>
            </Show>
        </div>
    }
}

/// Leaving and, for the host of a round under way, ending it.
#[component]
pub fn LeaveOrEnd(room: Room) -> impl IntoView {
    let go = history::use_go();
    let race_seat = expect_context::<RaceSeat>();
    let may_end = move || room.read(|view| view.is_host() && view.status.is_under_way());
    let is_asking = RwSignal::new(false);
    view! {
        <div class="exits" aria-busy=move || room.requests.busy()>
            <Show when=move || room.read(|view| view.you.is_some())>
                <Button on_press=move || {
                    room.ask(
                        "/leave",
                        (),
                        move || {
                            race_seat.set(None);
                            go.run(urls::play());
                        },
                    )
                }>{t!("race-leave")}</Button>
            </Show>
            // The question comes last, so that no button moves under a second press on its answer.
            <Show when=may_end>
                <Button class="warning" on_press=move || is_asking.set(true)>
                    {t!("race-end")}
                </Button>
            </Show>
            <Show when=move || may_end() && is_asking.get()>
                <span class="asking" use:pause_presses>
                    <small>{t!("race-end-warning")}</small>
                    <Button on_press=move || is_asking.set(false)>{t!("race-end-cancel")}</Button>
                    <Button
                        class="warning"
                        on_press=move || room.ask("/end", (), move || is_asking.set(false))
                    >
                        {t!("race-end-confirm")}
                    </Button>
                </span>
            </Show>
        </div>
    }
}
