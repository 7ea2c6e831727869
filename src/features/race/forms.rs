//! What a player fills in or presses to change a race: opening one, joining, starting, ending and leaving.

use leptos::prelude::*;
use minesweeper_core::Board;
use minesweeper_protocol::{
    races::{FEWEST_PLAYERS, MOST_PLAYERS, NewRace, NewRound, RaceStatus},
    site::Preset,
};
use minesweeper_session::race::words;

use super::room::{RaceRequests, Refusal, Room};
use crate::{
    platform::{events::handler, history::Location},
    play::Play,
    ui::{Button, Checkbox, Glyph, Icon, When, Words, live},
};

fn last_nickname(play: Play) -> RwSignal<String> {
    RwSignal::new(play.storage().nickname())
}

fn keep(play: Play, nickname: RwSignal<String>) -> String {
    let nickname = nickname.get_untracked();
    play.storage().set_nickname(&nickname);
    nickname
}

#[component]
fn NicknameField(nickname: RwSignal<String>) -> impl IntoView {
    let typed = handler(move |event| nickname.set(event.value()));
    view! {
        <label>
            "Your nickname"
            <input name="nickname" autocomplete="nickname" enterkeyhint="go" required value=nickname.get_untracked() on:input=typed />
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
        let words = format!("{}, {} mines", preset.title(), offered.mines());
        view! { <option value=offered.to_string() selected=is_chosen>{words}</option> }
    };
    let options: Vec<_> = site.presets.iter().map(option).collect();
    view! { <label>"Board"<select on:change=handler(move |event| board.set(event.value()))>{options}</select></label> }
}

#[component]
pub fn OpenRace(play: Play, location: Location) -> impl IntoView {
    let (site, usual) = (play.site.read_value(), play.summary.read_untracked().next.board);
    let from = if site.preset_of(usual).is_some() { usual } else { site.classic().board };
    let (requests, nickname, board) =
        (RaceRequests::default(), last_nickname(play), RwSignal::new(from.to_string()));
    let identical = RwSignal::new(false);
    let submit = handler(move |event| {
        event.consume();
        let new = NewRace {
            board: board.get_untracked(),
            nickname: keep(play, nickname),
            identical: identical.get_untracked(),
        };
        requests.take_seat("/api/v1/races".to_owned(), new, move |view| {
            location.replace(&format!("/race/{}", view.id))
        });
    });
    view! {
        <main class="page race-page">
            <h1>"Race your friends"</h1>
            <p>{format!(
                "From {FEWEST_PLAYERS} to {MOST_PLAYERS} players start at the same moment, each on their own layout, equally hard. None needs a guess. \
                You get a link and a QR code to show them. Nobody needs an account."
            )}</p>
            <form class="card-form" aria-busy=live(move || requests.busy()) on:submit=submit>
                <NicknameField nickname />
                <BoardField play from board />
                <Checkbox checked=move || identical.get() on_change=move |on| identical.set(on)>"One layout for all"</Checkbox>
                <When is=move || identical.get()><small>"Everyone gets the same mines, so anyone could copy from a neighbour’s screen."</small></When>
                <Refusal requests />
                <button tabindex="0" class="primary go"><Glyph icon=Icon::Race />"Open a race"</button>
            </form>
        </main>
    }
}

/// For a visitor who has no seat.
#[component]
pub fn Join(room: Room) -> impl IntoView {
    let play = expect_context::<Play>();
    let nickname = last_nickname(play);
    let submit = handler(move |event| {
        event.consume();
        room.join(keep(play, nickname));
    });
    let is_first = untrack(|| room.read(|view| view.status == RaceStatus::Waiting));
    view! {
        <form class="card-form" aria-busy=live(move || room.requests.busy()) on:submit=submit>
            <NicknameField nickname />
            <Refusal requests=room.requests />
            <button tabindex="0" class="primary go">{if is_first { "Join the race" } else { "Join the next round" }}</button>
        </form>
    }
}

/// Starts a round: the host gets a button, and the others are told whom they are waiting for.
#[component]
pub fn StartRound(play: Play, room: Room, from: Board, is_rematch: bool) -> impl IntoView {
    let (board, may_start) = (RwSignal::new(from.to_string()), move || room.read(|view| view.may_start));
    let is_short = move || room.read(|view| view.present() < FEWEST_PLAYERS);
    let start = move || {
        if !untrack(is_short) {
            room.ask("/start", NewRound { board: Some(board.get_untracked()) }, || ());
        }
    };
    view! {
        <div class="starter" aria-busy=live(move || room.requests.busy())>
            <p role="status"><Words text=move || room.read(words::waiting) /></p>
            <Refusal requests=room.requests />
            <When is=may_start>
                {is_rematch.then(|| view! { <BoardField play from board /> })}
                <Button class="primary go" icon=Icon::Play idle=is_short on_press=start>{if is_rematch { "Rematch" } else { "Start the race" }}</Button>
            </When>
        </div>
    }
}

/// Leaving and, for the host of a round under way, ending it.
#[component]
pub fn LeaveOrEnd(room: Room) -> impl IntoView {
    let location = expect_context::<Location>();
    let (may_end, is_asking) =
        (move || room.read(|view| view.is_host() && view.status.is_under_way()), RwSignal::new(false));
    view! {
        <div class="exits" aria-busy=live(move || room.requests.busy())>
            <When is=move || room.read(|view| view.you.is_some())>
                <Button on_press=move || room.ask("/leave", (), move || location.go("/"))>"Leave the race"</Button>
            </When>
            // The question comes last, so that no button moves under a second press on its answer.
            <When is=may_end>
                <Button class="warning" on_press=move || is_asking.set(true)>"End the round for everyone"</Button>
            </When>
            <When is=move || may_end() && is_asking.get()>
                <span class="asking">
                    <small>"Whoever is still playing is stopped where they are."</small>
                    <Button on_press=move || is_asking.set(false)>"Race on"</Button>
                    <Button class="warning" on_press=move || room.ask("/end", (), move || is_asking.set(false))>"Yes, end it"</Button>
                </span>
            </When>
        </div>
    }
}
