//! The games that the browser keeps. A game may have several stored copies, and the most advanced one is read.
//!
//! Tabs share the storage with no lock, and each may see the others' writes late. So a copy is never overwritten: a
//! save writes a new key, and then removes only the copies that it contains. If two tabs both move in one game before
//! either sees the other, both branches are kept. But if one of them has undone a move, that branch becomes the game.

use std::{collections::BTreeSet, sync::Arc};

use minesweeper_protocol::games::{BARELY_BEGUN, MOST_UNFINISHED};

use super::{endings::Endings, one_slot, saved::SavedGame};
use crate::{
    game::setup::Origin,
    storage::{Device, Key, Storage, StorageArea, to_text},
};

/// Past this many unfinished games, those that are barely begun or have expired make room.
pub const MOST_WITH_BARELY_BEGUN: usize = 20;
/// Finished games are kept for a while, so that a tab that was asleep learns that its game has ended.
const MOST_FINISHED: usize = 10;

struct StoredCopy {
    /// `None` for a copy that storage would not take, which this tab keeps for as long as it is open.
    name: Option<String>,
    saved: SavedGame,
}

pub(crate) struct Library {
    device: Arc<dyn Device>,
    storage: Storage,
    /// A key's text never changes, so each is read once.
    copies: Vec<StoredCopy>,
    /// The shared current game, and the text that it was read from.
    latest: Option<(String, SavedGame)>,
    pub endings: Endings,
}

impl Library {
    pub fn new(device: Arc<dyn Device>) -> Self {
        let (storage, endings) = (Storage::new(device.clone()), Endings::new(device.clone()));
        Self { device, storage, copies: Vec::new(), latest: None, endings }
    }

    /// Catches up with what other tabs have stored.
    pub fn refresh(&mut self) {
        let mut names = BTreeSet::new();
        names.extend(self.storage.names(Key::Game("")));
        // This leaves the names that are new.
        self.copies.retain(|copy| copy.name.as_ref().is_none_or(|name| names.remove(name)));
        for name in names {
            let text = self.storage.read_text(StorageArea::Shared, Key::Game(&name));
            if let Some(saved) =
                text.and_then(|text| self.parse(StorageArea::Shared, Key::Game(&name), &text))
            {
                self.copies.push(StoredCopy { name: Some(name), saved });
            }
        }
        let text = self.storage.read_text(StorageArea::Shared, Key::CurrentGame);
        if text.as_ref() != self.latest.as_ref().map(|(text, _)| text) {
            self.latest =
                text.and_then(|text| Some((text.clone(), self.parse_current(StorageArea::Shared, &text)?)));
        }
    }

    fn parse(&self, area: StorageArea, key: Key, text: &str) -> Option<SavedGame> {
        let saved = SavedGame::parse(text);
        if saved.is_none() {
            self.storage.set_aside(area, key, text);
            // Sync starts afresh and fetches the game again. It would otherwise tell the other devices that it was discarded.
            self.storage.remove(StorageArea::Shared, Key::Synced);
        }
        saved
    }

    /// The game that was last on a board in any tab.
    pub fn latest(&self) -> Option<&SavedGame> {
        self.latest.as_ref().map(|(_, saved)| saved)
    }

    /// The game that this tab had before it was reloaded.
    pub fn this_tabs_game(&mut self) -> Option<SavedGame> {
        self.parse_current(StorageArea::Tab, &self.storage.read_text(StorageArea::Tab, Key::CurrentGame)?)
    }

    /// A current game in the one-slot format joins the library, with the game that it replaced.
    fn parse_current(&mut self, area: StorageArea, text: &str) -> Option<SavedGame> {
        let mut saved = self.parse(area, Key::CurrentGame, text)?;
        if !saved.details.id.is_empty() {
            return Some(saved);
        }
        let mut is_safe = true;
        if let Some(replaced) = one_slot::replaced_game(text) {
            saved.details.back = Some(replaced.details.id.clone());
            is_safe = self.add(replaced);
        }
        saved.details.id = one_slot::derived_id(&saved);
        // With its id written back, it is not migrated again once the player has discarded it.
        if self.add(saved.clone()) && is_safe {
            self.storage.write(area, Key::CurrentGame, &saved);
        }
        Some(saved)
    }

