//! How the history lies in the store, and how a game gets there. No cost grows with the number of games,
//! except that of a recount.
//!
//! | Key | Value |
//! |---|---|
//! | `head` | [`Head`] |
//! | `drills` | [`Drills`] |
//! | `game/ID`, and `list/KIND/PLACE` for paging | [`Entry`] |
//! | `ledger/KIND` | [`Ledger`] |
//! | `replay/ID` | [`Record`] |
//! | `shelf/DATE/ID`, the oldest replay first | [`Shelved`] |

use minesweeper_protocol::record::Record;
use minesweeper_session::bests::Best;
use serde::{Deserialize, Serialize};

use crate::{
    calendar::Days,
    drills::Drills,
    entry::{Entry, Kind},
    ledger::{Ledger, Totals, Win},
    store::{Result, Store, list, read, text},
    tally::Tally,
};

/// Past either limit the oldest replays go. Their games stay in the lists and the totals.
pub const MOST_REPLAYS: u32 = 2000;
pub const MOST_REPLAY_MB: u64 = 30;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Head {
    /// The last played first.
    pub tallies: Vec<Tally>,
    pub days: Days,
    /// Bests that no game in the history accounts for.
    pub earlier: Vec<Best>,
    replays: u32,
    replay_bytes: u64,
}

#[derive(Serialize, Deserialize)]
struct Shelved {
    id: String,
    ended_ms: u64,
    bytes: u64,
}

fn shelf_key(ended_ms: u64, id: &str) -> String {
    format!("shelf/{ended_ms:013}/{id}")
}

fn folder(kind: Kind) -> String {
    format!("list/{}/", kind.key())
}

/// One transaction's view of the store. Changes are whole only after [`Archive::close`].
pub(crate) struct Archive<'a, S> {
    store: &'a S,
    pub head: Head,
    /// The ledgers that have changed, with `None` for one that needs a recount.
    changed: Vec<(Kind, Option<Ledger>)>,
}

impl<'a, S: Store> Archive<'a, S> {
    pub async fn open(store: &'a S) -> Result<Self> {
        Ok(Self { store, head: read(store, "head").await?.unwrap_or_default(), changed: Vec::new() })
    }

    pub async fn entry(&self, id: &str) -> Result<Option<Entry>> {
        read(self.store, &format!("game/{id}")).await
    }

    pub async fn all_entries(&self) -> Result<Vec<Entry>> {
        list(self.store, "game/", "", None).await
    }

    /// The newest first, from a [place](Entry::place) on.
    pub async fn entries(&self, kind: Kind, from: &str, limit: Option<u32>) -> Result<Vec<Entry>> {
        list(self.store, &folder(kind), from, limit).await
    }

    pub async fn replay(&self, id: &str) -> Result<Option<Record>> {
        read(self.store, &format!("replay/{id}")).await
    }

    pub async fn has_replay(&self, ended_ms: u64, id: &str) -> Result<bool> {
        Ok(self.store.get(&shelf_key(ended_ms, id)).await?.is_some())
    }

    pub async fn replay_ids(&self) -> Result<Vec<String>> {
        Ok(list(self.store, "shelf/", "", None).await?.into_iter().map(|Shelved { id, .. }| id).collect())
    }

    pub async fn ledger(&self, kind: Kind) -> Result<Ledger> {
        Ok(read(self.store, &format!("ledger/{}", kind.key())).await?.unwrap_or_default())
    }

    fn earlier(&self, kind: Kind) -> impl Iterator<Item = Best> {
        self.head
            .earlier
            .iter()
            .copied()
            .filter(move |best| Kind::of(best.setup()) == kind && !best.is_first_tap())
    }

    /// A ledger's totals, with the earlier bests among its own.
    pub fn totals(&self, kind: Kind, ledger: &Ledger) -> Totals {
        let mut totals = ledger.totals();
        for Best { time_ms, .. } in self.earlier(kind) {
            if totals.best.iter().all(|win| win.time_ms != time_ms) {
                totals.rank(Win { id: String::new(), ended_ms: 0, offset_minutes: 0, time_ms, bbbv: 0 });
            }
        }
        totals
    }

    pub async fn drills(&self) -> Result<Drills> {
        Ok(read(self.store, "drills").await?.unwrap_or_default())
    }

    pub fn set_drills(&self, drills: &Drills) -> Result<()> {
        self.store.put("drills", &text(drills))
    }

