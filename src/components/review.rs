//! The review of a finished game: a board and controls to step, scrub or play through its moves,
//! each with its verdict. It serves the player's own games and anyone's replay.

use std::{rc::Rc, time::Duration};

use leptos::prelude::*;
use minesweeper_core::{Action, Game, Status, Verdict};

use super::{
    board::Board,
    messages::progress,
    status_bar::{StatusBar, mood},
    widgets::{button, effect, group, keyed, live, nothing, row, text, toggle},
};
use crate::{
    browser,
    play::{
        board_manager::{BoardManager, Mark},
        jobs::{Answer, Job},
        task::Task,
        words,
    },
    protocol::Record,
};

/// The verdicts on a game's moves, empty until the solver has them.
#[derive(Clone, Copy)]
pub struct Verdicts {
    pub list: RwSignal<Vec<Option<Verdict>>>,
    task: Task,
}

impl Verdicts {
    pub fn of(game: &Game) -> Self {
        let (Self { list, task }, record) =
            (Self { list: RwSignal::default(), task: Task::new() }, Record::of(game));
        let judge = move |job| {
            task.run(job, move |answer| {
                if let Answer::Review(verdicts) = answer {
                    list.set(verdicts);
                }
            });
        };
        // Judging a long game takes several frames, which its last move must not wait for.
        effect(move || {
            let job = Job::Review(record.clone());
            browser::after_paint(Box::new(move || {
                if !list.is_disposed() {
                    judge(job);
                }
            }));
        });
        on_cleanup(move || task.cancel());
        Self { list, task }
    }
}

/// The game after its first `moves` moves.
fn rewound(game: &Game, moves: usize) -> Game {
    Game::replay(game.board(), game.layout().cloned(), &game.moves()[..moves])
        .unwrap_or_else(|_| game.clone())
}

fn describe(game: &Game, step: usize, verdict: Option<Verdict>) -> String {
    let Some(timed) = step.checked_sub(1).map(|index| game.moves()[index]) else {
        return "Before the first move.".into();
    };
    let verb = match timed.play.action {
        Action::Open => "opened",
        Action::Flag => "flag on",
        Action::Chord => "chord on",
    };
    let lost = step == game.moves().len() && game.status() == Status::Lost;
    let verdict = verdict.map(|verdict| words::verdict(verdict, timed.play.cell, lost)).unwrap_or_default();
    format!("Move {step} of {}: {verb} {}. {verdict}", game.moves().len(), timed.play.cell)
}

/// Ticks over the scrubber where the guesses are.
fn guess_ticks(verdicts: &[Option<Verdict>]) -> AnyView {
    let tick = |(index, verdict): (usize, &Option<Verdict>)| {
        let class = match verdict {
            Some(Verdict::ForcedGuess { .. }) => "forced",
            Some(Verdict::AvoidableGuess { .. }) => "avoidable",
            _ => return None,
        };
        Some(format!("<i class=\"{class}\" style=\"--at:{}\"></i>", (index + 1) * 1000 / verdicts.len()))
    };
    view! { <div class="ticks" inner_html={verdicts.iter().enumerate().filter_map(tick).collect::<String>()}></div> }.into_any()
}

/// `extra` goes above the controls, and `try_from` gets the game as it stood at the step.
#[component]
pub fn Review(game: Game, verdicts: Verdicts, extra: AnyView, try_from: Rc<dyn Fn(Game)>) -> impl IntoView {
    let (board, last) = (BoardManager::new(game.board()), game.moves().len());
    board.hint_tiles.set(!Record::of(&game).hints.is_empty());
    let game = StoredValue::new(game);
    let (step, playing, speed) = (RwSignal::new(last.min(1)), RwSignal::new(false), RwSignal::new(2_u32));
    let (seconds, moves, status) = (RwSignal::new(0), RwSignal::new(0), RwSignal::new(Status::Playing));
    let verdict = move || verdicts.list.read().get(step.get().wrapping_sub(1)).copied().flatten();

    effect(move || {
        let shown = game.with_value(|game| rewound(game, step.get()));
        board.load(shown.position());
        let mut marks = match verdict() {
            Some(Verdict::AvoidableGuess { safe: Some(safe), .. }) => vec![(safe, Mark::Safe)],
            _ => Vec::new(),
        };
        marks.extend(shown.moves().last().map(|timed| (timed.play.cell, Mark::Played)));
        board.mark(&marks);
        seconds.set(shown.elapsed_ms() / 1000);
        moves.set(shown.moves().len() as u32);
        status.set(shown.status());
    });
    // `speed` is in halves of the real pace. A long think is cut short.
    effect(move || {
        let (at, moves) = (step.get(), game.read_value());
        if playing.get() && at == last {
            playing.set(false);
        } else if playing.get() {
            let gap = moves.moves()[at].at_ms - moves.moves()[at.saturating_sub(1)].at_ms;
            let wait = Duration::from_millis((gap.min(3000) * 2 / speed.get()).into());
            let timer = set_timeout_with_handle(move || step.set(at + 1), wait);
            on_cleanup(move || drop(timer.map(|timer| timer.clear())));
        }
    });

    let go = move |to: usize| {
        playing.set(false);
        step.set(to.min(last));
    };
    let play_or_pause = move || {
        step.update(|step| *step %= last.max(1));
        playing.update(|playing| *playing = !*playing);
    };
    let pace = move |(label, halves): (&str, u32)| {
        toggle("", label, move || speed.get() == halves, move || speed.set(halves))
    };
    let transport = vec![
        button("bare", "back", "Previous move", move || go(step.get_untracked().saturating_sub(1))),
        toggle("play", "Watch", move || playing.get(), play_or_pause),
        button("bare", "forward", "Next move", move || go(step.get_untracked() + 1)),
        group("switch", "Speed", [("½×", 1), ("1×", 2), ("2×", 4), ("4×", 8)].map(pace).into()),
    ];
    // The last step is the end of the game, so trying from there means just before it.
    let try_here = move || {
        try_from(game.with_value(|game| rewound(game, step.get_untracked().min(last.saturating_sub(1)))))
    };
    let is_busy = move || verdicts.task.progress.get().is_some();
    let working = keyed(
        move || is_busy().into(),
        move || if is_busy() { progress(verdicts.task, "Judging the moves…") } else { nothing() },
    );
    let caption = live(move || text("", game.with_value(|game| describe(game, step.get(), verdict()))));
    view! {
        <main class=move || mood(status.get())>
            <h1 class="unseen">"Review"</h1>
            <StatusBar mines_left=board.mines_left seconds moves status />
            <Board board ready=Signal::stored(true) />
            <section class="dock review" aria-label="Review">
                <div class="messages" role="status" data-testid="verdict">{working}{caption}</div>
                <div class="scrubber">
                    {live(move || guess_ticks(&verdicts.list.read()))}
                    <input
                        type="range"
                        aria-label="Move"
                        max=last.to_string()
                        prop:value=move || step.get().to_string()
                        on:input=move |event| go(event_target_value(&event).parse().unwrap_or_default())
                    />
                </div>
                {row("transport", transport)}
                {row("options", vec![button("", "undo", "Try from here", try_here), extra])}
            </section>
        </main>
    }
    .into_any()
}
