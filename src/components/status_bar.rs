//! The status bar: mines minus flags, the clock, the moves and how the game stands.

use leptos::prelude::*;
use minesweeper_core::Status;

use super::widgets::figure;
use crate::play::words;

#[component]
pub fn StatusBar(
    mines_left: RwSignal<i32>,
    seconds: RwSignal<u32>,
    moves: RwSignal<u32>,
    status: RwSignal<Status>,
) -> impl IntoView {
    view! {
        <dl class="status-bar">
            {figure("Mines", "mines-left", Signal::derive(move || mines_left.get().to_string()))}
            {figure("Time", "timer", Signal::derive(move || seconds.get().to_string()))}
            {figure("Moves", "moves", Signal::derive(move || moves.get().to_string()))}
            {figure("Status", "status", Signal::derive(move || words::status(status.get()).to_owned()))}
        </dl>
    }
    .into_any()
}

/// A class for the page, by which the style sheet colours the board and the status.
pub fn mood(status: Status) -> &'static str {
    match status {
        Status::Playing => "game",
        Status::Won => "game won",
        Status::Lost => "game lost",
    }
}
