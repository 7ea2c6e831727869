//! How long this process has been able to use the database without a break.
//! A restart, a suspended machine and a database that is away or full are all breaks.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// If two successful uses of the database are further apart than this, there was a break between them.
const LONGEST_GAP_MS: i64 = 10_000;

#[derive(Clone, Copy)]
struct Interval {
    first: i64,
    last: i64,
}

/// Its times may come from any one clock. A step of that clock counts as a break.
#[derive(Default)]
pub struct Uptime(Mutex<Option<Interval>>);

impl Uptime {
    fn interval(&self) -> MutexGuard<'_, Option<Interval>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn note_working(&self, now: i64) {
        let first = now - self.ms(now);
        *self.interval() = Some(Interval { first, last: now });
    }

    pub fn ms(&self, now: i64) -> i64 {
        let unbroken = self.interval().filter(|interval| (now - interval.last).abs() <= LONGEST_GAP_MS);
        unbroken.map_or(0, |interval| (now - interval.first).max(0))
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
