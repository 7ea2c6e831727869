//! The replay that was last opened from a file, on its way from the analysis page to the viewer. It lasts as long as
//! the tab does, and never reaches the session, so it counts for nothing.

use std::sync::{Mutex, PoisonError};

use minesweeper_core::Action;
use minesweeper_formats::{Mode, Point, Provenance, Replay, Trace};
use minesweeper_protocol::record::Record;
use minesweeper_session::storage::Storage;
use serde::{Deserialize, Serialize};

/// About a megabyte, which leaves the tab's storage room for its game.
const MOST_STORED_TRACES: usize = 40_000;

static LATEST: Mutex<Option<Replay>> = Mutex::new(None);

/// A [`Trace`] without the names of its fields.
type StoredTrace = (u32, Option<(u16, u16)>, Option<Action>);

#[derive(Serialize, Deserialize)]
struct Stored {
    record: Record,
    trail: Vec<StoredTrace>,
    player: String,
    /// An earlier release did not store it.
    #[serde(default)]
    provenance: Option<Provenance>,
}

impl Stored {
    fn of(replay: &Replay) -> Self {
        let short = |trace: &Trace| (trace.at_ms, trace.point.map(|Point { x, y }| (x, y)), trace.click);
        let trail = replay.trail.iter().map(short).collect();
        Self {
            record: Record::of(&replay.game),
            trail,
            player: replay.player.clone(),
            provenance: Some(replay.provenance),
        }
    }

    fn replay(self) -> Option<Replay> {
        let whole = |(at_ms, point, click): StoredTrace| Trace {
            at_ms,
            point: point.map(|(x, y)| Point { x, y }),
            click,
        };
        let trail = self.trail.into_iter().map(whole).collect();
        let provenance = self.provenance.unwrap_or(Provenance::of_file(Mode::UNKNOWN, None, None));
        Some(Replay { game: self.record.game()?, trail, player: self.player, provenance })
    }
}

pub fn keep(storage: &Storage, replay: Replay) {
    let stored = (replay.trail.len() <= MOST_STORED_TRACES).then(|| Stored::of(&replay));
    storage.set_imported_replay(stored.as_ref());
    *LATEST.lock().unwrap_or_else(PoisonError::into_inner) = Some(replay);
}

pub fn latest(storage: &Storage) -> Option<Replay> {
    let held = LATEST.lock().unwrap_or_else(PoisonError::into_inner).clone();
    held.or_else(|| storage.imported_replay::<Stored>()?.replay())
}

#[cfg(test)]
mod tests {
    use minesweeper_formats::{Content, read};

    use super::*;

    #[test]
    fn a_stored_replay_keeps_its_mode_and_dates_and_an_older_one_claims_none() {
        let file = b"Width: 2\nHeight: 2\nMode: UPK\nTimestamp: 1767261600\nBoard:\n*0\n00\n0.0 lc (24 8)\n0.0 lr (24 8)";
        let Ok(Content::Replay(replay)) = read(file) else { panic!("it is a replay") };
        let back = |text: &str| serde_json::from_str::<Stored>(text).unwrap().replay().unwrap();
        let text = serde_json::to_string(&Stored::of(&replay)).unwrap();
        assert_eq!(back(&text), replay);
        let older = format!("{}}}", text.split_once(r#","provenance""#).unwrap().0);
        assert_eq!(back(&older).provenance.mode, Mode::UNKNOWN);
    }
}
