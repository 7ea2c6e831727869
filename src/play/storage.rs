//! Versioned JSON in `localStorage`, one key to a concern so that damage to one spares the rest.
//! With storage full or blocked, reads find nothing and writes are dropped.

use leptos::prelude::window;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

pub fn key(name: &str) -> String {
    format!("minesweeper.{name}")
}

fn local() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

fn of_this_tab() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}

/// A stored text's data, if it is whole and of this version.
pub fn parse<T: DeserializeOwned>(text: &str) -> Option<T> {
    let Envelope { version, data } = crate::json::read(text)?;
    (version == VERSION).then_some(data)
}

/// What `check` makes of the stored value. One that cannot be used is set aside, not deleted.
pub fn read<T: DeserializeOwned, U>(name: &str, check: impl FnOnce(T) -> Option<U>) -> Option<U> {
    let (storage, key) = (local()?, key(name));
    let text = storage.get_item(&key).ok()??;
    let value = parse(&text).and_then(check);
    if value.is_none() && storage.set_item(&format!("{key}.damaged"), &text).is_ok() {
        let _ = storage.remove_item(&key);
    }
    value
}

/// What this tab last gave to [`write_with_copy`] or [`write_copy`], whatever other tabs have written since.
pub fn read_copy<T: DeserializeOwned>(name: &str) -> Option<T> {
    parse(&of_this_tab()?.get_item(&key(name)).ok()??)
}

pub fn write(name: &str, data: &impl Serialize) {
    put(&[local()], name, data);
}

/// Also keeps a copy in `sessionStorage`, which is this tab's alone and outlasts a reload.
pub fn write_with_copy(name: &str, data: &impl Serialize) {
    put(&[local(), of_this_tab()], name, data);
}

pub fn write_copy(name: &str, data: &impl Serialize) {
    put(&[of_this_tab()], name, data);
}

fn put(places: &[Option<web_sys::Storage>], name: &str, data: &impl Serialize) {
    let Ok(text) = serde_json::to_string(&Envelope { version: VERSION, data }) else { return };
    for storage in places.iter().flatten() {
        let _ = storage.set_item(&key(name), &text);
    }
}
