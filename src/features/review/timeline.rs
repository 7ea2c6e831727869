//! The chart of 3BV against time, with a row of marks for each kind of moment: a game and its verdicts in, the step
//! that a pressed mark leads to out.

use leptos::prelude::*;
use minesweeper_core::{Game, Verdict};
use minesweeper_session::review::timeline::{Kind, Moment, Timeline};
use minesweeper_words as words;

const MARK_ROWS: [(Kind, &str); 3] =
    [(Kind::Pause, "Pauses"), (Kind::Waste, "Wasted"), (Kind::Guess, "Guesses")];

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
    let time = words::clock(score.time_ms, true) + "\u{a0}s";
    let summary = format!("{} of {} 3BV cleared in {time}", score.cleared, score.bbbv);
    let mark = |Moment { slot, step, words, .. }: Moment| {
        view! {
            <button
                type="button"
                tabindex="0"
                style=format!("grid-column:{}", slot + 1)
                title=words.clone()
                aria-label=words
                on:click=move |_| on_step.run(step)
            ></button>
        }
    };
    let mark_row = |(kind, name): (Kind, &'static str)| {
        let marks = moments.iter().filter(|moment| moment.kind == kind).cloned().map(mark).collect_view();
        view! {
            <small>{name}</small>
            <div class="lane" role="group" aria-label=name>
                {marks}
            </div>
        }
    };
    view! {
        <div class="timeline" data-testid="timeline">
            <small class="axis" aria-hidden="true">
                <span>{format!("{} 3BV", score.bbbv)}</span>
                <span>"0"</span>
            </small>
            <div class="climb" role="img" aria-label=summary>
                <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">
                    <path d=format!("M0 1000{steps}H1000V1000z") />
                </svg>
            </div>
            <small class="span" aria-hidden="true">
                <span>"0"</span>
                <span>{time}</span>
            </small>
            {MARK_ROWS.map(mark_row)}
        </div>
    }
    .into_any()
}
