//! Fresh exercises from the engine: what is wanted in; one on the board, and the next kept ready, out.

use leptos::prelude::*;
use minesweeper_engine::{Answer, Job, Seed};
use minesweeper_learn::{Attempt, ExerciseSpec};
use minesweeper_text::text;

use super::screen::TextScreen;
use crate::{
    platform::device,
    play::Task,
    ui::{LoadFailure, lasting_signal, t},
};

#[derive(Clone, Copy)]
pub struct ExerciseQueue {
    task: Task,
    spec: StoredValue<Option<ExerciseSpec>>,
    ready: StoredValue<Option<Attempt>>,
    /// `None` while the player waits for one.
    current: RwSignal<Option<Attempt>>,
    /// Rises whenever that changes. At 0 the player has not begun.
    pub number: RwSignal<u32>,
    has_failed: RwSignal<bool>,
}

impl ExerciseQueue {
    pub fn new() -> Self {
        let task = Task::new();
        on_cleanup(move || task.cancel());
        Self {
            task,
            spec: StoredValue::default(),
            ready: StoredValue::default(),
            current: lasting_signal("exercise", None),
            number: lasting_signal("exercise number", 0),
            has_failed: RwSignal::new(false),
        }
    }

    /// Has the engine generate the next one while the player reads.
    pub fn order(self, spec: Option<ExerciseSpec>) {
        self.spec.set_value(spec);
        self.has_failed.set(false);
        let take = move |answer| {
            let Some(Answer::Exercise(exercise)) = answer else { return self.has_failed.set(true) };
            self.ready.set_value(Attempt::new(exercise));
            if self.number.get_untracked() > 0 && self.current.read_untracked().is_none() {
                self.advance();
            }
        };
        if let Some(spec) = spec {
            self.task.run(Job::Exercise(spec, Seed(device::random())), take);
        }
    }

    pub fn advance(self) {
        let next = self.ready.write_value().take();
        self.current.set(next);
        *self.number.write() += 1;
    }
}

/// Draws the current exercise, or says that it is on its way.
#[component]
pub fn CurrentExercise(
    queue: ExerciseQueue,
    title: String,
    #[prop(into)] draw: Callback<Attempt, AnyView>,
) -> impl IntoView {
    let page = move |_| match queue.current.get_untracked() {
        Some(attempt) => untrack(|| draw.run(attempt)),
        None => view! {
            <TextScreen title=title.clone()>
                <Show when=move || !queue.has_failed.get()>
                    <p class="loading" role="status">
                        {t!("exercise-finding")}
                    </p>
                </Show>
                <Show when=move || queue.has_failed.get()>
                    <LoadFailure
                        failure=text!("exercise-unloaded")
                        on_retry=move || queue.order(queue.spec.get_value())
                    />
                </Show>
            </TextScreen>
        }
        .into_any(),
    };
    view! { <For each=move || [queue.number.get()] key=|number| *number children=page /> }
}
