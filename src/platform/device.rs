//! The browser as a session's device: `localStorage`, `sessionStorage`, the clock and chance.

use leptos::prelude::window;
use minesweeper_session::device::{Device, Place};

use super::time;

pub struct Browser;

fn storage(place: Place) -> Option<web_sys::Storage> {
    match place {
        Place::Shared => window().local_storage().ok()?,
        Place::Tab => window().session_storage().ok()?,
    }
}

impl Device for Browser {
    fn keys(&self) -> Vec<String> {
        let keys = storage(Place::Shared).map(|storage| js_sys::Object::keys(&storage));
        keys.iter().flat_map(js_sys::Array::iter).filter_map(|key| key.as_string()).collect()
    }

    fn read(&self, place: Place, key: &str) -> Option<String> {
        storage(place)?.get_item(key).ok()?
    }

    fn write(&self, place: Place, key: &str, text: &str) -> bool {
        storage(place).is_some_and(|storage| storage.set_item(key, text).is_ok())
    }

    fn remove(&self, place: Place, key: &str) {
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
