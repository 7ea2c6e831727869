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

pub fn write(name: &str, data: &impl Serialize) {
    if let (Some(storage), Ok(text)) = (local(), serde_json::to_string(&Envelope { version: VERSION, data }))
    {
        let _ = storage.set_item(&key(name), &text);
    }
}
