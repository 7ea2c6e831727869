//! The chart of 3BV against time, with a row of marks for each kind of moment: a game and its verdicts in, the step
//! that a pressed mark leads to out.

use leptos::prelude::*;
use minesweeper_core::{Game, Verdict};
use minesweeper_session::review::timeline::{Kind, Moment, Timeline};
use minesweeper_text::{Text, text};
use minesweeper_words as words;

use crate::ui::{say, t};

const MARK_ROWS: [(Kind, Text); 3] = [
    (Kind::Pause, text!("review-row-pauses")),
    (Kind::Waste, text!("review-row-wasted")),
    (Kind::Guess, text!("review-row-guesses")),
];

#[component]
pub fn Chart(
    game: Game,
    verdicts: Vec<Option<Verdict>>,
    #[prop(into)] on_step: Callback<usize>,
) -> impl IntoView {
    let Timeline { rises, moments } = Timeline::of(&game, &verdicts);
    let score = game.score();
    let rise = |&(at_ms, cleared): &(u32, u16)| {
        let x = u64::from(at_ms) * 1000 / u64::from(score.time_ms.max(1));
        format!("H{x}V{}", 1000 - u32::from(cleared) * 1000 / u32::from(score.bbbv.max(1)))
    };
    let steps: String = rises.iter().map(rise).collect();
    let seconds = words::clock(score.time_ms, true);
    let summary = t!("review-chart", cleared = score.cleared, total = score.bbbv, seconds = seconds.clone());
    let zero = || say(&Text::from(0));
    let mark = |Moment { slot, step, words, .. }: Moment| {
        view! {
            <button
                type="button"
                tabindex="0"
                style=format!("grid-column:{}", slot + 1)
                title=say(&words)
                aria-label=say(&words)
                on:click=move |_| on_step.run(step)
            ></button>
        }
    };
    let mark_row = |(kind, name): (Kind, Text)| {
        let marks = moments.iter().filter(|moment| moment.kind == kind).cloned().map(mark).collect_view();
        view! {
            <small>{say(&name)}</small>
            <div
                class="lane"
                class:wasted=kind == Kind::Waste
                class:guesses=kind == Kind::Guess
                role="group"
                aria-label=say(&name)
            >
                {marks}
            </div>
        }
    };
    view! {
        <div class="timeline" dir="ltr" data-testid="timeline">
            <small class="axis" aria-hidden="true">
                <span>{t!("review-chart-top", total = score.bbbv)}</span>
                <span>{zero()}</span>
            </small>
            <div class="climb" role="img" aria-label=summary>
                <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">
                    <path d=format!("M0 1000{steps}H1000V1000z") />
                </svg>
            </div>
            <small class="span" aria-hidden="true">
                <span>{zero()}</span>
                <span dir="auto">{t!("seconds-short", seconds = seconds)}</span>
            </small>
            {MARK_ROWS.map(mark_row)}
        </div>
    }
    .into_any()
}
