//! How long this process has been able to use the database without a break: signs of life in, a duration out.
//! A restart, a suspended machine and a database that is away or full are all breaks.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Signs of life that are further apart have a break between them.
const LONGEST_GAP_MS: i64 = 10_000;

#[derive(Clone, Copy)]
struct Stretch {
    first: i64,
    last: i64,
}

/// Its moments are those of any one clock. A clock that is stepped makes a break.
#[derive(Default)]
pub struct Uptime(Mutex<Option<Stretch>>);

impl Uptime {
    fn stretch(&self) -> MutexGuard<'_, Option<Stretch>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn note_working(&self, now: i64) {
        let first = now - self.ms(now);
        *self.stretch() = Some(Stretch { first, last: now });
    }

    pub fn ms(&self, now: i64) -> i64 {
        let unbroken = self.stretch().filter(|stretch| (now - stretch.last).abs() <= LONGEST_GAP_MS);
        unbroken.map_or(0, |stretch| (now - stretch.first).max(0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_begins_again_after_a_silence_and_is_nothing_during_one() {
        let uptime = Uptime::default();
        assert_eq!(uptime.ms(5000), 0);
        (5000..=60_000).step_by(5000).for_each(|now| uptime.note_working(now));
        assert_eq!([61_000, 200_000].map(|now| uptime.ms(now)), [56_000, 0]);
        uptime.note_working(200_000);
        assert_eq!(uptime.ms(203_000), 3000);
    }
}
