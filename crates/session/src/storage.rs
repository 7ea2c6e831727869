//! Values to and from versioned JSON on a device, one key to a concern so that damage to one
//! spares the rest.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    device::{Device, Place},
    json,
};

/// A release refuses any other number, so it rises only for a change that an old tab would misread.
const VERSION: u32 = 1;

pub(crate) const DAMAGED: &str = ".damaged";

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

/// A stored text's data, if it is whole and of this version.
pub(crate) fn parse<T: DeserializeOwned>(text: &str) -> Option<T> {
    let Envelope { version, data } = json::read(text)?;
    (version == VERSION).then_some(data)
}

pub(crate) fn text<T: Serialize>(data: &T) -> String {
    serde_json::to_string(&Envelope { version: VERSION, data }).unwrap_or_default()
}

/// Moves a text that cannot be used out of the way, and never just deletes it.
pub(crate) fn set_aside(device: &dyn Device, place: Place, key: &str, text: &str) {
    if device.write(place, &format!("{key}{DAMAGED}"), text) {
        device.remove(place, key);
    }
}

pub fn read<T: DeserializeOwned>(device: &dyn Device, place: Place, key: &str) -> Option<T> {
    let text = device.read(place, key)?;
    let value = parse(&text);
    if value.is_none() {
        set_aside(device, place, key, &text);
    }
    value
}

pub fn write<T: Serialize>(device: &dyn Device, place: Place, key: &str, data: &T) {
    device.write(place, key, &text(data));
}

/// For what the player has earned. If it cannot be shared, this tab keeps it, and it says false. So it has to be
/// read from both places.
pub(crate) fn keep<T: Serialize>(device: &dyn Device, key: &str, data: &T) -> bool {
    let text = text(data);
    let is_shared = device.write(Place::Shared, key, &text);
    if is_shared {
        device.remove(Place::Tab, key);
    } else {
        device.write(Place::Tab, key, &text);
    }
    is_shared
}
