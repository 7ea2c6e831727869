//! The status bar: mines minus flags, the clock, the moves and how the game stands, around a face.

use leptos::prelude::*;
use minesweeper_core::Status;
use minesweeper_text::Text;
use minesweeper_words as words;

use crate::ui::{Figure, Words, say, t};

/// The children are the face.
#[component]
pub fn StatusBar(
    #[prop(into)] mines_left: Signal<i32>,
    #[prop(into)] time: Signal<Text>,
    #[prop(into)] moves: Signal<u32>,
    #[prop(into)] status: Signal<Status>,
    children: Children,
) -> impl IntoView {
    view! {
        <div class="status-bar">
            <dl>
                <Figure
                    label=t!("status-mines")
                    test_id="mines-left"
                    value=move || say(&mines_left.get().into())
                />
                // The style sheet draws the unit and the label, so that each figure holds only its value.
                <div>
                    <dt>{t!("status-time")}</dt>
                    <dd data-testid="timer" data-unit=t!("status-seconds-unit")>
                        <Words text=move || time.with(say) />
                    </dd>
                </div>
                <Figure
                    label=t!("status-label")
                    test_id="status"
                    value=move || say(&words::status(status.get()))
                />
                <div>
                    <dt>{t!("status-moves")}</dt>
                    <dd data-testid="moves" data-label=t!("status-moves")>
                        <Words text=move || say(&moves.get().into()) />
                    </dd>
                </div>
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
