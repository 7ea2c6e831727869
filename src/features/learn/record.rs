//! Keeps what the player achieves in Learn: a change to the course in; a notice out, if storage would not take it.

use leptos::prelude::*;
use minesweeper_session::records::course::Course;

use crate::{platform::archive, play::Play, ui::t};

/// Every page of Learn has it as context.
#[derive(Clone, Copy)]
pub struct Recorder {
    play: Play,
    is_saved: RwSignal<bool>,
}

impl Recorder {
    pub fn new(play: Play) -> Self {
        Self { play, is_saved: RwSignal::new(Course::save_again(&play.storage())) }
    }

    pub fn record(self, edit: impl Fn(&mut Course)) {
        self.is_saved.set(Course::change(&self.play.storage(), edit));
        archive::protect_storage();
        self.play.note_edit();
    }
}

#[component]
pub fn UnsavedNotice(recorder: Recorder) -> impl IntoView {
    view! {
        <Show when=move || !recorder.is_saved.get()>
            <p class="notice" role="status">
                {t!("learn-unsaved")}
            </p>
        </Show>
    }
}
