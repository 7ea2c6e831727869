//! The queue of ended games that wait for Progress. A game that ends or is given up gets a note at once, in
//! synchronous storage, so that closing the tab loses nothing. The archive takes the notes later.

use std::sync::Arc;

use minesweeper_core::Status;
use minesweeper_protocol::record::Record;
use serde::{Deserialize, Serialize};

use super::saved::{GameDetails, SavedGame, SavedState};
use crate::{
    game::{
        pointer_path::PointerPath,
        setup::{Origin, Setup},
        undo::Undone,
    },
    storage::{Device, Key, Storage, StorageArea, to_text},
};

/// The most notes, and bytes, that wait while the archive takes none. That leaves the saved games more than
/// half of the 5 MB that a browser gives.
pub const MOST_WAITING: usize = 1000;
const MOST_WAITING_BYTES: usize = 2_000_000;

/// A game that has ended, as it is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    /// The date, a dot, and the game's id.
    name: String,
    text: String,
}

pub(crate) struct Endings {
    device: Arc<dyn Device>,
    storage: Storage,
    /// Those that storage would not take.
    unstored: Vec<Note>,
}

impl Endings {
    pub fn new(device: Arc<dyn Device>) -> Self {
        Self { storage: Storage::new(device.clone()), device, unstored: Vec::new() }
    }

    pub fn note(&mut self, saved: &SavedGame) {
        let note =
            Note { name: format!("{}.{}", self.device.date_ms(), saved.details.id), text: to_text(saved) };
        if !self.storage.write_text(StorageArea::Shared, Key::EndedGame(&note.name), &note.text) {
            self.unstored.push(note);
        }
    }

    /// Those of every tab, the oldest first.
    pub fn waiting(&self) -> Vec<Note> {
        let stored = self.storage.names(Key::EndedGame("")).into_iter().filter_map(|name| {
            let text = self.storage.read_text(StorageArea::Shared, Key::EndedGame(&name))?;
            Some(Note { name, text })
        });
        let mut notes: Vec<Note> = Vec::new();
        for note in stored.chain(self.unstored.iter().cloned()) {
            notes.insert(notes.partition_point(|other| other.name <= note.name), note);
        }
        notes
    }

    /// Drops the notes that were handed over, or else the oldest of too many.
    pub fn drop_handed_over(&mut self, notes: &[Note], were_taken: bool) {
        let waiting;
        let dropped = if were_taken {
            notes
        } else {
            waiting = self.waiting();
            &waiting[..waiting.len() - fitting(&waiting, 100)]
        };
        for note in dropped {
            self.storage.remove(StorageArea::Shared, Key::EndedGame(&note.name));
            self.unstored.retain(|other| other != note);
        }
    }
}

/// How many of the newest notes fit in this percentage of the space for them.
fn fitting(notes: &[Note], percent: usize) -> usize {
    let mut bytes = 0;
    let fits = |Note { text, .. }: &&Note| {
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
    pub path: PointerPath,
}

impl Note {
    /// `None` if it is damaged or the game does not count: nothing was opened, it has no move of its own, it
    /// never reached the server, or it was imported.
    pub fn read(&self) -> Option<Ending> {
        let date_ms = self.name.split_once('.')?.0.parse().ok()?;
        let saved = SavedGame::parse(&self.text)?;
        let has_begun =
            saved.is_over() || saved.position()?.tiles().iter().any(|(_, tile)| !tile.is_covered());
        let id = saved.stable_id().to_owned();
        let GameDetails { setup, origin, inherited, is_imported, rewinds, undone, .. } = saved.details;
        let SavedState { status, elapsed_ms, moves, is_too_easy, record, path, .. } = saved.state;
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
            path,
        })
    }
}
