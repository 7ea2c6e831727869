//! The one way to what the page stores: values in, versioned JSON on the device out, and back. Each concern has a
//! key of its own, so that damage to one spares the rest.

use std::sync::Arc;

use minesweeper_protocol::urls;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    device::{Device, StorageArea},
    key::Key,
};

/// A text of any other version is set aside. Raising it needs a migration.
const VERSION: u32 = 1;
/// Added to the key of a text that cannot be used.
const DAMAGED: &str = ".damaged";

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

/// A stored text's data, if it is whole and of this version.
pub(crate) fn from_text<T: DeserializeOwned>(text: &str) -> Option<T> {
    let Envelope { version, data } = serde_json::from_str(text).ok()?;
    (version == VERSION).then_some(data)
}

pub(crate) fn to_text<T: Serialize>(data: &T) -> String {
    serde_json::to_string(&Envelope { version: VERSION, data }).unwrap_or_default()
}

/// A handle, which is cheap to clone. Outside this crate it offers only named values, and no keys.
#[derive(Clone)]
pub struct Storage(Arc<dyn Device>);

impl Storage {
    pub(crate) fn new(device: Arc<dyn Device>) -> Self {
        Self(device)
    }

    pub(crate) fn read_text(&self, area: StorageArea, key: Key) -> Option<String> {
        self.0.read(area, &key.text())
    }

    /// Whether it was stored.
    pub(crate) fn write_text(&self, area: StorageArea, key: Key, text: &str) -> bool {
        self.0.write(area, &key.text(), text)
    }

    pub(crate) fn remove(&self, area: StorageArea, key: Key) {
        self.0.remove(area, &key.text());
    }

    /// The names of the shared keys of one kind, such as `Key::Game("")`.
    pub(crate) fn names(&self, kind: Key) -> Vec<String> {
        let prefix = kind.text();
        let keys = self.0.keys(StorageArea::Shared);
        let usable = keys.iter().filter(|key| !key.ends_with(DAMAGED));
        usable.filter_map(|key| key.strip_prefix(&prefix)).map(str::to_owned).collect()
    }

    /// Moves a text that cannot be used out of the way, and never just deletes it.
    pub(crate) fn set_aside(&self, area: StorageArea, key: Key, text: &str) {
        if self.0.write(area, &(key.text() + DAMAGED), text) {
            self.remove(area, key);
        }
    }

    pub(crate) fn read<T: DeserializeOwned>(&self, area: StorageArea, key: Key) -> Option<T> {
        let text = self.read_text(area, key)?;
        let value = from_text(&text);
        if value.is_none() {
            self.set_aside(area, key, &text);
        }
        value
    }

    /// Whether it was stored.
    pub(crate) fn write<T: Serialize>(&self, area: StorageArea, key: Key, data: &T) -> bool {
        self.write_text(area, key, &to_text(data))
    }

    /// For what the player has earned. If shared storage refuses it, it goes to this tab's storage and the
    /// result is false. So such a value has to be read from both areas.
    pub(crate) fn write_or_keep_in_tab<T: Serialize>(&self, key: Key, data: &T) -> bool {
        let text = to_text(data);
        let is_shared = self.write_text(StorageArea::Shared, key, &text);
        if is_shared {
            self.remove(StorageArea::Tab, key);
        } else {
            self.write_text(StorageArea::Tab, key, &text);
        }
        is_shared
    }

    /// All that is this owner's or the device's. Who the owner is stays, and so does the record of what is synced, by
    /// which their other devices learn what has gone. A recovery code is not progress.
    pub(crate) fn erase_all(&self) {
        let spared = [Key::Owner, Key::Accounts, Key::Synced, Key::NewCode, Key::CodeUnsaved].map(Key::text);
        let prefix = urls::storage_prefix();
        for area in [StorageArea::Shared, StorageArea::Tab] {
            for key in
                self.0.keys(area).iter().filter(|key| key.starts_with(&prefix) && !spared.contains(key))
            {
                self.0.remove(area, key);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{library::saved::SavedGame, settings::Settings};

    #[test]
    fn the_fields_of_a_later_release_are_skipped() {
        let text = r#"{"version":1,"data":{"a":{"b":[1.5e3,null,{"c":"]"}],"d":[]},"sound":true,"e":-2}}"#;
        assert_eq!(from_text(text), Some(Settings { sound: true, ..Settings::default() }));
    }

    #[test]
    fn endless_nesting_is_refused_and_does_not_overflow_the_stack() {
        for level in ["[", r#"{"a":"#, r#"["]","#, r#"["\"]","#, r#"[1","#] {
            let text = format!(r#"{{"version":1,"data":{{"a":{}"#, level.repeat(1_000_000));
            assert_eq!(from_text::<Settings>(&text), None, "{level}");
            assert_eq!(from_text::<SavedGame>(&text), None, "{level}");
        }
    }
}
