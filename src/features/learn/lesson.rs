//! `/learn/{name}`: a lesson's example, and then its exercises for as long as the player likes.

use leptos::prelude::*;
use leptos_meta::Title;
use leptos_router::hooks::use_params_map;
use minesweeper_core::{Change, Tile};
use minesweeper_learn::{LESSONS, Lesson, Mark, describe_marks, lesson_named};
use minesweeper_protocol::urls;
use minesweeper_session::records::course::Course;
use minesweeper_text::{Text, text};

use super::{
    exercise::{AttemptEvent, ExerciseBoard},
    queue::{CurrentExercise, ExerciseQueue},
    record::Recorder,
    screen::{Heading, Screen, TASK_ID},
};
use crate::{
    board::Faces,
    play::Play,
    ui::{Button, Icon, Link, Problem, Words, lasting_signal, say, t},
};

/// How many exercises must be solved with no mistake and no help.
const TO_PASS: u32 = 3;

pub fn lesson() -> AnyView {
    let Some(lesson) = use_params_map().read_untracked().get_str("name").and_then(lesson_named) else {
        return view! { <Problem title=t!("lesson-unknown-title") message=t!("lesson-unknown") /> }
            .into_any();
    };
    let play = expect_context::<Play>();
    let course = Course::read(&play.storage());
    let passed = lasting_signal(
        "passed",
        if course.has_done(lesson.name) { TO_PASS } else { course.steps_in(lesson.name).min(TO_PASS - 1) },
    );
    let queue = ExerciseQueue::new();
    let was_clean = lasting_signal("clean", true);
    queue.order(lesson.exercise_spec());
    let recorder = expect_context::<Recorder>();
    let on_attempt = move |event| {
        let AttemptEvent::Solved { is_clean } = event else { return };
        was_clean.set(is_clean);
        *passed.write() += u32::from(is_clean);
        recorder.record(|course| match passed.get_untracked() {
            TO_PASS.. => course.finish(lesson.name),
            steps => course.set_steps(lesson.name, steps),
        });
        queue.order(lesson.exercise_spec());
    };
    let is_done = move || passed.get() >= TO_PASS;
    let note = move || {
        if is_done() { t!("learn-done") } else { t!("lesson-tally", solved = passed.get(), total = TO_PASS) }
    };
    let praise = move || match (was_clean.get(), TO_PASS.saturating_sub(passed.get())) {
        (true, 0) => t!("lesson-finished"),
        (true, left) => t!("lesson-solved", left = left),
        (false, _) => t!("lesson-solved-with-help"),
    };
    let draw = move |attempt| {
        let target = match passed.get_untracked() {
            0 => text!("lesson-target", count = TO_PASS),
            _ => Text::Empty,
        };
        view! {
            <ExerciseBoard
                heading=Heading {
                    title: say(&lesson.title),
                    note: Signal::derive(note),
                }
                attempt
                target
                praise
                on_attempt
            >
                <Show when=move || !is_done()>
                    <Button on_press=move || queue.number.set(0)>{t!("lesson-see-example")}</Button>
                    <Button class="primary" icon=Icon::Play on_press=move || queue.advance()>
                        {t!("exercise-next")}
                    </Button>
                </Show>
                <Show when=is_done>
                    <Button icon=Icon::Again on_press=move || queue.advance()>
                        {t!("lesson-another")}
                    </Button>
                    <NextLinks lesson />
                </Show>
            </ExerciseBoard>
        }
        .into_any()
    };
    view! {
        <Title text=play.site.read_value().page_title(&say(&lesson.title)) />
        <Show
            when=move || { queue.number.get() > 0 }
            fallback=move || view! { <Example lesson queue is_done=untrack(is_done) /> }
        >
            <CurrentExercise queue title=say(&lesson.title) draw />
        </Show>
    }
    .into_any()
}

#[component]
fn NextLinks(lesson: &'static Lesson) -> impl IntoView {
    match LESSONS.iter().skip_while(|other| other.name != lesson.name).nth(1) {
        Some(next) => view! {
            <Link class="button primary" icon=Icon::Learn href=urls::lesson(next.name)>
                {t!("lesson-next")}
            </Link>
        }
        .into_any(),
        None => view! {
            <Link class="button primary" icon=Icon::Play href=urls::puzzles()>
                {t!("site-title-puzzles")}
            </Link>
        }
        .into_any(),
    }
}

#[component]
fn Example(lesson: &'static Lesson, queue: ExerciseQueue, is_done: bool) -> impl IntoView {
    let mut position = lesson.example_position()?;
    let example = &lesson.example;
    let faces = Faces::new(position.board());
    let was_pressed = RwSignal::new(false);
    example.cells_with('*').into_iter().for_each(|cell| position.apply(Change { cell, tile: Tile::Flagged }));
    faces.load(&position);
    let kinds = [
        (example.highlighted(), Mark::Clue),
        (example.cells_with('m'), Mark::Mine),
        (example.cells_with('s'), Mark::Safe),
    ];
    let marks = kinds.into_iter().flat_map(|(cells, mark)| cells.into_iter().map(move |cell| (cell, mark)));
    let marks: Vec<_> = marks.collect();
    faces.mark(&marks);
    let play = expect_context::<Play>();
    let has_game = move || play.summary.read().moves > 0;
    let note = if is_done { t!("learn-done") } else { t!("lesson-example") };
    let reply = move || if was_pressed.get() { t!("lesson-only-example") } else { String::new() };
    Some(view! {
        <Screen
            heading=Heading {
                title: say(&lesson.title),
                note: note.into(),
            }
            faces
            on_move=move |_| was_pressed.set(true)
        >
            <div class="tutor" id=TASK_ID tabindex="0">
                <p data-testid="prompt">{say(&lesson.text)}</p>
                <p class="unseen">{say(&describe_marks(&marks))}</p>
                <p class="reply" role="status">
                    <Words text=reply />
                </p>
            </div>
            <div class="study-tools">
                <Show when=has_game>
                    <Link class="button" icon=Icon::Back href=urls::play()>
                        {t!("lesson-my-game")}
                    </Link>
                </Show>
                <Button class="primary" icon=Icon::Play on_press=move || queue.advance()>
                    {t!("lesson-try-it")}
                </Button>
            </div>
        </Screen>
    })
}
