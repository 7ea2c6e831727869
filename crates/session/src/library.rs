//! The games that the browser keeps. Copies of a game go in; the furthest of each comes out.
//!
//! Tabs share the storage with no lock, and each may see the others' writes late. So a copy is
//! never overwritten: a save writes a new key, and then removes only the copies that it covers.
//! If two tabs do move in one game before either sees the other, both lines stay, unless
//! one has undone a move: that line is then the game.

use std::collections::BTreeSet;

use minesweeper_protocol::games::{BARELY_BEGUN, MOST_UNFINISHED};

use crate::{
    device::{Device, Place},
    endings::Endings,
    saved::Saved,
    setup::Origin,
    storage,
};

/// Past this many unfinished games, those that are barely begun or have expired make room.
pub const MOST_WITH_BARELY_BEGUN: usize = 20;
/// Finished games stay for a while, to tell a tab that slept through the end.
const MOST_FINISHED: usize = 10;

const PREFIX: &str = "minesweeper.games.";
/// The game that was last on a board: in any tab if shared, and otherwise in this one. `boot.js`
/// reads it, and a tab from before the library keeps its one game here.
const CURRENT: &str = "minesweeper.game";

struct Entry {
    /// `None` for a copy that storage would not take, which this tab keeps for as long as it is open.
    key: Option<String>,
    saved: Saved,
}

#[derive(Default)]
pub(crate) struct Library {
    /// A key's text never changes, so each is read once.
    copies: Vec<Entry>,
    /// The shared current game, and the text that it was read from.
    latest: Option<(String, Saved)>,
    pub endings: Endings,
}

impl Library {
    /// Catches up with what other tabs have stored.
    pub fn refresh(&mut self, device: &dyn Device) {
        let is_game = |key: &String| key.starts_with(PREFIX) && !key.ends_with(storage::DAMAGED);
        let mut keys = BTreeSet::new();
        keys.extend(device.keys().into_iter().filter(is_game));
        // This leaves the keys that are new.
        self.copies.retain(|copy| copy.key.as_ref().is_none_or(|key| keys.remove(key)));
        for key in keys {
            if let Some(saved) =
                device.read(Place::Shared, &key).and_then(|text| parse(device, Place::Shared, &key, &text))
            {
                self.copies.push(Entry { key: Some(key), saved });
            }
        }
        let text = device.read(Place::Shared, CURRENT);
        if text.as_ref() != self.latest.as_ref().map(|(text, _)| text) {
            self.latest =
                text.and_then(|text| Some((text.clone(), self.take_in(device, Place::Shared, &text)?)));
        }
    }

    /// The game that was last on a board in any tab.
    pub fn latest(&self) -> Option<&Saved> {
        self.latest.as_ref().map(|(_, saved)| saved)
    }

    /// The game that this tab had before it was reloaded.
    pub fn tabs_own(&mut self, device: &dyn Device) -> Option<Saved> {
        self.take_in(device, Place::Tab, &device.read(Place::Tab, CURRENT)?)
    }

    /// Reads a current game. One in the one-slot format joins the library, with the game it replaced.
    fn take_in(&mut self, device: &dyn Device, place: Place, text: &str) -> Option<Saved> {
        let mut saved = parse(device, place, CURRENT, text)?;
        if !saved.id.is_empty() {
            return Some(saved);
        }
        let mut is_safe = true;
        if let Some(mut replaced) = saved.replaced.take().filter(|replaced| replaced.is_whole()) {
            (replaced.id, replaced.set_aside) = (self.id_for(&replaced), true);
            saved.back = Some(replaced.id.clone());
            is_safe = self.add(device, *replaced);
        }
        saved.id = self.id_for(&saved);
        // An old tab knows of no undo, and its moves must not pass for ones that were taken back.
        let undos = self
            .saves()
            .filter(|other| other.id == saved.id && !other.setup.ranked)
            .map(|other| other.rewinds)
            .max();
        if let Some(undos @ 1..) = undos {
            (saved.rewinds, saved.origin) = (undos, saved.origin.helped());
        }
        // With its id written back, it is not taken in again once the player has discarded it.
        if self.add(device, saved.clone()) && is_safe {
            storage::write(device, place, CURRENT, &saved);
        }
        Some(saved)
    }

    /// An old tab may have taken the game from this library, and dropped its id.
    fn id_for(&self, saved: &Saved) -> String {
        let id = saved.derived_id();
        self.saves().find(|other| other.derived_id() == id).map_or(id, |other| other.id.clone())
    }

    pub fn holds(&self, id: &str) -> bool {
        self.saves().any(|saved| saved.id == id)
    }

    /// The furthest copy of a game, with what any other copy knows of its clock and of help.
    pub fn furthest(&self, own: &Saved) -> Saved {
        let copies = || self.saves().filter(|saved| saved.is_same_game(own));
        let mut best =
            copies().fold(own, |best, copy| if copy.is_ahead_of(best) { copy } else { best }).clone();
        if best.is_over() {
            return best;
        }
        // The player may learn the mines from a second line.
        let has_forked = !best.setup.ranked && copies().any(|copy| !best.covers(copy));
        if has_forked || copies().chain([own]).any(|copy| copy.origin == Origin::Helped) {
            best.origin = best.origin.helped();
        }
        best.elapsed_ms = copies().chain([own]).map(|copy| copy.elapsed_ms).max().unwrap_or_default();
        best
    }

    fn saves(&self) -> impl Iterator<Item = &Saved> + Clone {
        self.copies.iter().map(|copy| &copy.saved)
    }

