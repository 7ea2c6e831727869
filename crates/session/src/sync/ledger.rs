//! How each of the [values](super::values) stands with the server. It finds what has changed by comparing, so the code
//! that changes a value need not know of sync. Storage in and items to send out, or a reply in and storage changed.

use std::collections::BTreeMap;

use minesweeper_protocol::sync::{Item, SyncReply};
use serde::{Deserialize, Serialize};

use super::{erasure::Contact, value::Value, values};
use crate::{
    game::context::GameContext,
    records::{bests, course::Course},
    storage::{Key, StorageArea},
};

/// The server remembers every game that has gone. These few are for a server that is restored from a backup.
const MOST_GONE: usize = 200;
/// The version of a value that was there before the ledger knew of it.
const FOUND: u64 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Rank {
    progress: u64,
    /// The time of the change, but always later than the version that it replaced. So a wrong clock can decide only
    /// between changes that knew nothing of each other.
    version: u64,
    /// It settles a tie.
    hash: u64,
}

impl Rank {
    fn text(self) -> String {
        format!("{:016x}.{:016x}.{:016x}", self.progress, self.version, self.hash)
    }

    fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split('.').map(|part| u64::from_str_radix(part, 16).ok());
        Some(Self { progress: parts.next()??, version: parts.next()??, hash: parts.next()?? })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Stamp {
    rank: Rank,
    /// Of this device's content when it was stamped.
    hash: u64,
    /// When it was changed here. None if it came from the server.
    made_ms: Option<u64>,
    is_sent: bool,
}

/// What the page has for the server.
#[derive(Debug)]
pub struct OwnItems {
    /// None before the first reply.
    pub contact: Option<Contact>,
    pub items: Vec<Item>,
    /// The device's date, which must come back with the reply.
    pub asked_ms: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Ledger {
    contact: Option<Contact>,
    stamps: BTreeMap<String, Stamp>,
    /// The key of a game that is changing by the second. It waits for a pause.
    #[serde(skip)]
    busy_game: Option<String>,
}

impl Ledger {
    fn read(context: &GameContext) -> Self {
        context.storage().read(StorageArea::Shared, Key::Synced).unwrap_or_default()
    }

    fn write(&self, context: &GameContext) -> bool {
        context.storage().write(StorageArea::Shared, Key::Synced, self)
    }

    /// With a value for each game that has gone.
    fn values(&self, context: &mut GameContext) -> BTreeMap<String, Value> {
        let mut values = values::read(context, |key| self.stamps.contains_key(key));
        for (key, stamp) in self.stamps.iter().filter(|(key, _)| values::can_go(key)) {
            values.entry(key.clone()).or_insert_with(|| Value::gone(stamp.rank.progress));
        }
        values
    }

    /// Gives each value that has changed a higher rank.
    fn stamp(&mut self, context: &mut GameContext) -> BTreeMap<String, Value> {
        let (values, now_ms) = (self.values(context), context.device.date_ms());
        for (key, &Value { progress, hash, is_default, .. }) in &values {
            if self.busy_game.as_ref() == Some(key) {
                continue;
            }

            let version = match self.stamps.get(key) {
                None if is_default => 0,
                None => FOUND,
                Some(old) if progress < old.rank.progress => continue,
                Some(old) if (progress, hash) == (old.rank.progress, old.hash) => continue,
                Some(old) => now_ms.max(old.rank.version.saturating_add(1)),
            };
            let rank = Rank { progress, version, hash };
            self.stamps.insert(key.clone(), Stamp { rank, hash, made_ms: Some(now_ms), is_sent: false });
        }
        values
    }

    /// Erases the progress, but for the values that `spares` names. A best may hold an erased time, so none is spared: they
    /// come back from the games that are.
    fn erase(&mut self, context: &mut GameContext, spares: impl Fn(&Stamp) -> bool) -> bool {
        let values = self.stamp(context);
        self.stamps
            .retain(|key, stamp| !values::is_progress(key) || (spares(stamp) && !values::is_best(key)));
        bests::erase(&context.storage());
        let mut is_stored = Course::erase(&context.storage());
        for (key, value) in
            values.iter().filter(|(key, _)| values::is_progress(key) && self.stamps.contains_key(*key))
        {
            is_stored &= values::merge(context, key, value.progress, &value.content);
        }
        is_stored
    }

