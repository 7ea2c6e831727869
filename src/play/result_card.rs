//! The card of a result: its time, words and figures, in a box that keeps clear of the cells that it mentions.

use leptos::prelude::*;
use minesweeper_core::Score;
use minesweeper_session::input::geometry::Rect;
use minesweeper_words as words;

use crate::{
    platform::dom,
    ui::{Button, Figure, Icon},
};

/// What is shared, which takes the place of the result's words.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct SharedText {
    pub text: String,
    pub is_copied: bool,
}

/// The result's words. A board that pans reaches beneath them, so they go to its other end if they would hide
/// the mine that was hit, or the cell that the `verdict` calls safe.
#[component]
pub fn Card(verdict: RwSignal<Option<String>>, children: Children) -> impl IntoView {
    let is_above = RwSignal::new(false);
    Effect::new(move || {
        verdict.track();
        request_animation_frame(move || {
            is_above.try_set(hides_less_above().unwrap_or(false));
        });
    });
    view! {
        <div class="card-place">
            <div class="outcome" data-above=move || is_above.get()>
                {children()}
            </div>
        </div>
    }
}

fn hides_less_above() -> Option<bool> {
    let place = |selector| dom::find(selector).map(|element| dom::rect(&element));
    let board = place(".board")?;
    let frame = place(".frame")?;
    let depth = frame.bottom - board.bottom;
    let is_beneath = |cell: Rect| depth > 0.0 && cell.bottom > board.bottom && cell.top < frame.bottom;
    let hit = place("[data-state=exploded]")?;
    Some(
        is_beneath(hit)
            || (place("[data-mark=safe]").is_some_and(is_beneath) && hit.top > board.top + depth * 1.5),
    )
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
    let efficiency = format!("{}%", (score.efficiency() * 100.0).round() as u32);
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
