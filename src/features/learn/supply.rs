//! Fresh exercises from the engine: a recipe in; one on the board, and the next kept ready, out.

use leptos::prelude::*;
use minesweeper_engine::{Answer, Job, Seed};
use minesweeper_learn::{Attempt, ExerciseSpec};
use minesweeper_session::device::Device;

use super::screen::Interlude;
use crate::{
    platform::device::Browser,
    play::Task,
    ui::{Keyed, LoadFailure, When},
};

#[derive(Clone, Copy)]
pub struct Supply {
    task: Task,
    recipe: StoredValue<Option<ExerciseSpec>>,
    ready: StoredValue<Option<Attempt>>,
    /// `None` while the player waits for one.
    current: StoredValue<Option<Attempt>>,
    /// Rises whenever that changes. At 0 the player has not begun.
    pub turn: RwSignal<u32>,
    has_failed: RwSignal<bool>,
}

impl Supply {
    pub fn new() -> Self {
        let task = Task::new();
        on_cleanup(move || task.cancel());
        let (recipe, ready, current) = Default::default();
        Self { task, recipe, ready, current, turn: RwSignal::new(0), has_failed: RwSignal::new(false) }
    }

    /// Has the next one drawn, while the player reads.
    pub fn order(self, recipe: Option<ExerciseSpec>) {
        self.recipe.set_value(recipe);
        self.has_failed.set(false);
        let take = move |answer| {
            let Some(Answer::Exercise(exercise)) = answer else { return self.has_failed.set(true) };
            self.ready.set_value(Attempt::new(exercise));
            if self.turn.get_untracked() > 0 && self.current.read_value().is_none() {
                self.advance();
            }
        };
        if let Some(recipe) = recipe {
            self.task.run(Job::Exercise(recipe, Seed(Browser.random())), Box::new(take));
        }
    }

    pub fn advance(self) {
        let next = self.ready.write_value().take();
        self.current.set_value(next);
        *self.turn.write() += 1;
    }
}

/// Draws the current exercise, or says that it is on its way.
#[component]
pub fn Supplied(
    supply: Supply,
    title: &'static str,
    draw: impl Fn(Attempt) -> AnyView + Send + Sync + 'static,
) -> impl IntoView {
    let page = move || {
        match supply.current.get_value() {
        Some(attempt) => draw(attempt),
        None => view! {
            <Interlude title>
                <When is=move || !supply.has_failed.get()><p class="loading" role="status">"Finding a position…"</p></When>
                <When is=move || supply.has_failed.get()>
                    <LoadFailure name="The exercise" on_retry=move || supply.order(supply.recipe.get_value()) />
                </When>
            </Interlude>
        }
        .into_any(),
    }
    };
    view! { <Keyed key=move || supply.turn.get()>{page()}</Keyed> }
}
