//! Changes whose data is on the screen, and keeps the list of accounts that have data in this browser. An account's
//! data stays while it is signed out, since some of it may not have reached the server.

use serde::{Deserialize, Serialize};

use super::settings;
use crate::{
    game::context::GameContext,
    records::{bests, course::Course},
    settings::Settings,
    storage::{Key, Owner, Storage, StorageArea},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownAccount {
    pub id: String,
    pub name: String,
}

pub fn known_accounts(storage: &Storage) -> Vec<KnownAccount> {
    storage.read(StorageArea::Shared, Key::Accounts).unwrap_or_default()
}

fn list_account(storage: &Storage, id: &str, name: Option<&str>) {
    let mut accounts = known_accounts(storage);
    accounts.retain(|known| known.id != id);
    accounts.extend(name.map(|name| KnownAccount { id: id.to_owned(), name: name.to_owned() }));
    if accounts.is_empty() {
        storage.remove(StorageArea::Shared, Key::Accounts);
    } else {
        storage.write(StorageArea::Shared, Key::Accounts, &accounts);
    }
}

/// Notes an account, or its new name.
pub fn remember(context: &GameContext, account: &KnownAccount) {
    if !known_accounts(&context.storage()).contains(account) {
        list_account(&context.storage(), &account.id, Some(&account.name));
    }
}

pub fn lost_account(context: &GameContext) -> Option<Owner> {
    let (accounts, owner) = (known_accounts(&context.storage()), context.ownership.owner());
    let own = accounts.iter().find(|known| owner.account() == Some(&known.id))?;
    let lost = accounts.iter().find(|known| known.name == own.name && known.id != own.id)?;
    // One that is being taken over has had its answer.
    Some(Owner::Account(lost.id.clone())).filter(|lost| joining(&context.storage()).as_ref() != Some(lost))
}

/// Its data stays, in case the site gets the account back.
pub fn disclaim_lost_account(context: &GameContext) {
    if let Some(Owner::Account(id)) = lost_account(context) {
        list_account(&context.storage(), &id, Some(""));
    }
}

/// Erases all of an account but its history.
pub fn forget(context: &GameContext, id: &str) {
    context.ownership.erase_account(id);
    list_account(&context.storage(), id, None);
}

/// Whether the owner has anything but settings outside the history.
pub fn has_progress(context: &GameContext) -> bool {
    let storage = context.storage();
    let course = Course { was_offered: false, ..Course::read(&storage) };
    context.library.games().iter().any(|saved| saved.state.moves > 0)
        || !context.library.endings.waiting().is_empty()
        || !bests::all(&storage).is_empty()
        || course != Course::default()
}

fn store_settings(storage: &Storage, settings: &Settings) {
    if *settings != settings::stored(storage) {
        storage.write(StorageArea::Shared, Key::Settings, settings);
    }
}

/// Stores a new owner for every tab. The settings that are about the device go on as they are.
pub fn change(context: &GameContext, owner: &Owner) {
    let (old, new) = (context.storage(), context.ownership.storage_of(owner));
    // Whoever plays next must not be swept up by a move that never finished.
    old.remove(StorageArea::Shared, Key::Joining);
    store_settings(&new, &settings::on_device(&settings::stored(&new), &settings::stored(&old)));
    context.ownership.store_owner(owner);
}

/// Moves all that another owner has outside the history to the present one, and notes that the history is to follow.
/// A value is removed only once its copy is stored.
pub fn take_over(context: &GameContext, other: &Owner) {
    let (from, to) = (context.ownership.storage_of(other), context.storage());
    to.write(StorageArea::Shared, Key::Joining, other);
    let move_key = |area, key: Key| {
        if from.read_text(area, key).is_some_and(|text| to.write_text(area, key, &text)) {
            from.remove(area, key);
        }
    };
    from.names(Key::Game("")).iter().for_each(|name| move_key(StorageArea::Shared, Key::Game(name)));
    from.names(Key::EndedGame(""))
        .iter()
        .for_each(|name| move_key(StorageArea::Shared, Key::EndedGame(name)));
    from.names(Key::UnfinishedPath(""))
        .iter()
        .for_each(|id| move_key(StorageArea::Shared, Key::UnfinishedPath(id)));
    for key in [Key::CurrentGame, Key::Nickname, Key::PointerPath, Key::Sitting] {
        move_key(StorageArea::Shared, key);
        move_key(StorageArea::Tab, key);
    }
    let others = bests::all(&from);
    if !others.is_empty() && bests::merge(&to, &others) {
        bests::erase(&from);
    }
    let course = Course::read(&from);
    let merge = |own: &mut Course| {
        own.merge(&course);
        own.run = own.run.max(course.run);
        own.was_offered |= course.was_offered;
    };
    if course != Course::default() && Course::change(&to, merge) {
        Course::erase(&from);
    }
    // An account that has synced here has settings of its own.
    if to.read_text(StorageArea::Shared, Key::Synced).is_none()
        && settings::stored(&from) != Settings::default()
    {
        store_settings(&to, &settings::stored(&from));
    }
}

/// The owner whose history has yet to be moved to the present one.
pub fn joining(storage: &Storage) -> Option<Owner> {
    storage.read(StorageArea::Shared, Key::Joining)
}

pub fn end_joining(context: &GameContext) {
    if let Some(Owner::Account(id)) = joining(&context.storage()) {
        forget(context, &id);
    }
    context.storage().remove(StorageArea::Shared, Key::Joining);
}
