//! Keeps a new recovery code until its player has saved it: the server's code in; what the account page shows out.
//!
//! The code is in the tab's storage and is no owner's, since sign-up gives it before its account is the owner. The
//! account gets a mark, which outlasts the tab. A code is dropped as soon as the owner lacks its mark, as after a sign-out.

use serde::{Deserialize, Serialize};

use super::owners::known_accounts;
use crate::{
    game::context::GameContext,
    storage::{Device, Key, Storage, StorageArea},
};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct NewCode {
    /// The account's.
    pub name: String,
    pub code: String,
}

#[derive(Serialize, Deserialize)]
struct KeptCode {
    new: NewCode,
    /// Random, so that the mark of another tab's later code differs.
    mark: u32,
    is_marked: bool,
}

fn mark(storage: &Storage) -> Option<u32> {
    storage.read(StorageArea::Shared, Key::CodeUnsaved)
}

pub fn keep(context: &GameContext, new: NewCode) {
    let kept = KeptCode { new, mark: context.ownership.random() as u32, is_marked: false };
    context.storage().write(StorageArea::Tab, Key::NewCode, &kept);
    follow_owner(context);
}

/// Marks the code's account once it is the owner, and drops a code that is another's or out of date. Gives what is left.
pub fn follow_owner(context: &GameContext) -> Option<NewCode> {
    let (storage, owner) = (context.storage(), context.ownership.owner());
    let mut kept: KeptCode = storage.read(StorageArea::Tab, Key::NewCode)?;
    let is_good = match owner.account() {
        _ if kept.is_marked => mark(&storage) == Some(kept.mark),
        Some(id) => {
            known_accounts(&storage).iter().any(|known| known.id == id && known.name == kept.new.name)
        }
        None => return Some(kept.new),
    };
    if !is_good {
        storage.remove(StorageArea::Tab, Key::NewCode);
        return None;
    }
    if !kept.is_marked && storage.write(StorageArea::Shared, Key::CodeUnsaved, &kept.mark) {
        kept.is_marked = true;
        storage.write(StorageArea::Tab, Key::NewCode, &kept);
    }
    Some(kept.new)
}

impl Storage {
    /// Whether this browser was given a code for the owner, who has not said that it is saved.
    pub fn is_code_unsaved(&self) -> bool {
        mark(self).is_some()
    }

    /// The mark stays.
    pub fn drop_new_code(&self) {
        self.remove(StorageArea::Tab, Key::NewCode);
    }

    /// For a code that is saved, or has ended.
    pub fn settle_code(&self) {
        self.drop_new_code();
        self.remove(StorageArea::Shared, Key::CodeUnsaved);
    }
}
