//! `/puzzles`: an endless run of fresh positions, which harden with the streak.

use leptos::prelude::*;
use minesweeper_learn::puzzle_level;
use minesweeper_session::records::course::Course;

use super::{
    exercise::{AttemptEvent, ExerciseBoard},
    queue::{CurrentExercise, ExerciseQueue},
    record::Recorder,
    screen::Heading,
};
use crate::{
    platform::device,
    play::Play,
    ui::{Button, Icon, lasting_signal, t},
};

pub fn puzzles() -> AnyView {
    let queue = ExerciseQueue::new();
    let course = Course::read(&expect_context::<Play>().storage());
    let streak = lasting_signal("streak", course.run);
    let best = lasting_signal("best", course.best_run);
    let order = move || queue.order(puzzle_level(streak.get_untracked(), device::random()).1);
    order();
    if queue.number.get_untracked() == 0 {
        queue.advance();
    }
    let recorder = expect_context::<Recorder>();
    let on_attempt = move |event| {
        let run =
            if event == (AttemptEvent::Solved { is_clean: true }) { streak.get_untracked() + 1 } else { 0 };
        streak.set(run);
        best.update(|best| *best = run.max(*best));
        recorder.record(|course| {
            course.run = run;
            course.best_run = course.best_run.max(run);
        });
        if event != AttemptEvent::Slipped {
            order();
        }
    };
    let note = move || t!("puzzle-standing", level = puzzle_level(streak.get(), 0).0, streak = streak.get());
    let praise = move || match streak.get() {
        0 => t!("puzzle-run-ended", best = best.get()),
        run => t!("puzzle-solved", run = run, best = best.get()),
    };
    let draw = move |attempt| {
        view! {
            <ExerciseBoard
                heading=Heading {
                    title: t!("site-title-puzzles"),
                    note: Signal::derive(note),
                }
                attempt
                praise
                on_attempt
            >
                <Button class="primary" icon=Icon::Play on_press=move || queue.advance()>
                    {t!("exercise-next")}
                </Button>
            </ExerciseBoard>
        }
        .into_any()
    };
    view! { <CurrentExercise queue title=t!("site-title-puzzles") draw /> }.into_any()
}
