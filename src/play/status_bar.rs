//! The status bar: mines minus flags, the clock, the moves and how the game stands.

use leptos::prelude::*;
use minesweeper_core::Status;
use minesweeper_session::words;

use crate::ui::Figure;

#[component]
pub fn StatusBar(
    mines_left: RwSignal<i32>,
    seconds: RwSignal<u32>,
    moves: impl Fn() -> u32 + Send + Sync + 'static,
    status: impl Fn() -> Status + Send + Sync + 'static,
) -> impl IntoView {
    view! {
        <dl class="status-bar">
            <Figure label="Mines" test_id="mines-left" value=move || mines_left.get().to_string() />
            <Figure label="Time" test_id="timer" value=move || seconds.get().to_string() />
            <Figure label="Moves" test_id="moves" value=move || moves().to_string() />
            <Figure label="Status" test_id="status" value=move || words::status(status()).to_owned() />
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
