//! Whose data the page reads and writes. The guest's keys are the plain ones, and each account's are in a folder of its
//! own, so people who share a browser see nothing of each other's.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use minesweeper_protocol::urls;
use serde::{Deserialize, Serialize};

use super::{
    access::Storage,
    device::{Device, StorageArea},
    key::Key,
};

const ACCOUNTS_FOLDER: &str = "account.";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Owner {
    /// Whoever is not signed in.
    #[default]
    Guest,
    /// By its id.
    Account(String),
}

impl Owner {
    pub fn account(&self) -> Option<&str> {
        match self {
            Self::Guest => None,
            Self::Account(id) => Some(id),
        }
    }

    /// The name of their history in IndexedDB.
    pub fn database(&self) -> String {
        match self {
            Self::Guest => urls::database_name(),
            Self::Account(id) => format!("{}{ACCOUNTS_FOLDER}{id}", urls::storage_prefix()),
        }
    }

    /// What their keys begin with.
    fn prefix(&self) -> String {
        self.database() + "."
    }
}

/// The real device, as one owner sees it. A tab keeps its owner until it is told to change, so a tab that has not yet
/// heard of a sign-in cannot write one person's game under another's name.
pub(crate) struct OwnedDevice {
    device: Arc<dyn Device>,
    /// It is read at first use, since a new session must not touch the device.
    owner: Mutex<Option<Owner>>,
}

impl OwnedDevice {
    pub fn over(device: Arc<dyn Device>) -> Self {
        Self { device, owner: Mutex::default() }
    }

    /// Another owner's storage on the same device.
    pub fn storage_of(&self, owner: &Owner) -> Storage {
        Storage::new(Arc::new(Self { device: self.device.clone(), owner: Mutex::new(Some(owner.clone())) }))
    }

    fn lock(&self) -> MutexGuard<'_, Option<Owner>> {
        self.owner.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn stored_owner(&self) -> Owner {
        Storage::new(self.device.clone())
            .read(StorageArea::Shared, Key::Owner)
            .map_or(Owner::Guest, Owner::Account)
    }

    pub fn owner(&self) -> Owner {
        self.lock().get_or_insert_with(|| self.stored_owner()).clone()
    }

    /// Takes up the owner that was last stored, by any tab. Says whether that is a change.
    pub fn follow_stored_owner(&self) -> bool {
        let stored = self.stored_owner();
        self.lock().replace(stored.clone()).is_some_and(|old| old != stored)
    }

    /// If storage refuses an account, the guest is the owner.
    pub fn store_owner(&self, owner: &Owner) {
        let storage = Storage::new(self.device.clone());
        if !owner.account().is_some_and(|id| storage.write(StorageArea::Shared, Key::Owner, &id)) {
            storage.remove(StorageArea::Shared, Key::Owner);
        }
    }

    /// Removes every key of an account.
    pub fn erase_account(&self, id: &str) {
        let prefix = Owner::Account(id.to_owned()).prefix();
        for area in [StorageArea::Shared, StorageArea::Tab] {
            for key in self.device.keys(area).iter().filter(|key| key.starts_with(&prefix)) {
                self.device.remove(area, key);
            }
        }
    }

    fn real_key(&self, key: &str) -> String {
        let owner = self.owner();
        match key.strip_prefix(&urls::storage_prefix()) {
            Some(name) if owner != Owner::Guest && !is_of_device(key) => owner.prefix() + name,
            _ => key.to_owned(),
        }
    }
}

fn is_of_device(key: &str) -> bool {
    Key::OF_DEVICE.iter().any(|of_device| of_device.text() == key)
}

impl Device for OwnedDevice {
    fn keys(&self, area: StorageArea) -> Vec<String> {
        let (own_prefix, plain_prefix) = (self.owner().prefix(), urls::storage_prefix());
        let of_device = Key::OF_DEVICE.map(Key::text);
        let as_seen = |key: String| match key.strip_prefix(&own_prefix) {
            Some(name) => (!name.starts_with(ACCOUNTS_FOLDER)).then(|| format!("{plain_prefix}{name}")),
            None => of_device.contains(&key).then_some(key),
        };
        self.device.keys(area).into_iter().filter_map(as_seen).collect()
    }

    fn read(&self, area: StorageArea, key: &str) -> Option<String> {
        self.device.read(area, &self.real_key(key))
    }

    fn write(&self, area: StorageArea, key: &str, text: &str) -> bool {
        self.device.write(area, &self.real_key(key), text)
    }

    fn remove(&self, area: StorageArea, key: &str) {
        self.device.remove(area, &self.real_key(key));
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