    pub fn holds(&self, id: &str) -> bool {
        self.saves().any(|saved| saved.details.id == id)
    }

    /// The most advanced copy of a game, merged with what other copies know of its clock and of help.
    pub fn furthest(&self, own: &SavedGame) -> SavedGame {
        let copies = || self.saves().filter(|saved| saved.is_same_game(own));
        let mut best =
            copies().fold(own, |best, copy| if copy.is_ahead_of(best) { copy } else { best }).clone();
        if best.is_over() {
            return best;
        }
        // A second branch of the game may have shown the player where the mines are.
        let has_forked = !best.details.setup.ranked && copies().any(|copy| !best.covers(copy));
        if has_forked || copies().chain([own]).any(|copy| copy.details.origin == Origin::Helped) {
            best.details.origin = best.details.origin.helped();
        }
        best.state.elapsed_ms =
            copies().chain([own]).map(|copy| copy.state.elapsed_ms).max().unwrap_or_default();
        best
    }

    fn saves(&self) -> impl Iterator<Item = &SavedGame> + Clone {
        self.copies.iter().map(|copy| &copy.saved)
    }

    /// One copy of each game, or of each of its branches, the last saved first.
    pub fn games(&self) -> Vec<&SavedGame> {
        let mut games: Vec<&SavedGame> = Vec::new();
        for saved in self.saves() {
            let is_better = |other: &SavedGame| {
                other.is_ahead_of(saved)
                    || (other.covers(saved) && other.state.save_number >= saved.state.save_number)
            };
            if !games.iter().any(|other| is_better(other)) {
                games.retain(|other| !saved.covers(other));
                games.insert(
                    games.partition_point(|other| other.state.save_number > saved.state.save_number),
                    saved,
                );
            }
        }
        games
    }

    /// The last saved first.
    pub fn unfinished(&self) -> Vec<&SavedGame> {
        let mut games = self.games();
        games.retain(|saved| saved.is_unfinished());
        games
    }

    /// The game that the first move of a new one would drop: the shortest, but never the one that was last left.
    pub fn next_to_go(&self) -> Option<&SavedGame> {
        let mut games = self.unfinished();
        games.retain(|saved| !is_barely_begun(saved));
        let oldest_first = games.iter().skip(1).rev();
        oldest_first.min_by_key(|saved| saved.state.moves).filter(|_| games.len() >= MOST_UNFINISHED).copied()
    }

    /// Saves the game on the board. Returns whether its moves are stored.
    pub fn save_current(&mut self, mut saved: SavedGame) -> bool {
        let is_new = saved.is_under_way() && saved.details.inherited == 0 && !self.knows(&saved);
        if is_new && let Some(shortest) = self.next_to_go().cloned() {
            self.drop_game(&shortest);
        }
        saved.state.save_number = self.next_save_number();
        let text = to_text(&saved);
        let is_safe = self.put(&saved, &text);
        self.storage.write_text(StorageArea::Tab, Key::CurrentGame, &text);
        if self.storage.write_text(StorageArea::Shared, Key::CurrentGame, &text) {
            self.latest = Some((text, saved));
        }
        is_safe
    }

    /// Notes the game on the board for a reload of this tab, and tells no other. An untouched one
    /// is left to the reload to make again, since the host may have changed the usual board.
    pub fn save_for_reload(&self, saved: &SavedGame) {
        if saved.state.moves > 0 {
            self.storage.write(StorageArea::Tab, Key::CurrentGame, saved);
        } else {
            self.storage.remove(StorageArea::Tab, Key::CurrentGame);
        }
    }

