//! The browser as a session's device: `localStorage`, `sessionStorage`, the clock and chance.

use std::{cell::RefCell, collections::BTreeMap};

use leptos::prelude::window;
use minesweeper_session::device::{Device, Place};

use super::time;

pub struct Browser;

thread_local! {
    /// What `sessionStorage` would not take, which is then kept until a reload.
    static UNSTORED: RefCell<BTreeMap<String, String>> = RefCell::default();
}

impl Browser {
    /// Removes every key of ours, in both places.
    pub fn erase_all(&self) {
        for place in [Place::Shared, Place::Tab] {
            for key in keys_in(place).iter().filter(|key| key.starts_with("minesweeper.")) {
                self.remove(place, key);
            }
        }
    }
}

fn keys_in(place: Place) -> Vec<String> {
    let keys = storage(place).map(|storage| js_sys::Object::keys(&storage));
    keys.iter().flat_map(js_sys::Array::iter).filter_map(|key| key.as_string()).collect()
}

fn storage(place: Place) -> Option<web_sys::Storage> {
    match place {
        Place::Shared => window().local_storage().ok()?,
        Place::Tab => window().session_storage().ok()?,
    }
}

impl Device for Browser {
    fn keys(&self) -> Vec<String> {
        keys_in(Place::Shared)
    }

    fn read(&self, place: Place, key: &str) -> Option<String> {
        let unstored = UNSTORED.with_borrow(|all| all.get(key).filter(|_| place == Place::Tab).cloned());
        unstored.or_else(|| storage(place)?.get_item(key).ok()?)
    }

    fn write(&self, place: Place, key: &str, text: &str) -> bool {
        let is_stored = storage(place).is_some_and(|storage| storage.set_item(key, text).is_ok());
        match (place, is_stored) {
            (Place::Tab, true) => drop(UNSTORED.with_borrow_mut(|all| all.remove(key))),
            (Place::Tab, false) => {
                drop(UNSTORED.with_borrow_mut(|all| all.insert(key.to_owned(), text.to_owned())))
            }
            (Place::Shared, _) => {}
        }
        is_stored
    }

    fn remove(&self, place: Place, key: &str) {
        if place == Place::Tab {
            UNSTORED.with_borrow_mut(|all| all.remove(key));
        }
        if let Some(storage) = storage(place) {
            let _ = storage.remove_item(key);
        }
    }

    fn now_ms(&self) -> f64 {
        time::now()
    }

    fn date_ms(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn random(&self) -> u64 {
        let half = || (js_sys::Math::random() * f64::from(u32::MAX)) as u64;
        half() << 32 | half()
    }
}
