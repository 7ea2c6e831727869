//! A racer's own game: its id in, a session that plays it as any ranked game out. The session has a
//! storage of its own in memory, so the race is not among the unfinished games and sets no best.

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

/// It reads the player's settings from the real device, and nothing else.
struct Apart {
    device: Arc<dyn Device>,
    shared: Mutex<HashMap<String, String>>,
}

impl Apart {
    fn shared(&self) -> MutexGuard<'_, HashMap<String, String>> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Device for Apart {
    fn keys(&self) -> Vec<String> {
        self.shared().keys().cloned().collect()
    }

    fn read(&self, place: Place, key: &str) -> Option<String> {
        match place {
            Place::Shared if key == SETTINGS => self.device.read(place, key),
            Place::Shared => self.shared().get(key).cloned(),
            Place::Tab => None,
        }
    }

    fn write(&self, place: Place, key: &str, text: &str) -> bool {
        if place == Place::Shared {
            self.shared().insert(key.to_owned(), text.to_owned());
        }
        true
    }

    fn remove(&self, _: Place, key: &str) {
        self.shared().remove(key);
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
        session.sit(Saved { next: practice, ranked_game: Some(game.clone()), ..Saved::new(game, setup) });
        session
    }
}
