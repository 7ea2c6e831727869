//! The two clocks that can time a game: readings in, moments that can be trusted out.
//!
//! A machine's uptime cannot be set, but only that machine can read it. Replicas share PostgreSQL's clock, but
//! that is a wall clock: setting it back during a game would shorten the game's time, and PostgreSQL has no other.
//! So each replica compares the two, and trusts the database's only for as long as it has seen no step in it.

/// Milliseconds since the machine started, with time asleep, so it runs on through a restart of the server.
#[cfg(target_os = "linux")]
pub fn machine_ms() -> i64 {
    let now = rustix::time::clock_gettime(rustix::time::ClockId::Boottime);
    now.tv_sec * 1000 + now.tv_nsec / 1_000_000
}

#[cfg(not(target_os = "linux"))]
pub fn machine_ms() -> i64 {
    static FIRST: std::sync::LazyLock<std::time::Instant> = std::sync::LazyLock::new(std::time::Instant::now);
    FIRST.elapsed().as_millis() as i64
}

/// The same in every process whose [`machine_ms`] is the same. Where the system does not say, no
/// other process has this name.
pub fn machine_name() -> String {
    use sha2::{Digest, Sha256};
    let read = std::fs::read_to_string;
    let boot = read("/proc/sys/kernel/random/boot_id").unwrap_or_else(|_| rand::random::<u128>().to_string());
    // A container can have its clock set apart from the machine's.
    let offsets = read("/proc/self/timens_offsets").unwrap_or_default();
    hex::encode(&Sha256::digest(boot + &offsets)[..8])
}

/// The database's clock showed `shared` at some moment between two on this machine's.
#[derive(Clone, Copy, Debug)]
pub struct Reading {
    pub before: i64,
    pub shared: i64,
    pub after: i64,
}

/// Two good clocks drift apart by less than one millisecond in this many. Anything more is a step.
const DRIFT: i64 = 1000;
/// A first open that read the clock before a step is stored within this long, or never.
const SETTLING_MS: i64 = 15_000;

/// By how much the database's clock can be ahead of this machine's.
#[derive(Clone, Copy, Debug)]
struct Offset {
    least: i64,
    most: i64,
}

impl Reading {
    /// Each of the two clocks is rounded to the millisecond.
    fn offset(self) -> Offset {
        Offset { least: self.shared - self.after - 2, most: self.shared - self.before + 2 }
    }
}

/// How the database's clock has kept pace with this machine's.
#[derive(Debug)]
pub struct ClockMonitor {
    offset: Offset,
    /// When `offset` was last widened for drift.
    widened_at: i64,
    stepped_at: i64,
    /// Every game that began on this or later did so since the clock was last stepped.
    steady_from: i64,
}

impl ClockMonitor {
    /// `latest_start` is the latest start, by the database's clock, of any game in play. The clock may have
    /// been stepped back since, so those games are not trusted, and nor is anything earlier.
    pub fn new(reading: Reading, latest_start: i64) -> Self {
        let steady_from = reading.shared.max(latest_start + 1);
        Self { offset: reading.offset(), widened_at: reading.after, stepped_at: reading.after, steady_from }
    }

    /// Whether the clock has been stepped since the readings before this one.
    pub fn observe(&mut self, reading: Reading) -> bool {
        let drift = (reading.after - self.widened_at).max(0) / DRIFT;
        self.widened_at += drift * DRIFT;
        let (expected, seen) =
            (Offset { least: self.offset.least - drift, most: self.offset.most + drift }, reading.offset());
        self.offset = Offset { least: expected.least.max(seen.least), most: expected.most.min(seen.most) };
        let has_stepped = self.offset.least > self.offset.most;
        if has_stepped {
            self.steady_from = self.steady_from.max(reading.after + expected.most.max(seen.most));
            (self.offset, self.stepped_at) = (seen, reading.after);
        }
        has_stepped
    }

    /// Whether it is waiting for a clock that was set back to catch up, which could take years. A new
    /// monitor would wait only for the games that are still in play.
    pub fn is_worth_renewing(&self, reading: Reading) -> bool {
        self.steady_from > reading.shared && reading.before - self.stepped_at > SETTLING_MS
    }

    /// A moment on this machine's clock that is no later than when the database's showed `shared`.
    pub fn moment_of(&self, shared: i64) -> Option<i64> {
        (shared >= self.steady_from).then(|| shared - self.offset.most)
    }
}

#[cfg(test)]
mod tests {
    use minesweeper_engine::seeded;
    use rand::RngExt;

    use super::*;

    fn reading(now: i64, offset: i64) -> Reading {
        Reading { before: now - 1, shared: now + offset, after: now + 1 }
    }

    #[test]
    fn a_steady_clock_gives_the_start_to_within_a_few_milliseconds_despite_drift_and_slow_replies() {
        let mut monitor = ClockMonitor::new(reading(0, 70_000), 0);
        for now in (1000..600_000).step_by(1000) {
            // It gains 100 parts in a million, and every tenth reply takes most of a second.
            let quick = reading(now, 70_000 + now / 10_000);
            let slow = Reading { before: now - 900, ..quick };
            assert!(!monitor.observe(if now % 10_000 == 0 { slow } else { quick }));
        }
        let start = monitor.moment_of(590_000 + 70_059).unwrap();
        assert!((589_990..=590_000).contains(&start), "{start}");
    }

    #[test]
    fn a_game_from_before_the_monitor_began_is_not_trusted_even_if_the_clock_was_then_stepped_back() {
        let monitor = ClockMonitor::new(reading(0, 60_000), 100_000);
        assert_eq!([59_000, 100_000].map(|start| monitor.moment_of(start)), [None; 2]);
        assert!(monitor.moment_of(100_001).is_some());
    }

    #[test]
    fn a_clock_that_was_far_ahead_is_not_waited_for_once_the_step_has_settled() {
        let mut monitor = ClockMonitor::new(reading(0, 9_000_000), 0);
        assert!(
            !monitor.is_worth_renewing(reading(60_000, 9_000_000)) && monitor.observe(reading(61_000, 0))
        );
        assert_eq!([62_000, 80_000].map(|now| monitor.is_worth_renewing(reading(now, 0))), [false, true]);
    }

    #[test]
    fn no_run_of_steps_makes_a_game_seem_to_have_begun_later() {
        let (mut rng, mut trusted, mut refused) = (seeded(12), 0, 0);
        for _ in 0..300 {
            let (mut offset, mut starts) = (1_000_000, Vec::new());
            let mut monitor = ClockMonitor::new(reading(0, offset), 0);
            for now in (1000..120_000).step_by(1000) {
                // Games begin on both sides of a step that comes between two readings.
                starts.push((now - 800, now - 800 + offset));
                if rng.random_ratio(1, 60) {
                    offset += rng.random_range(20..40_000) * if rng.random() { 1 } else { -1 };
                }
                starts.push((now - 200, now - 200 + offset));
                monitor.observe(reading(now, offset));
            }
            for (truth, shared) in starts {
                match monitor.moment_of(shared) {
                    Some(moment) => {
                        assert!((truth - 10..=truth).contains(&moment), "{moment} for {truth}");
                        trusted += 1;
                    }
                    None => refused += 1,
                }
            }
        }
        assert!(trusted > 10_000 && refused > 10_000, "{trusted} and {refused}");
    }
}
