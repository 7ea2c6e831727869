//! A finished game on a board of its own, with controls to step, scrub or play through its moves,
//! each with its verdict. A press on a covered cell asks why.

use leptos::prelude::*;
use leptos_router::hooks::use_location;
use minesweeper_core::{Game, Status, Verdict};
use minesweeper_engine::{Answer, Job};
use minesweeper_formats::{Provenance, Trace};
use minesweeper_protocol::urls;
use minesweeper_session::{
    game::{aids, pointer_path::PointerPath, setup::Setup},
    review::playback::Playback,
};
use minesweeper_text::text;
use minesweeper_words as words;

use super::{
    details::Details,
    place, trail,
    why::{Reason, Why},
};
use crate::{
    board::{Board, Extras, Faces, Input},
    platform::{events, history, time},
    play::{Play, StatusBar, Task, status_class},
    ui::{Button, Dialog, Glyph, Icon, LoadFailure, Progress, Switch, Words, pause_presses, say, t},
};

/// The children go beside the button that plays on from the step.
#[component]
pub fn Viewer(
    game: Game,
    /// For the files that it is saved as.
    provenance: Provenance,
    /// The pointer's, in a replay from a file.
    #[prop(optional)]
    trail: Vec<Trace>,
    /// Who that file says played it.
    #[prop(optional)]
    player: String,
    /// The pointer's, in a game that was played in this browser.
    #[prop(optional, into)]
    path: Signal<PointerPath>,
    children: Children,
) -> impl IntoView {
    let play = expect_context::<Play>();
    let page = use_location().pathname;
    let go = history::use_go();
    let faces = Faces::new(game.board());
    faces.hint_tiles.set(game.layout().is_some_and(|layout| Setup::of_layout(layout).hint_tiles));
    let job = Job::review(&game);
    let left_at = place::recall(&play.storage(), &game);
    let playback = RwSignal::new(Playback::new(game));
    if let Some(step) = left_at {
        playback.write().go(step);
    }
    Effect::new(move || {
        playback.with(|playback| place::remember(&play.storage(), playback.game(), playback.step()))
    });
    let time = RwSignal::new(words::clock(0, false));
    let status = RwSignal::new(Status::Playing);
    let why = Why::new(playback);
    let ask = move |input| {
        if let Input::Gesture(_, cell) = input {
            why.ask(Some(cell));
        }
    };
    Effect::new(move || {
        let (shown, marks) = playback.with(|playback| (playback.shown(), playback.marks()));
        match shown.status() {
            Status::Won => faces.load(&aids::with_mines_flagged(shown.position())),
            _ => faces.load(shown.position()),
        }
        faces.mark(&why.page().map_or(marks, |page| page.marks));
        time.set(words::clock(shown.elapsed_ms(), false));
        status.set(shown.status());
    });
    Effect::new(move || {
        if let Some(wait) = playback.read().wait_ms() {
            let timer = time::after(wait, move || playback.update(Playback::advance));
            on_cleanup(move || timer.cancel());
        }
    });
    let trail = StoredValue::new(trail);
    let shown_trail = Memo::new(move |_| match trail.get_value() {
        imported if imported.is_empty() => trail::of_own(playback.read_untracked().game(), &path.read()),
        imported => imported,
    });
    let has_details = RwSignal::new(false);
    Effect::new(move || {
        let playback = playback.read();
        let glide_ms = playback.wait_ms().filter(|_| !play.reduces_motion());
        faces.overlay(trail::markup(
            &shown_trail.read(),
            playback.game().board().grid(),
            playback.step(),
            glide_ms,
        ));
    });
    let try_from_here = move || {
        let game = playback.with_untracked(Playback::to_try);
        let is_imported = !trail.read_value().is_empty();
        play.act(
            |session| if is_imported { session.practise_imported(&game) } else { session.practise(&game) },
        );
        if page.get_untracked() != urls::play() {
            go.run(urls::play());
        }
    };
    let moves = move || playback.read().moves_shown() as u32;
    view! {
        <main class=move || status_class(status.get()) style=move || faces.size_style() data-counters>
            <h1 class="unseen">{t!("review-title")}</h1>
            <StatusBar mines_left=faces.mines_left time moves status>
                <span class="face">
                    <Glyph icon=Icon::Face />
                </span>
            </StatusBar>
            <Board
                faces
                controls=play.controls
                on_input=ask
                extras=Extras {
                    time: Some(time.into()),
                    ..Extras::default()
                }
            />
            <section class="dock review" aria-label=t!("review-title") use:pause_presses>
                <div class="messages" role="status" tabindex="0" data-testid="verdict">
                    {job.map(|job| view! { <VerdictLoader job playback /> })}
                    <Show when=move || why.page().is_none()>
                        <p>
                            <Words text=move || say(&playback.read().caption()) />
                        </p>
                    </Show>
                    <Show when=move || why.page().is_some()>
                        <Reason why />
                    </Show>
                </div>
                <div class="scrubbing">
                    <Scrubber playback />
                    <Button on_press=move || has_details.set(true)>{t!("review-details")}</Button>
                </div>
                <PlaybackControls playback />
                <div class="options">
                    <Button icon=Icon::Undo on_press=try_from_here>
                        {t!("review-try-from-here")}
                    </Button>
                    <Button pressed=move || why.page().is_some() on_press=move || why.toggle()>
                        {t!("review-why")}
                    </Button>
                    {children()}
                </div>
            </section>
            <Dialog title=t!("review-details") open=has_details>
                <Details
                    playback
                    provenance
                    trail=trail.get_value()
                    player=player.clone()
                    path=path.get_untracked()
                />
            </Dialog>
        </main>
    }
    .into_any()
}

