//! The time on show. The session's time goes in, and the page wakes only when the last digit changes.

use leptos::prelude::*;
use minesweeper_text::Text;
use minesweeper_words as words;

use crate::{
    platform::time::{self, Timer},
    ui::{LongLivedSignal, set_if_changed},
};

#[derive(Clone, Copy)]
pub struct Clock {
    pub text: LongLivedSignal<Text>,
    tick: StoredValue<Timer>,
}

impl Clock {
    pub fn new() -> Self {
        let tick = StoredValue::<Timer>::default();
        on_cleanup(move || tick.try_get_value().unwrap_or_default().cancel());
        Self { text: LongLivedSignal::new(words::clock(0, false)), tick }
    }

    /// While the time runs, `on_tick` is called when the next digit is due.
    pub fn show(
        self,
        (elapsed_ms, is_running): (u32, bool),
        shows_tenths: bool,
        on_tick: impl FnOnce() + 'static,
    ) {
        set_if_changed(self.text, words::clock(elapsed_ms, shows_tenths));
        self.tick.get_value().cancel();
        if is_running {
            let step = if shows_tenths { 100 } else { 1000 };
            self.tick.set_value(time::after(step - elapsed_ms % step, on_tick));
        }
    }
}
