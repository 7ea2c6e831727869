//! A finished game on a board of its own, with controls to step, scrub or play through its moves,
//! each with its verdict.

use leptos::prelude::*;
use minesweeper_core::{Game, Status, Verdict};
use minesweeper_engine::{Answer, Job};
use minesweeper_session::{playback::Playback, setup::Setup};

use crate::{
    board::{Board, Controls, Faces},
    platform::{events::handler, time},
    play::{StatusBar, Task, mood},
    ui::{Button, Handler, Icon, LoadFailure, Progress, Switch, When, effect, live},
};

/// `on_try` gets the game as it stood at the step, and the children go beside its button.
#[component]
pub fn Viewer(
    game: Game,
    controls: RwSignal<Controls>,
    #[prop(into)] on_try: Handler<Game>,
    children: Children,
) -> impl IntoView {
    let faces = Faces::new(game.board());
    faces.hint_tiles.set(game.layout().is_some_and(|layout| Setup::of_layout(layout).hint_tiles));
    let (job, playback) = (Job::review(&game), RwSignal::new(Playback::new(game)));
    let (seconds, status) = (RwSignal::new(0), RwSignal::new(Status::Playing));
    effect(move || {
        let (shown, marks) = playback.with(|playback| (playback.shown(), playback.marks()));
        faces.load(shown.position());
        faces.mark(&marks);
        seconds.set(shown.elapsed_ms() / 1000);
        status.set(shown.status());
    });
    effect(move || {
        if let Some(wait) = playback.read().wait_ms() {
            let timer = time::after(wait, move || playback.update(Playback::advance));
            on_cleanup(move || timer.cancel());
        }
    });
    let moves = move || playback.read().step() as u32;
    view! {
        <main class=live(move || mood(status.get()))>
            <h1 class="unseen">"Review"</h1>
            <StatusBar mines_left=faces.mines_left seconds moves status=move || status.get() />
            <Board faces controls />
            <section class="dock review" aria-label="Review">
                <div class="messages" role="status" data-testid="verdict">
                    {job.map(|job| view! { <Judging job playback /> })}
                    <p>{live(move || playback.read().caption())}</p>
                </div>
                <Scrubber playback />
                <Transport playback />
                <div class="options">
                    <Button icon=Icon::Undo on_press=move || on_try.run(playback.with_untracked(Playback::to_try))>"Try from here"</Button>
                    {children()}
                </div>
            </section>
        </main>
    }
    .into_any()
}

/// Gets the verdicts from the solver, and says so if that is slow or fails.
#[component]
fn Judging(job: Job, playback: RwSignal<Playback>) -> impl IntoView {
    let (task, job, has_failed) = (Task::new(), StoredValue::new(job), RwSignal::new(false));
    let take = move |answer| match answer {
        Some(Answer::Review(verdicts)) => playback.write().verdicts = verdicts,
        answer => has_failed.set(answer.is_none()),
    };
    let judge = move || {
        has_failed.set(false);
        task.run(job.get_value(), Box::new(take));
    };
    judge();
    on_cleanup(move || task.cancel());
    view! {
        <When is=move || task.progress.get().is_some()>
            <Progress label="Judging the moves…" share=task.progress on_cancel=move || task.cancel() />
        </When>
        <When is=move || has_failed.get()><LoadFailure name="The solver" on_retry=judge /></When>
    }
}

/// Ticks over the scrubber where the guesses are.
fn guess_ticks(verdicts: &[Option<Verdict>]) -> String {
    let tick = |(index, verdict): (usize, &Option<Verdict>)| {
        let class = match verdict {
            Some(Verdict::ForcedGuess { .. }) => "forced",
            Some(Verdict::AvoidableGuess { .. }) => "avoidable",
            _ => return None,
        };
        Some(format!("<i class=\"{class}\" style=\"--at:{}\"></i>", (index + 1) * 1000 / verdicts.len()))
    };
    verdicts.iter().enumerate().filter_map(tick).collect()
}

#[component]
fn Scrubber(playback: RwSignal<Playback>) -> impl IntoView {
    view! {
        <div class="scrubber">
            <div class="ticks" inner_html=live(move || guess_ticks(&playback.read().verdicts))></div>
            <input
                type="range"
                aria-label="Move"
                max=playback.read_untracked().last().to_string()
                prop:value=live(move || playback.read().step().to_string())
                on:input=handler(move |event| playback.write().go(event.value().parse().unwrap_or_default()))
            />
        </div>
    }
}

#[component]
fn Transport(playback: RwSignal<Playback>) -> impl IntoView {
    let step =
        move |by| move || playback.update(|playback| playback.go(playback.step().saturating_add_signed(by)));
    let pace = move |(label, halves): (&'static str, u32)| {
        view! { <Button pressed=move || playback.read().speed == halves on_press=move || playback.write().speed = halves>{label}</Button> }
    };
    let watch = move || playback.write().toggle_watching();
    view! {
        <div class="transport">
            <Button class="bare" icon=Icon::Back on_press=step(-1)>"Previous move"</Button>
            <Button icon=Icon::Play pressed=move || playback.read().is_watching() on_press=watch>"Watch"</Button>
            <Button class="bare" icon=Icon::Forward on_press=step(1)>"Next move"</Button>
            <Switch label="Speed">{[("½×", 1), ("1×", 2), ("2×", 4), ("4×", 8)].map(pace)}</Switch>
        </div>
    }
}