    /// One copy of each game, or of each of its lines, the last saved first.
    fn games(&self) -> Vec<&Saved> {
        let mut games: Vec<&Saved> = Vec::new();
        for saved in self.saves() {
            let is_better =
                |other: &Saved| other.is_ahead_of(saved) || (other.covers(saved) && other.turn >= saved.turn);
            if !games.iter().any(|other| is_better(other)) {
                games.retain(|other| !saved.covers(other));
                games.insert(games.partition_point(|other| other.turn > saved.turn), saved);
            }
        }
        games
    }

    /// The last saved first.
    pub fn unfinished(&self) -> Vec<&Saved> {
        let mut games = self.games();
        games.retain(|saved| saved.is_unfinished());
        games
    }

    /// The game that the first move of a new one would drop: the shortest, but never the one that was last left.
    pub fn next_to_go(&self) -> Option<&Saved> {
        let mut games = self.unfinished();
        games.retain(|saved| !is_slight(saved));
        let oldest_first = games.iter().skip(1).rev();
        oldest_first.min_by_key(|saved| saved.moves).filter(|_| games.len() >= MOST_UNFINISHED).copied()
    }

    /// Saves the game on the board. It says whether its moves are safe.
    pub fn save_current(&mut self, device: &dyn Device, mut saved: Saved) -> bool {
        let is_new = saved.is_under_way() && saved.inherited == 0 && !self.knows(&saved);
        if is_new && let Some(shortest) = self.next_to_go().cloned() {
            self.drop_game(device, &shortest);
        }
        saved.turn = self.next_turn();
        let text = storage::text(&saved);
        let is_safe = self.put(device, &saved, &text);
        device.write(Place::Tab, CURRENT, &text);
        if device.write(Place::Shared, CURRENT, &text) {
            self.latest = Some((text, saved));
        }
        is_safe
    }

    /// Notes the game on the board for a reload of this tab, and tells no other. An untouched one
    /// is left to the reload to make again, since the host may have changed the usual board.
    pub fn note_own(device: &dyn Device, saved: &Saved) {
        if saved.moves > 0 {
            storage::write(device, Place::Tab, CURRENT, saved);
        } else {
            device.remove(Place::Tab, CURRENT);
        }
    }

    /// Saves a game that is not on the board. It says whether its moves are safe.
    pub fn add(&mut self, device: &dyn Device, mut saved: Saved) -> bool {
        saved.turn = self.next_turn();
        self.put(device, &saved, &storage::text(&saved))
    }

    fn knows(&self, saved: &Saved) -> bool {
        self.saves().any(|other| other.is_same_game(saved))
    }

    fn next_turn(&self) -> u32 {
        self.saves().map(|saved| saved.turn.saturating_add(1)).max().unwrap_or_default()
    }

    fn put(&mut self, device: &dyn Device, saved: &Saved, text: &str) -> bool {
        // A ranked game whose every move was refused still has to replace the copy that held them.
        let is_known = self.knows(saved);
        if saved.moves == 0 && !is_known && !saved.is_waiting_challenge() {
            return true;
        }
        let key = format!("{PREFIX}{:016x}", device.random());
        let is_stored = device.write(Place::Shared, &key, text);
        if is_stored {
            self.remove_covered(device, saved);
        } else {
            self.copies.retain(|copy| copy.key.is_some() || !saved.covers(&copy.saved));
        }
        self.copies.push(Entry { key: is_stored.then_some(key), saved: saved.clone() });
        if !is_known || saved.is_over() {
            self.make_room(device, saved);
        }
        is_stored
    }

    fn remove_covered(&mut self, device: &dyn Device, saved: &Saved) {
        let covered = self.copies.extract_if(.., |copy| saved.covers(&copy.saved));
        for key in covered.filter_map(|copy| copy.key) {
            device.remove(Place::Shared, &key);
        }
    }

    pub fn discard(&mut self, device: &dyn Device, saved: &Saved) {
        if self.latest.take_if(|(_, latest)| saved.covers(latest)).is_some() {
            device.remove(Place::Shared, CURRENT);
        }
        self.remove_covered(device, saved);
    }

    fn make_room(&mut self, device: &dyn Device, newest: &Saved) {
        let (finished, unfinished): (Vec<&Saved>, Vec<&Saved>) =
            self.games().into_iter().partition(|saved| saved.is_over());
        // The game that was last left stays, however short: the player may be on the way back to it.
        let slight = unfinished.iter().skip(2).rev().filter(|saved| is_slight(saved));
        let surplus: Vec<Saved> = slight
            .take(unfinished.len().saturating_sub(MOST_WITH_BARELY_BEGUN))
            .chain(finished.iter().skip(MOST_FINISHED))
            .filter(|saved| !saved.is_same_game(newest))
            .map(|&saved| saved.clone())
            .collect();
        surplus.iter().for_each(|saved| self.drop_game(device, saved));
    }

    fn drop_game(&mut self, device: &dyn Device, saved: &Saved) {
        // One that was set aside has been noted as given up.
        if saved.is_under_way() && !saved.set_aside {
            self.endings.note(device, saved);
        }
        self.discard(device, saved);
    }
}

fn is_slight(saved: &Saved) -> bool {
    (saved.moves < BARELY_BEGUN && saved.beat_ms.is_none()) || saved.is_refused
}

fn parse(device: &dyn Device, place: Place, key: &str, text: &str) -> Option<Saved> {
    let saved = Saved::parse(text);
    if saved.is_none() {
        storage::set_aside(device, place, key, text);
    }
    saved
}