    /// Saves a game that is not on the board. Returns whether its moves are stored.
    pub fn add(&mut self, mut saved: SavedGame) -> bool {
        saved.state.save_number = self.next_save_number();
        self.put(&saved, &to_text(&saved))
    }

    fn knows(&self, saved: &SavedGame) -> bool {
        self.saves().any(|other| other.is_same_game(saved))
    }

    fn next_save_number(&self) -> u32 {
        self.saves().map(|saved| saved.state.save_number.saturating_add(1)).max().unwrap_or_default()
    }

    fn put(&mut self, saved: &SavedGame, text: &str) -> bool {
        // A ranked game whose every move was refused still has to replace the copy that held them.
        let is_known = self.knows(saved);
        if saved.state.moves == 0 && !is_known && !saved.is_waiting_challenge() {
            return true;
        }
        let name = format!("{:016x}", self.device.random());
        let is_stored = self.storage.write_text(StorageArea::Shared, Key::Game(&name), text);
        if is_stored {
            self.remove_covered(saved);
        } else {
            self.copies.retain(|copy| copy.name.is_some() || !saved.covers(&copy.saved));
        }
        self.copies.push(StoredCopy { name: is_stored.then_some(name), saved: saved.clone() });
        if !is_known || saved.is_over() {
            self.make_room(saved);
        }
        is_stored
    }

    fn remove_covered(&mut self, saved: &SavedGame) {
        let covered = self.copies.extract_if(.., |copy| saved.covers(&copy.saved));
        for name in covered.filter_map(|copy| copy.name) {
            self.storage.remove(StorageArea::Shared, Key::Game(&name));
        }
    }

    /// The copies that will outlast this tab, each with its name. A name's copy never changes.
    pub fn stored(&self) -> impl Iterator<Item = (&str, &SavedGame)> {
        self.copies.iter().filter_map(|copy| Some((copy.name.as_deref()?, &copy.saved)))
    }

    /// Every copy of a practice game, whatever its branch.
    pub fn copies_of(&self, id: &str) -> Vec<SavedGame> {
        self.saves().filter(|saved| saved.details.id == id && !saved.details.setup.ranked).cloned().collect()
    }

    pub fn discard(&mut self, saved: &SavedGame) {
        if self.latest.take_if(|(_, latest)| saved.covers(latest)).is_some() {
            self.storage.remove(StorageArea::Shared, Key::CurrentGame);
        }
        self.remove_covered(saved);
    }

    /// Discards the furthest copy of a game and notes it for Progress, and gives that copy. One that has just ended
    /// in another tab stays, so that it is over in every tab.
    pub fn give_up(&mut self, saved: &SavedGame) -> SavedGame {
        let saved = self.furthest(saved);
        if !saved.is_over() {
            self.endings.note(&saved);
            self.discard(&saved);
        }
        saved
    }

    fn make_room(&mut self, newest: &SavedGame) {
        let (finished, unfinished): (Vec<&SavedGame>, Vec<&SavedGame>) =
            self.games().into_iter().partition(|saved| saved.is_over());
        // The game that was last left stays, however short: the player may be on the way back to it.
        let barely_begun = unfinished.iter().skip(2).rev().filter(|saved| is_barely_begun(saved));
        let surplus: Vec<SavedGame> = barely_begun
            .take(unfinished.len().saturating_sub(MOST_WITH_BARELY_BEGUN))
            .chain(finished.iter().skip(MOST_FINISHED))
            .filter(|saved| !saved.is_same_game(newest))
            .map(|&saved| saved.clone())
            .collect();
        surplus.iter().for_each(|saved| self.drop_game(saved));
    }

    fn drop_game(&mut self, saved: &SavedGame) {
        // One that was set aside has been noted as given up.
        if saved.is_under_way() && !saved.state.set_aside {
            self.endings.note(saved);
        }
        self.discard(saved);
    }
}

fn is_barely_begun(saved: &SavedGame) -> bool {
    (saved.state.moves < BARELY_BEGUN && saved.details.beat_ms.is_none()) || saved.state.is_refused
}
