//! The settings that follow a player, each as a path and a JSON value, so that a new setting needs no code here.

use serde_json::Value;

use crate::{
    settings::Settings,
    storage::{Key, Storage, StorageArea},
};

/// They depend on the screen, the pointer or the room.
const OF_DEVICE: [&str; 7] =
    ["cell_px", "long_press_ms", "no_vibration", "sound", "shows_speed_panel", "last", "classic_mines"];

pub fn stored(storage: &Storage) -> Settings {
    storage.read(StorageArea::Shared, Key::Settings).unwrap_or_default()
}

fn json(settings: &Settings) -> Value {
    serde_json::to_value(settings).unwrap_or_default()
}

/// Each has a path such as `/theme` or `/aids/dim_finished`.
pub fn shared(settings: &Settings) -> Vec<(String, Value)> {
    let Value::Object(fields) = json(settings) else { return Vec::new() };
    let mut values = Vec::new();
    for (name, value) in fields.into_iter().filter(|(name, _)| !OF_DEVICE.contains(&name.as_str())) {
        match value {
            Value::Object(parts) => {
                values.extend(parts.into_iter().map(|(part, value)| (format!("/{name}/{part}"), value)))
            }
            value => values.push((format!("/{name}"), value)),
        }
    }
    values
}

/// A path or a value that this release does not know changes nothing.
pub fn set(settings: &mut Settings, path: &str, value: Value) {
    let mut all = json(settings);
    if let Some(slot) = all.pointer_mut(path) {
        *slot = value;
    }
    if let Ok(changed) = serde_json::from_value(all) {
        *settings = changed;
    }
}

/// A person's settings on the device that has these.
pub fn on_device(of_person: &Settings, of_device: &Settings) -> Settings {
    let mut settings = of_device.clone();
    shared(of_person).into_iter().for_each(|(path, value)| set(&mut settings, &path, value));
    settings
}
