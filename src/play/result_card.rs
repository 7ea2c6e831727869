//! The card of a result: its time, words and figures, and the same as speech.

use leptos::prelude::*;
use minesweeper_core::Score;
use minesweeper_text::{Text, text};
use minesweeper_words as words;

use crate::{
    platform::time,
    ui::{Button, Figure, Icon, Words, say, t},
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
pub fn SpokenResult(time_ms: u32, #[prop(into)] text: Signal<Text>) -> impl IntoView {
    let is_due = RwSignal::new(false);
    let timer = time::after(SPEECH_DELAY_MS, move || is_due.set(true));
    on_cleanup(move || timer.cancel());
    let speech = move || {
        if is_due.get() {
            say(&Text::sentences([text!("speech-time", seconds = words::seconds(time_ms)), text.get()]))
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
                {if is_copied { t!("result-copied") } else { t!("result-copy-this") }}
                <input
                    readonly
                    dir="auto"
                    aria-label=t!("result-share-field")
                    data-testid="share"
                    // A field has one line, and would join the others with no space.
                    value=text.replace('\n', " ")
                    on:focus:target=|event| event.target().select()
                />
            </div>
        }
    };
    view! {
        <div class="lead">
            <p class="time" data-testid="result-time">
                {say(&words::seconds(time_ms))}
                <small>{format!(" {}", t!("status-seconds-unit"))}</small>
            </p>
            <div hidden=move || shared_text.read().is_some()>{children()}</div>
            <For each=move || shared_text.get() key=SharedText::clone children=field />
        </div>
    }
}

#[component]
pub fn Figures(score: Score, is_explaining: RwSignal<bool>) -> impl IntoView {
    let Score { bbbv, cleared, .. } = score;
    let bbbv = if cleared == bbbv {
        bbbv.into()
    } else {
        text!("result-bbbv-part", cleared = cleared, total = bbbv)
    };
    let efficiency = words::percentage(score.efficiency());
    view! {
        <div class="scores">
            <dl class="figures">
                <Figure label=t!("status-moves") test_id="result-moves" value=say(&score.moves.into()) />
                <Figure label=t!("result-bbbv") test_id="result-bbbv" value=say(&bbbv) />
                <Figure
                    label=t!("result-rate")
                    test_id="result-rate"
                    value=say(&words::hundredths(score.bbbv_per_second()))
                />
                <Figure label=t!("result-efficiency") test_id="result-efficiency" value=say(&efficiency) />
            </dl>
            <Button class="bare" icon=Icon::Help on_press=move || is_explaining.set(true)>
                {t!("result-more-figures")}
            </Button>
        </div>
    }
}