    fn take(&mut self, context: &mut GameContext, items: &[Item]) -> bool {
        let (mut taken, mut is_stored) = (Vec::new(), true);
        for (item, rank) in items.iter().filter_map(|item| Some((item, Rank::parse(&item.rank)?))) {
            // What the account has comes before what a browser had when it first signed in.
            let wins = self.stamps.get(&item.key).is_none_or(|own| {
                let is_only_found =
                    own.rank.version == FOUND && !own.is_sent && own.rank.progress == rank.progress;
                rank > own.rank || is_only_found
            });
            // A best has both a time and a number of moves, so one that loses may still add to it.
            if (wins || values::is_best(&item.key))
                && !values::merge(context, &item.key, rank.progress, &item.content)
            {
                is_stored = false;
                break;
            }
            if wins {
                self.stamps.insert(item.key.clone(), Stamp { rank, hash: 0, made_ms: None, is_sent: true });
                taken.push(&item.key);
            } else if let Some(own) = self.stamps.get_mut(&item.key) {
                own.is_sent = own.rank == rank;
            }
        }
        // The content is stamped as this release writes it, or two releases would send it to each other for ever.
        let values = self.values(context);
        for key in taken {
            match values.get(key).zip(self.stamps.get_mut(key)) {
                Some((value, stamp)) => stamp.hash = value.hash,
                None => drop(self.stamps.remove(key)),
            }
        }
        is_stored
    }

    fn forget_oldest_gone(&mut self) {
        let gone = Value::gone(0).hash;
        let is_gone = |key: &str, stamp: &Stamp| values::can_go(key) && stamp.hash == gone && stamp.is_sent;
        let mut versions: Vec<u64> = self
            .stamps
            .iter()
            .filter(|(key, stamp)| is_gone(key, stamp))
            .map(|(_, stamp)| stamp.rank.version)
            .collect();
        versions.sort_unstable();
        if let Some(&last_to_go) = versions.iter().rev().nth(MOST_GONE) {
            self.stamps.retain(|key, stamp| !is_gone(key, stamp) || stamp.rank.version > last_to_go);
        }
    }
}

/// None if storage refuses the ledger.
pub fn outgoing(context: &mut GameContext, busy_game: Option<String>) -> Option<OwnItems> {
    let old = Ledger { busy_game, ..Ledger::read(context) };
    let mut ledger = old.clone();
    let values = ledger.stamp(context);
    let item = |(key, value): (String, Value)| {
        let stamp = ledger.stamps.get(&key)?;
        let is_as_stamped = (stamp.rank.progress, stamp.hash) == (value.progress, value.hash);
        let is_due = is_as_stamped && !stamp.is_sent && stamp.rank.version > 0;
        is_due.then(|| Item::new(key, stamp.rank.text(), value.content.to_string())).filter(Item::is_valid)
    };
    let items = values.into_iter().filter_map(item).collect();
    (ledger == old || ledger.write(context)).then_some(OwnItems {
        contact: ledger.contact,
        items,
        asked_ms: context.device.date_ms(),
    })
}

/// Taking a reply twice changes nothing. It gives false if storage refuses any of it, and the reply must then be asked for again.
pub fn take_reply(
    context: &mut GameContext,
    reply: &SyncReply,
    asked_ms: u64,
    busy_game: Option<String>,
) -> bool {
    let mut ledger = Ledger { busy_game, ..Ledger::read(context) };
    // Another tab has already taken a later reply.
    if ledger.contact.is_some_and(|contact| contact.erased_at > reply.cursor.erased_at) {
        return true;
    }
    if let Some(erasure) =
        ledger.contact.and_then(|contact| contact.erasure_in(reply, asked_ms, context.device.date_ms()))
        && !ledger.erase(context, |stamp| {
            stamp.made_ms.is_some_and(|made_ms| erasure.spares(made_ms, stamp.is_sent))
        })
    {
        return false;
    }
    ledger.contact = Some(Contact::of(reply));
    ledger.stamp(context);
    if reply.is_restart {
        ledger.stamps.values_mut().for_each(|stamp| stamp.is_sent = false);
    }
    let is_stored = ledger.take(context, &reply.items);
    ledger.forget_oldest_gone();
    ledger.write(context) && is_stored
}

/// The server has these items. One that has changed again since is still to be sent.
pub fn settle<'a>(context: &GameContext, items: impl Iterator<Item = &'a Item>) {
    let mut ledger = Ledger::read(context);
    for item in items {
        if let Some(stamp) = ledger.stamps.get_mut(&item.key) {
            stamp.is_sent |= stamp.rank.text() == item.rank;
        }
    }
    ledger.write(context);
}

/// Erases the bests and the course, as the player has asked on this device.
pub fn erase_progress(context: &GameContext) {
    bests::erase(&context.storage());
    Course::erase(&context.storage());
    let mut ledger = Ledger::read(context);
    if !ledger.stamps.is_empty() {
        ledger.stamps.retain(|key, _| !values::is_progress(key));
        ledger.write(context);
    }
}
