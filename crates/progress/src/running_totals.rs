//! The running figures of one kind of game: entries in, totals out, at a cost that does not grow.
//!
//! The newest entries are kept whole and added up on each reading, since a game that was given up or lost
//! may yet be finished or undone. Only a change further back takes a recount.

use std::collections::BTreeMap;

use minesweeper_session::game::setup::Origin;
use serde::{Deserialize, Serialize};

use crate::entry::{Entry, GameOutcome, Loss, rate};

/// How many of the newest entries are kept whole.
pub(crate) const MOST_RECENT: usize = 40;
const BEST: usize = 10;
/// How many wins a chart shows.
const CHARTED: usize = 100;

/// A win that goes into the records.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Win {
    /// Empty for a best from before there was a history, which has only its time.
    pub id: String,
    pub ended_ms: u64,
    pub offset_minutes: i16,
    pub time_ms: u32,
    pub bbbv: u16,
}

impl Win {
    pub fn rate(&self) -> Option<f64> {
        rate(self.bbbv, self.time_ms)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    pub played: u32,
    pub won: u32,
    /// Unaided wins in a row. A game on a known layout neither adds to it nor ends it.
    pub streak: u32,
    pub best_streak: u32,
    /// The fastest first.
    pub best: Vec<Win>,
    /// The most 3BV a second first.
    #[serde(default)]
    pub best_rates: Vec<Win>,
    /// The fastest without a flag first.
    #[serde(default)]
    pub best_no_flags: Vec<Win>,
    /// The oldest first.
    pub latest: Vec<Win>,
    /// In the order of [`Loss::ALL`].
    pub losses: [u32; Loss::ALL.len()],
    pub given_up: u32,
    /// How often each lesson's pattern was missed.
    pub missed: BTreeMap<String, u32>,
}

fn keep_best(best: &mut Vec<Win>, win: Win, is_ahead: impl Fn(&Win) -> bool) {
    best.insert(best.partition_point(is_ahead), win);
    best.truncate(BEST);
}

impl Totals {
    /// The entry must be no older than those before it.
    pub(crate) fn add(&mut self, entry: &Entry) {
        self.played += 1;
        self.won += u32::from(entry.outcome == GameOutcome::Won);
        self.given_up += u32::from(entry.outcome == GameOutcome::GivenUp);
        if let Some(loss) = entry.loss {
            self.losses[loss as usize] += 1;
        }
        for lesson in &entry.missed {
            *self.missed.entry(lesson.clone()).or_default() += 1;
        }
        match (entry.origin, entry.outcome) {
            (Origin::Known, _) => {}
            (Origin::Fresh, GameOutcome::Won) => self.add_win(entry),
            _ => self.streak = 0,
        }
    }

    fn add_win(&mut self, entry: &Entry) {
        let Entry { ended_ms, offset_minutes, time_ms, bbbv, .. } = *entry;
        let win = Win { id: entry.id.clone(), ended_ms, offset_minutes, time_ms, bbbv };
        self.streak += 1;
        self.best_streak = self.best_streak.max(self.streak);
        if entry.is_too_easy {
            return;
        }
        self.rank(win.clone());
        if win.rate().is_some() {
            keep_best(&mut self.best_rates, win.clone(), |other| other.rate() >= win.rate());
        }
        if entry.no_flags {
            keep_best(&mut self.best_no_flags, win.clone(), |other| other.time_ms <= time_ms);
        }
        self.latest.push(win);
        if self.latest.len() > CHARTED {
            self.latest.remove(0);
        }
    }

    pub(crate) fn rank(&mut self, win: Win) {
        let time_ms = win.time_ms;
        keep_best(&mut self.best, win, |other| other.time_ms <= time_ms);
    }

    /// The mean time of the last `count` wins, once there are that many.
    pub fn average_ms(&self, count: usize) -> Option<u32> {
        let wins = &self.latest[self.latest.len().checked_sub(count)?..];
        let sum: u64 = wins.iter().map(|win| u64::from(win.time_ms)).sum();
        Some(sum.checked_div(count as u64)? as u32)
    }

    pub fn most_missed(&self) -> Option<(&str, u32)> {
        self.missed.iter().map(|(name, &count)| (name.as_str(), count)).max_by_key(|&(_, count)| count)
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct RunningTotals {
    /// The sum of the entries that are older than `recent`, which are called settled.
    settled: Totals,
    /// The sort key of the newest settled entry.
    settled_to: Option<String>,
    /// The oldest first.
    recent: Vec<Entry>,
}

impl RunningTotals {
    /// Counts entries that come the oldest first.
    pub fn of(entries: impl Iterator<Item = Entry>) -> Self {
        let mut running_totals = Self { recent: entries.collect(), ..Self::default() };
        running_totals.settle();
        running_totals
    }

    /// Whether it could be added, which it cannot among the settled ones.
    pub fn add(&mut self, entry: &Entry) -> bool {
        let sort_key = entry.sort_key();
        if self.settled_to.as_ref().is_some_and(|settled| *settled < sort_key) {
            return false;
        }
        self.recent.insert(self.recent.partition_point(|other| other.sort_key() > sort_key), entry.clone());
        self.settle();
        true
    }

    /// Whether it could be taken out.
    pub fn remove(&mut self, id: &str) -> bool {
        self.recent.extract_if(.., |entry| entry.id == id).count() > 0
    }

    fn settle(&mut self) {
        for entry in self.recent.drain(..self.recent.len().saturating_sub(MOST_RECENT)) {
            self.settled.add(&entry);
            self.settled_to = Some(entry.sort_key());
        }
    }

    pub fn totals(&self) -> Totals {
        let mut totals = self.settled.clone();
        self.recent.iter().for_each(|entry| totals.add(entry));
        // A stored win by the first tap may not be marked as too easy, and no game could beat its time.
        for wins in [&mut totals.best, &mut totals.best_rates, &mut totals.best_no_flags, &mut totals.latest]
        {
            wins.retain(|win| win.time_ms > 0);
        }
        totals
    }

    pub fn newest(&self) -> Option<&Entry> {
        self.recent.last()
    }
}
