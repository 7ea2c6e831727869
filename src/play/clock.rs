//! The game clock. It keeps milliseconds and wakes the page only when the second shown changes.

use std::time::Duration;

use leptos::prelude::*;

use crate::browser;

#[derive(Clone, Copy)]
pub struct Clock {
    pub seconds: RwSignal<u32>,
    state: StoredValue<State>,
}

#[derive(Clone, Copy, Default)]
struct State {
    banked_ms: u32,
    running_since: Option<f64>,
    tick: Option<TimeoutHandle>,
}

impl Clock {
    pub fn new() -> Self {
        Self { seconds: RwSignal::new(0), state: StoredValue::new(State::default()) }
    }

    pub fn elapsed_ms(self) -> u32 {
        let State { banked_ms, running_since, .. } = self.state.get_value();
        banked_ms.saturating_add(running_since.map_or(0, |since| (browser::now() - since) as u32))
    }

    pub fn set(self, elapsed_ms: u32, running: bool) {
        self.state.update_value(|state| {
            (state.banked_ms, state.running_since) = (elapsed_ms, running.then(browser::now))
        });
        self.tick();
    }

    /// Starts it if it is stopped.
    pub fn run(self) {
        if self.state.get_value().running_since.is_none() {
            self.set(self.elapsed_ms(), true);
        }
    }

    fn tick(self) {
        let (State { running_since, tick, .. }, elapsed_ms) = (self.state.get_value(), self.elapsed_ms());
        tick.inspect(|tick| tick.clear());
        self.seconds.set(elapsed_ms / 1000);
        let wait = Duration::from_millis(u64::from(1000 - elapsed_ms % 1000));
        let tick = running_since.and_then(|_| set_timeout_with_handle(move || self.tick(), wait).ok());
        self.state.update_value(|state| state.tick = tick);
    }
}
