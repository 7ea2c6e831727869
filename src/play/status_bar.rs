//! The status bar: mines minus flags, the clock, the moves and how the game stands, around a face.

use leptos::prelude::*;
use minesweeper_core::Status;
use minesweeper_words as words;

use crate::ui::Figure;

/// The children are the face.
#[component]
pub fn StatusBar(
    #[prop(into)] mines_left: Signal<i32>,
    #[prop(into)] time: Signal<String>,
    #[prop(into)] moves: Signal<u32>,
    #[prop(into)] status: Signal<Status>,
    children: Children,
) -> impl IntoView {
    view! {
        <div class="status-bar">
            <dl>
                <Figure label="Mines" test_id="mines-left" value=move || mines_left.get().to_string() />
                <Figure label="Time" test_id="timer" value=time />
                <Figure
                    label="Status"
                    test_id="status"
                    value=move || words::status(status.get()).to_owned()
                />
                <Figure label="Moves" test_id="moves" value=move || moves.get().to_string() />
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
