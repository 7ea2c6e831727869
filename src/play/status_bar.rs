//! The status bar: mines minus flags, the clock, the moves and how the game stands, around a face.

use leptos::prelude::*;
use minesweeper_core::Status;
use minesweeper_words as words;

use crate::ui::Figure;

/// The children are the face.
#[component]
pub fn StatusBar(
    mines_left: RwSignal<i32>,
    time: RwSignal<String>,
    moves: impl Fn() -> u32 + Send + Sync + 'static,
    status: impl Fn() -> Status + Send + Sync + 'static,
    children: Children,
) -> impl IntoView {
    view! {
        <div class="status-bar">
            <dl>
                <Figure label="Mines" test_id="mines-left" value=move || mines_left.get().to_string() />
                <Figure label="Time" test_id="timer" value=move || time.get() />
                <Figure label="Status" test_id="status" value=move || words::status(status()).to_owned() />
                <Figure label="Moves" test_id="moves" value=move || moves().to_string() />
            </dl>
            {children()}
        </div>
    }
    .into_any()
}

/// A class for the page, by which the style sheet sets the face and colours the status.
pub fn status_class(status: Status) -> &'static str {
    match status {
        Status::Playing => "game",
        Status::Won => "game won",
        Status::Lost => "game lost",
    }
}
