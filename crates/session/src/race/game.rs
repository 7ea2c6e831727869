//! A racer's own game: its id in, a session that plays it as any ranked game out. The session has a
//! storage of its own, so the race is not among the unfinished games and sets no best.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use minesweeper_core::Board;

use crate::{
    device::{Device, Place},
    preferences::SETTINGS,
    saved::Saved,
    session::Session,
    setup::Setup,
};

/// It reads the player's settings from the real device, and keeps all else that tabs share in memory. What a tab
/// keeps for its reload goes to the real device, under keys of its own.
struct Apart {
    device: Arc<dyn Device>,
    shared: Mutex<HashMap<String, String>>,
}

impl Apart {
    fn shared(&self) -> MutexGuard<'_, HashMap<String, String>> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn in_race(key: &str) -> String {
    format!("{key}.race")
}

impl Device for Apart {
    fn keys(&self) -> Vec<String> {
        self.shared().keys().cloned().collect()
    }

    fn read(&self, place: Place, key: &str) -> Option<String> {
        match place {
            Place::Shared if key == SETTINGS => self.device.read(place, key),
            Place::Shared => self.shared().get(key).cloned(),
            Place::Tab => self.device.read(place, &in_race(key)),
        }
    }

    fn write(&self, place: Place, key: &str, text: &str) -> bool {
        if place == Place::Tab {
            return self.device.write(place, &in_race(key), text);
        }
        self.shared().insert(key.to_owned(), text.to_owned());
        true
    }

    fn remove(&self, place: Place, key: &str) {
        match place {
            Place::Shared => drop(self.shared().remove(key)),
            Place::Tab => self.device.remove(place, &in_race(key)),
        }
    }

    fn now_ms(&self) -> f64 {
        self.device.now_ms()
    }

    fn date_ms(&self) -> u64 {
        self.device.date_ms()
    }

    fn random(&self) -> u64 {
        self.device.random()
    }
}

impl Session {
    /// If the server comes to refuse the game, the new session turns to practice and asks for no other.
    pub fn for_race(&self, board: Board, game: String) -> Self {
        let device = Arc::new(Apart { device: self.device.clone(), shared: Mutex::default() });
        let practice = Setup::practice(board, false);
        let setup = Setup { ranked: true, ..practice };
        let mut session = Self::new(device, self.preferences.site.clone(), setup);
        session.wake();
        let fresh = Saved { next: practice, ranked_game: Some(game.clone()), ..Saved::new(game, setup) };
        let kept = session.library.tabs_own(&*session.device).filter(|kept| kept.is_same_game(&fresh));
        if kept.is_none() {
            session.preferences.set_flag_mode(false);
        }
        // The server has all of the game but the moves that a reload left unsent.
        session.sit(kept.filter(|kept| !kept.unsent.is_empty()).unwrap_or(fresh));
        session
    }
}
