//! The few figures that are listed for every kind of game: that kind's running totals in, its tally out.

use serde::{Deserialize, Serialize};

use crate::{
    entry::Kind,
    running_totals::{RunningTotals, Totals},
};

/// One kind of game in brief.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub kind: Kind,
    pub played: u32,
    pub won: u32,
    pub(crate) best_ms: Option<u32>,
    pub(crate) last_ms: u64,
}

impl Tally {
    pub(crate) fn of(kind: Kind, running_totals: &RunningTotals) -> Self {
        let (Totals { played, won, best, .. }, newest) = (running_totals.totals(), running_totals.newest());
        let best_ms = best.first().map(|win| win.time_ms);
        Self { kind, played, won, best_ms, last_ms: newest.map_or(0, |entry| entry.ended_ms) }
    }
}
