//! A stopwatch. It reads no clock itself: each call passes in the device's time.

#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    banked_ms: u32,
    running_since: Option<f64>,
}

impl Clock {
    pub fn stopped_at(elapsed_ms: u32) -> Self {
        Self { banked_ms: elapsed_ms, running_since: None }
    }

    pub fn elapsed_ms(self, now: f64) -> u32 {
        self.banked_ms.saturating_add(self.running_since.map_or(0, |since| (now - since) as u32))
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn set_running(&mut self, running: bool, now: f64) {
        if running != self.is_running() {
            *self = Self { banked_ms: self.elapsed_ms(now), running_since: running.then_some(now) };
        }
    }
}
