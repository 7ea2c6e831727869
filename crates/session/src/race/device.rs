//! The device of a racer's session. It wraps the real device with separate storage, which keeps the race's
//! game out of the library and the bests.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use crate::storage::{Device, Key, StorageArea};

/// It reads the player's settings from the real device, and keeps all else that tabs share in memory. What a tab
/// keeps for its reload goes to the real device, under keys of its own.
pub struct RaceDevice {
    device: Arc<dyn Device>,
    shared: Mutex<HashMap<String, String>>,
}

impl RaceDevice {
    pub fn over(device: Arc<dyn Device>) -> Self {
        Self { device, shared: Mutex::default() }
    }

    fn shared(&self) -> MutexGuard<'_, HashMap<String, String>> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

const SUFFIX: &str = ".race";

fn in_race(key: &str) -> String {
    format!("{key}{SUFFIX}")
}

impl Device for RaceDevice {
    fn keys(&self, area: StorageArea) -> Vec<String> {
        match area {
            StorageArea::Shared => self.shared().keys().cloned().collect(),
            StorageArea::Tab => self
                .device
                .keys(area)
                .iter()
                .filter_map(|key| key.strip_suffix(SUFFIX))
                .map(str::to_owned)
                .collect(),
        }
    }

    fn read(&self, area: StorageArea, key: &str) -> Option<String> {
        match area {
            StorageArea::Shared if key == Key::Settings.text() => self.device.read(area, key),
            StorageArea::Shared => self.shared().get(key).cloned(),
            StorageArea::Tab => self.device.read(area, &in_race(key)),
        }
    }

    fn write(&self, area: StorageArea, key: &str, text: &str) -> bool {
        if area == StorageArea::Tab {
            return self.device.write(area, &in_race(key), text);
        }
        self.shared().insert(key.to_owned(), text.to_owned());
        true
    }

    fn remove(&self, area: StorageArea, key: &str) {
        match area {
            StorageArea::Shared => drop(self.shared().remove(key)),
            StorageArea::Tab => self.device.remove(area, &in_race(key)),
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