    /// Stores a game, unless `old`, the entry with its id, says as much. It tells whether it did.
    pub async fn add(&mut self, entry: &Entry, old: Option<&Entry>) -> Result<bool> {
        if old.is_some_and(|old| !entry.supersedes(old)) {
            return Ok(false);
        }
        if let Some(old) = old {
            self.store.delete(&(folder(old.kind) + &old.place()))?;
            self.change_ledger(old.kind, &|ledger| ledger.remove(&old.id)).await?;
            if let Some(shelved) = read(self.store, &shelf_key(old.ended_ms, &old.id)).await? {
                self.drop_replay(&shelved)?;
            }
        }
        for key in [format!("game/{}", entry.id), folder(entry.kind) + &entry.place()] {
            self.store.put(&key, &text(entry))?;
        }
        self.head.days.add(entry);
        self.change_ledger(entry.kind, &|ledger| ledger.add(entry)).await?;
        Ok(true)
    }

    async fn change_ledger(&mut self, kind: Kind, change: &dyn Fn(&mut Ledger) -> bool) -> Result<()> {
        let mut ledger = match self.changed.iter().position(|(other, _)| *other == kind) {
            Some(index) => self.changed.swap_remove(index).1,
            None => Some(self.ledger(kind).await?),
        };
        ledger.take_if(|ledger| !change(ledger));
        self.changed.push((kind, ledger));
        Ok(())
    }

    /// The entry must be the stored one, and have no replay yet.
    pub fn add_replay(&mut self, entry: &Entry, replay: &Record) -> Result<()> {
        let replay = text(replay);
        let shelved = Shelved { id: entry.id.clone(), ended_ms: entry.ended_ms, bytes: replay.len() as u64 };
        self.store.put(&format!("replay/{}", entry.id), &replay)?;
        self.head.replays += 1;
        self.head.replay_bytes += shelved.bytes;
        self.store.put(&shelf_key(entry.ended_ms, &entry.id), &text(&shelved))
    }

    fn drop_replay(&mut self, shelved: &Shelved) -> Result<()> {
        self.head.replays = self.head.replays.saturating_sub(1);
        self.head.replay_bytes = self.head.replay_bytes.saturating_sub(shelved.bytes);
        self.store.delete(&format!("replay/{}", shelved.id))?;
        self.store.delete(&shelf_key(shelved.ended_ms, &shelved.id))
    }

    /// Whether a best is faster than any time that the archive knows of.
    pub fn lacks(&self, best: Best) -> bool {
        let kind = Kind::of(best.setup());
        let played =
            self.head.tallies.iter().filter(|tally| tally.kind == kind).filter_map(|tally| tally.best_ms);
        let mut known = played.chain(self.earlier(kind).map(|other| other.time_ms));
        !best.is_first_tap() && known.all(|time_ms| best.time_ms < time_ms)
    }

    pub async fn add_earlier(&mut self, best: Best) -> Result<()> {
        if !self.head.earlier.contains(&best) {
            let kind = Kind::of(best.setup());
            self.head.earlier.push(best);
            self.set_tally(Tally::of(kind, &self.ledger(kind).await?));
        }
        Ok(())
    }

    /// Brings the totals up to date, and then carries over those `bests` that no game accounts for.
    pub async fn close(mut self, bests: &[Best]) -> Result<()> {
        for (kind, ledger) in std::mem::take(&mut self.changed) {
            let ledger = match ledger.filter(|ledger| ledger.newest().is_some()) {
                Some(ledger) => ledger,
                None => Ledger::of(self.entries(kind, "", None).await?.into_iter().rev()),
            };
            self.store.put(&format!("ledger/{}", kind.key()), &text(&ledger))?;
            self.set_tally(Tally::of(kind, &ledger));
        }
        for &best in bests {
            if self.lacks(best) {
                self.add_earlier(best).await?;
            }
        }
        while self.head.replays > MOST_REPLAYS || self.head.replay_bytes > MOST_REPLAY_MB * 1_000_000 {
            let Some(oldest) = list(self.store, "shelf/", "", Some(1)).await?.pop() else { break };
            self.drop_replay(&oldest)?;
        }
        self.store.put("head", &text(&self.head))
    }

    fn set_tally(&mut self, tally: Tally) {
        let tallies = &mut self.head.tallies;
        tallies.retain(|other| other.kind != tally.kind);
        tallies.insert(tallies.partition_point(|other| other.last_ms > tally.last_ms), tally);
    }
}
