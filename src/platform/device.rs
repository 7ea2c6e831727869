//! The browser as a session's device: `localStorage`, `sessionStorage`, the clock and random numbers.

use std::{cell::RefCell, collections::BTreeMap};

use leptos::prelude::window;
use minesweeper_session::storage::{Device, StorageArea};

use super::time;

/// Only the shell names it. All else gets at the storage through the session.
pub struct Browser;

thread_local! {
    /// What `sessionStorage` would not take, which is then kept until a reload.
    static UNSTORED: RefCell<BTreeMap<String, String>> = RefCell::default();
}

fn storage(area: StorageArea) -> Option<web_sys::Storage> {
    match area {
        StorageArea::Shared => window().local_storage().ok()?,
        StorageArea::Tab => window().session_storage().ok()?,
    }
}

impl Device for Browser {
    fn keys(&self, area: StorageArea) -> Vec<String> {
        let keys = storage(area).map(|storage| js_sys::Object::keys(&storage));
        keys.iter().flat_map(js_sys::Array::iter).filter_map(|key| key.as_string()).collect()
    }

    fn read(&self, area: StorageArea, key: &str) -> Option<String> {
        let unstored = UNSTORED.with_borrow(|all| all.get(key).filter(|_| area == StorageArea::Tab).cloned());
        unstored.or_else(|| storage(area)?.get_item(key).ok()?)
    }

    fn write(&self, area: StorageArea, key: &str, text: &str) -> bool {
        let is_stored = storage(area).is_some_and(|storage| storage.set_item(key, text).is_ok());
        match (area, is_stored) {
            (StorageArea::Tab, true) => drop(UNSTORED.with_borrow_mut(|all| all.remove(key))),
            (StorageArea::Tab, false) => {
                drop(UNSTORED.with_borrow_mut(|all| all.insert(key.to_owned(), text.to_owned())))
            }
            (StorageArea::Shared, _) => {}
        }
        is_stored
    }

    fn remove(&self, area: StorageArea, key: &str) {
        if area == StorageArea::Tab {
            UNSTORED.with_borrow_mut(|all| all.remove(key));
        }
        if let Some(storage) = storage(area) {
            let _ = storage.remove_item(key);
        }
    }

    fn now_ms(&self) -> f64 {
        time::now()
    }

    fn date_ms(&self) -> u64 {
        time::date_ms()
    }

    fn random(&self) -> u64 {
        random()
    }
}

pub fn random() -> u64 {
    let half = || (js_sys::Math::random() * f64::from(u32::MAX)) as u64;
    half() << 32 | half()
}
