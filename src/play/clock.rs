//! The seconds on show. The session's time goes in, and the page wakes only when the second changes.

use leptos::prelude::*;

use crate::{
    platform::time::{self, Timer},
    ui::set_if_changed,
};

#[derive(Clone, Copy)]
pub struct Clock {
    pub seconds: RwSignal<u32>,
    tick: StoredValue<Timer>,
}

impl Clock {
    pub fn new() -> Self {
        Self { seconds: RwSignal::new(0), tick: StoredValue::default() }
    }

    /// While the time runs, `on_tick` is called when the next second is due.
    pub fn show(self, (elapsed_ms, is_running): (u32, bool), on_tick: impl FnOnce() + 'static) {
        set_if_changed(self.seconds, elapsed_ms / 1000);
        self.tick.get_value().cancel();
        if is_running {
            self.tick.set_value(time::after(1000 - elapsed_ms % 1000, on_tick));
        }
    }
}
