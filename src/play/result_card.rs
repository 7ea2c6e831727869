//! The card of a result: its time, words and figures, and the same as speech.

use leptos::prelude::*;
use minesweeper_core::Score;
use minesweeper_words as words;

use crate::{
    platform::time,
    ui::{Button, Figure, Icon, Words},
};

/// The last move is spoken first, and a region that is new on the page is not heard at once.
const SPEECH_DELAY_MS: u32 = 700;

/// What is shared, which takes the place of the result's words.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct SharedText {
    pub text: String,
    pub is_copied: bool,
}

#[component]
pub fn Card(children: Children) -> impl IntoView {
    view! {
        <div class="card-place">
            <div class="outcome">{children()}</div>
        </div>
    }
}

/// Says the time and these words to a screen reader, and again if they change.
#[component]
pub fn SpokenResult(time_ms: u32, #[prop(into)] text: Signal<String>) -> impl IntoView {
    let is_due = RwSignal::new(false);
    let timer = time::after(SPEECH_DELAY_MS, move || is_due.set(true));
    on_cleanup(move || timer.cancel());
    let speech = move || {
        if is_due.get() {
            format!("{} seconds. {}", words::seconds(time_ms), text.read())
        } else {
            String::new()
        }
    };
    view! {
        <p class="unseen" aria-live="polite" aria-atomic="true" data-testid="spoken-result">
            <Words text=speech />
        </p>
    }
}

/// The time, large, beside the children's words or an aside.
#[component]
pub fn ResultHeadline(
    time_ms: u32,
    shared_text: RwSignal<Option<SharedText>>,
    children: Children,
) -> impl IntoView {
    let field = |SharedText { text, is_copied }| {
        view! {
            <div class="share" role="status">
                {if is_copied { "Copied" } else { "Copy this" }}
                <input
                    readonly
                    aria-label="To share"
                    data-testid="share"
                    value=text
                    on:focus:target=|event| event.target().select()
                />
            </div>
        }
    };
    view! {
        <div class="lead">
            <p class="time" data-testid="result-time">
                {words::seconds(time_ms)}
                <small>" s"</small>
            </p>
            <div hidden=move || shared_text.read().is_some()>{children()}</div>
            <For each=move || shared_text.get() key=SharedText::clone children=field />
        </div>
    }
}

#[component]
pub fn Figures(score: Score, is_explaining: RwSignal<bool>) -> impl IntoView {
    let Score { bbbv, cleared, .. } = score;
    let bbbv = if cleared == bbbv { bbbv.to_string() } else { format!("{cleared}/{bbbv}") };
    let efficiency = words::percentage(score.efficiency());
    view! {
        <div class="scores">
            <dl class="figures">
                <Figure label="Moves" test_id="result-moves" value=score.moves.to_string() />
                <Figure label="3BV" test_id="result-bbbv" value=bbbv />
                <Figure
                    label="3BV/s"
                    test_id="result-rate"
                    value=words::hundredths(score.bbbv_per_second())
                />
                <Figure label="Efficiency" test_id="result-efficiency" value=efficiency />
            </dl>
            <Button class="bare" icon=Icon::Help on_press=move || is_explaining.set(true)>
                "More figures, and what they mean"
            </Button>
        </div>
    }
}
