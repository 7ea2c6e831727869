//! Durations in, their percentiles out. It counts them by tenths of a millisecond, since there can be millions.

use std::time::Duration;

use anyhow::{Result, ensure};

#[derive(Default)]
pub struct Times(Vec<u64>);

impl Times {
    pub fn add(&mut self, time: Duration) {
        let tenths = time.as_micros().div_ceil(100) as usize;
        if self.0.len() <= tenths {
            self.0.resize(tenths + 1, 0);
        }
        self.0[tenths] += 1;
    }

    pub fn count(&self) -> u64 {
        self.0.iter().sum()
    }

    fn ms(&self, share: f64) -> f64 {
        let (wanted, mut counted) = ((self.count() as f64 * share).ceil() as u64, 0);
        let reached = self.0.iter().position(|count| {
            counted += count;
            counted >= wanted
        });
        reached.unwrap_or_default() as f64 / 10.0
    }

    /// The median, p99 and the worst.
    pub fn summary(&self) -> Result<String> {
        ensure!(self.count() > 0, "nothing was measured");
        Ok(format!("{:.1} / {:.1} / {:.1} ms", self.ms(0.5), self.ms(0.99), self.ms(1.0)))
    }
}