/// Gets the verdicts from the solver, and says so if that is slow or fails.
#[component]
fn VerdictLoader(job: Job, playback: RwSignal<Playback>) -> impl IntoView {
    let task = Task::new();
    let job = StoredValue::new(job);
    let has_failed = RwSignal::new(false);
    let take = move |answer| match answer {
        Some(Answer::Review(verdicts, advice)) => {
            playback.update(|playback| (playback.verdicts, playback.advice) = (verdicts, advice));
        }
        answer => has_failed.set(answer.is_none()),
    };
    let judge = move || {
        has_failed.set(false);
        task.run(job.get_value(), take);
    };
    judge();
    on_cleanup(move || task.cancel());
    view! {
        <Show when=move || task.progress.get().is_some()>
            <Progress label=t!("review-judging") share=task.progress on_cancel=move || task.cancel() />
        </Show>
        <Show when=move || has_failed.get()>
            <LoadFailure failure=text!("unloaded-solver") on_retry=judge />
        </Show>
    }
}

/// Ticks over the scrubber where the guesses are.
fn guess_ticks(verdicts: &[Option<Verdict>]) -> impl IntoView + use<> {
    let tick = |(index, verdict): (usize, &Option<Verdict>)| {
        let class = match verdict {
            Some(Verdict::ForcedGuess { .. }) => "forced",
            Some(Verdict::AvoidableGuess { .. }) => "avoidable",
            _ => return None,
        };
        Some(view! { <i class=class style=format!("--at:{}", (index + 1) * 1000 / verdicts.len())></i> })
    };
    verdicts.iter().enumerate().filter_map(tick).collect_view()
}

#[component]
fn Scrubber(playback: RwSignal<Playback>) -> impl IntoView {
    view! {
        <div class="scrubber">
            <div class="ticks">{move || guess_ticks(&playback.read().verdicts)}</div>
            <input
                type="range"
                aria-label=t!("review-scrubber")
                on:keydown=move |event| {
                    if events::key(&event).is_some_and(|key| key == "ArrowRight") && !event.alt_key() {
                        event.prevent_default();
                        playback.write().forward();
                    }
                }
                max=playback.read_untracked().last()
                prop:value=move || playback.read().step().to_string()
                on:input=move |event| {
                    playback.write().go(event_target_value(&event).parse().unwrap_or_default())
                }
            />
        </div>
    }
}

#[component]
fn PlaybackControls(playback: RwSignal<Playback>) -> impl IntoView {
    let previous = move || playback.update(|playback| playback.go(playback.step().saturating_sub(1)));
    let pace = move |(label, halves): (String, u32)| {
        view! {
            <Button
                pressed=move || playback.read().speed == halves
                on_press=move || playback.write().speed = halves
            >
                {label}
            </Button>
        }
    };
    let times = |factor: u32| (t!("review-speed-times", factor = factor), 2 * factor);
    let speeds = [(t!("review-speed-half"), 1), times(1), times(2), times(4)];
    let watch = move || playback.write().toggle_watching();
    view! {
        <div class="transport">
            <Button class="bare" icon=Icon::Back on_press=previous>
                {t!("review-previous-move")}
            </Button>
            <Button icon=Icon::Play pressed=move || playback.read().is_watching() on_press=watch>
                {t!("review-watch")}
            </Button>
            <Button class="bare" icon=Icon::Forward on_press=move || playback.write().forward()>
                {t!("review-next-move")}
            </Button>
            <Switch label=t!("review-speed")>{speeds.map(pace)}</Switch>
        </div>
    }
}
