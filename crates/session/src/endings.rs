//! Games on their way to Progress. A game that ends or is given up is noted at once, in the storage that
//! needs no waiting, so that closing the tab loses nothing. The archive takes the notes later.

use minesweeper_core::Status;
use minesweeper_protocol::record::Record;
use serde::{Deserialize, Serialize};

use crate::{
    device::{Device, Place},
    saved::Saved,
    setup::{Origin, Setup},
    storage,
    undo::Undone,
};

/// The date follows, a dot, and the game's id.
const PREFIX: &str = "minesweeper.ended.";
/// While the archive takes none, this many notes of this many bytes wait. That leaves the saved games more than
/// half of the 5 MB that a browser gives.
pub const MOST_WAITING: usize = 1000;
const MOST_WAITING_BYTES: usize = 2_000_000;

/// A key, and a saved game as it is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note(String, String);

#[derive(Default)]
pub struct Endings {
    /// Those that storage would not take.
    unstored: Vec<Note>,
}

impl Endings {
    pub(crate) fn note(&mut self, device: &dyn Device, saved: &Saved) {
        let (key, text) = (format!("{PREFIX}{}.{}", device.date_ms(), saved.id), storage::text(saved));
        if !device.write(Place::Shared, &key, &text) {
            self.unstored.push(Note(key, text));
        }
    }

    /// Those of every tab, the oldest first.
    pub fn waiting(&self, device: &dyn Device) -> Vec<Note> {
        let keys = device.keys().into_iter().filter(|key| key.starts_with(PREFIX));
        let stored = keys.filter_map(|key| device.read(Place::Shared, &key).map(|text| Note(key, text)));
        let mut notes: Vec<Note> = Vec::new();
        for note in stored.chain(self.unstored.iter().cloned()) {
            notes.insert(notes.partition_point(|other| other.0 <= note.0), note);
        }
        notes
    }

    /// Drops the notes that were handed over, or else the oldest of too many.
    pub fn settle(&mut self, device: &dyn Device, notes: &[Note], were_taken: bool) {
        let waiting;
        let dropped = if were_taken {
            notes
        } else {
            waiting = self.waiting(device);
            &waiting[..waiting.len() - fitting(&waiting, 100)]
        };
        for note in dropped {
            device.remove(Place::Shared, &note.0);
            self.unstored.retain(|other| other != note);
        }
    }
}

/// How many of the newest notes fit in this many hundredths of the room for them.
fn fitting(notes: &[Note], percent: usize) -> usize {
    let mut bytes = 0;
    let fits = |Note(_, text): &&Note| {
        bytes += text.len();
        bytes <= MOST_WAITING_BYTES * percent / 100
    };
    notes.iter().rev().take(MOST_WAITING * percent / 100).take_while(fits).count()
}

/// Whether it is time to tell the player that the oldest of these will go.
pub fn are_near_limit(notes: &[Note]) -> bool {
    fitting(notes, 80) < notes.len()
}

/// What a note says.
#[derive(Clone, Debug)]
pub struct Ending {
    pub id: String,
    pub date_ms: u64,
    pub setup: Setup,
    pub origin: Origin,
    /// `Playing` for a game that was given up.
    pub status: Status,
    pub time_ms: u32,
    pub moves: u32,
    /// How many of the first moves came from the game that this one was tried from.
    pub inherited: u32,
    pub undos: u32,
    pub undone: Vec<Undone>,
    pub is_too_easy: bool,
    /// It has no layout if the server still keeps that.
    pub record: Record,
}

impl Note {
    /// `None` if it is damaged, or is of no game: one with nothing opened or no move of its own, one that never
    /// reached the server, or one that was imported.
    pub fn read(&self) -> Option<Ending> {
        let date_ms = self.0.strip_prefix(PREFIX)?.split_once('.')?.0.parse().ok()?;
        let saved = Saved::parse(&self.1)?;
        let has_begun =
            saved.is_over() || saved.position()?.tiles().iter().any(|(_, tile)| !tile.is_covered());
        let id = saved.lasting_id().to_owned();
        let Saved {
            setup,
            origin,
            status,
            elapsed_ms,
            moves,
            inherited,
            is_imported,
            rewinds,
            undone,
            is_too_easy,
            record,
            ..
        } = saved;
        let has_moved = inherited == 0 || moves > inherited || undone.iter().any(|undo| !undo.is_inherited);
        let is_own = !is_imported && has_moved;
        let undos = if setup.ranked { 0 } else { rewinds };
        (has_begun && is_own).then_some(Ending {
            id,
            date_ms,
            setup,
            origin,
            status,
            time_ms: elapsed_ms,
            moves,
            inherited,
            undos,
            undone,
            is_too_easy,
            record,
        })
    }
}
