//! How the history is laid out in the store, and how a game gets there. No cost grows with the number of games,
//! except that of a recount.
//!
//! | Key | Value |
//! |---|---|
//! | `head` | [`ArchiveSummary`] |
//! | `drills` | [`Drills`] |
//! | `game/ID`, and `list/KIND/SORT_KEY` for paging | [`Entry`] |
//! | `ledger/KIND` | [`RunningTotals`] |
//! | `replay/ID` | [`KeptReplay`] |
//! | `shelf/DATE/ID`, the oldest replay first | [`ReplayIndexEntry`] |
//! | `outbox/…`, `made/ID` | See [`outbox`] |

use minesweeper_protocol::sync::MOST_REPLAYS;
use minesweeper_session::records::bests::Best;
use serde::{Deserialize, Serialize};

use crate::{
    calendar::{Day, Days},
    drills::{Drill, Drills},
    entry::{Entry, Kind},
    kept_replay::KeptReplay,
    outbox::{self, Queued, SyncProgress},
    review::ReviewedGame,
    running_totals::{RunningTotals, Totals, Win},
    store::{Result, Store, json, list, read},
    tally::Tally,
};

/// Past this or [`MOST_REPLAYS`], the oldest replays go. Their games stay in the lists and the totals.
pub const MOST_REPLAY_MB: u64 = 30;

/// What is stored once for the whole archive, and read by every request.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct ArchiveSummary {
    /// The last played first.
    pub tallies: Vec<Tally>,
    pub days: Days,
    /// Bests that no game in the history accounts for.
    pub earlier: Vec<Best>,
    replays: u32,
    replay_bytes: u64,
    /// False in an archive of release 97bebfd, whose totals have no records for 3BV/s or for no flags.
    #[serde(default)]
    has_speed_records: bool,
    /// None until the server has first answered. From then on, every change waits in the outbox.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sync: Option<SyncProgress>,
    /// Where to go on reading an account's ranked games.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ranked_after: Option<String>,
}

/// A replay's age and size, so that the oldest can be dropped without being read.
#[derive(Serialize, Deserialize)]
struct ReplayIndexEntry {
    id: String,
    ended_ms: u64,
    bytes: u64,
}

fn replay_index_key(ended_ms: u64, id: &str) -> String {
    format!("shelf/{ended_ms:013}/{id}")
}

fn list_folder(kind: Kind) -> String {
    format!("list/{}/", kind.key())
}

/// One transaction's view of the store. Changes are whole only after [`Archive::close`].
pub(crate) struct Archive<'a, S> {
    pub store: &'a S,
    /// By the device's clock.
    pub now_ms: u64,
    /// What is added now is the server's, so it need not be sent there.
    pub is_from_server: bool,
    pub summary: ArchiveSummary,
    /// The running totals that have changed, with `None` for any that need a recount.
    changed: Vec<(Kind, Option<RunningTotals>)>,
}

impl<'a, S: Store> Archive<'a, S> {
    pub async fn open(store: &'a S, now_ms: u64) -> Result<Self> {
        let empty = || ArchiveSummary { has_speed_records: true, ..ArchiveSummary::default() };
        Ok(Self {
            store,
            now_ms,
            is_from_server: false,
            summary: read(store, "head").await?.unwrap_or_else(empty),
            changed: Vec::new(),
        })
    }

    /// Gives an earlier archive what it lacks, from the replays that it still has. Returns whether it did.
    pub async fn upgrade(&mut self) -> Result<bool> {
        if std::mem::replace(&mut self.summary.has_speed_records, true) {
            return Ok(false);
        }
        for id in self.replay_ids().await? {
            // One that cannot be read must not keep every later game out.
            if let (Ok(Some(entry)), Ok(Some(replay))) = (self.entry(&id).await, self.replay(&id).await)
                && replay.has_no_flags()
            {
                self.put_entry(&Entry { no_flags: true, ..entry })?;
            }
        }
        self.changed = self.summary.tallies.iter().map(|tally| (tally.kind, None)).collect();
        Ok(true)
    }

    pub fn queue(&self, queued: &Queued) -> Result<()> {
        if self.summary.sync.is_some() && !self.is_from_server {
            outbox::add(self.store, queued)
        } else {
            Ok(())
        }
    }

    pub fn add_day(&mut self, day: Day) -> Result<()> {
        if self.summary.days.add(day) { self.queue(&Queued::Day(day)) } else { Ok(()) }
    }

    fn put_entry(&self, entry: &Entry) -> Result<()> {
        let keys = [format!("game/{}", entry.id), list_folder(entry.kind) + &entry.sort_key()];
        keys.iter().try_for_each(|key| self.store.put(key, &json(entry)))
    }

    pub async fn entry(&self, id: &str) -> Result<Option<Entry>> {
        read(self.store, &format!("game/{id}")).await
    }

    pub async fn all_entries(&self) -> Result<Vec<Entry>> {
        list(self.store, "game/", "", None).await
    }

    /// The newest first, from a [sort key](Entry::sort_key) on.
    pub async fn entries(&self, kind: Kind, from: &str, limit: Option<u32>) -> Result<Vec<Entry>> {
        list(self.store, &list_folder(kind), from, limit).await
    }

    pub async fn replay(&self, id: &str) -> Result<Option<KeptReplay>> {
        read(self.store, &format!("replay/{id}")).await
    }

    pub async fn has_replay(&self, ended_ms: u64, id: &str) -> Result<bool> {
        Ok(self.store.get(&replay_index_key(ended_ms, id)).await?.is_some())
    }

    pub async fn replay_ids(&self) -> Result<Vec<String>> {
        Ok(list(self.store, "shelf/", "", None)
            .await?
            .into_iter()
            .map(|ReplayIndexEntry { id, .. }| id)
            .collect())
    }

    pub async fn running_totals(&self, kind: Kind) -> Result<RunningTotals> {
        Ok(read(self.store, &format!("ledger/{}", kind.key())).await?.unwrap_or_default())
    }

    fn earlier(&self, kind: Kind) -> impl Iterator<Item = Best> {
        self.summary
            .earlier
            .iter()
            .copied()
            .filter(move |best| Kind::of(best.setup()) == kind && !best.is_first_tap())
    }

    /// A kind's totals, with the earlier bests ranked among its wins.
    pub fn totals(&self, kind: Kind, running_totals: &RunningTotals) -> Totals {
        let mut totals = running_totals.totals();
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

    /// A drill that has never been tried travels with its game.
    pub async fn add_drills(&self, new: Vec<Drill>) -> Result<()> {
        if new.is_empty() {
            return Ok(());
        }
        let mut drills = self.drills().await?;
        for drill in new {
            if drill.tries > 0 {
                self.queue(&Queued::Drill(drill.id.clone()))?;
            }
            drills.add(drill);
        }
        self.store.put("drills", &json(&drills))
    }

    /// Stores a game if it supersedes `old`, the stored entry with its id, or there is none. Returns whether it did.
    pub async fn add(&mut self, entry: &Entry, old: Option<&Entry>) -> Result<bool> {
        if old.is_some_and(|old| !entry.supersedes(old)) {
            return Ok(false);
        }
        if let Some(old) = old {
            self.store.delete(&(list_folder(old.kind) + &old.sort_key()))?;
            self.change_running_totals(old.kind, &|running_totals| running_totals.remove(&old.id)).await?;
            if let Some(indexed) = read(self.store, &replay_index_key(old.ended_ms, &old.id)).await? {
                self.drop_replay(&indexed)?;
            }
        }
        self.put_entry(entry)?;
        self.add_day(Day::of(entry.ended_ms, entry.offset_minutes))?;
        if self.summary.sync.is_some() && !self.is_from_server {
            outbox::add_own_game(self.store, entry, self.now_ms)?;
        }
        self.change_running_totals(entry.kind, &|running_totals| running_totals.add(entry)).await?;
        Ok(true)
    }

    async fn change_running_totals(
        &mut self,
        kind: Kind,
        change: &dyn Fn(&mut RunningTotals) -> bool,
    ) -> Result<()> {
        let mut running_totals = match self.changed.iter().position(|(other, _)| *other == kind) {
            Some(index) => self.changed.swap_remove(index).1,
            None => Some(self.running_totals(kind).await?),
        };
        running_totals.take_if(|running_totals| !change(running_totals));
        self.changed.push((kind, running_totals));
        Ok(())
    }

    /// Stores a reviewed game with its replay, unless a better copy is there. Gives its drills if it did.
    pub async fn add_reviewed(&mut self, game: ReviewedGame) -> Result<Vec<Drill>> {
        let old = self.entry(&game.entry.id).await?;
        if !self.add(&game.entry, old.as_ref()).await? {
            return Ok(Vec::new());
        }
        if let Some(replay) = &game.replay {
            self.add_replay(&game.entry, replay)?;
        }
        Ok(game.drills)
    }

    /// The entry must be the stored one, and have no replay yet.
    pub fn add_replay(&mut self, entry: &Entry, replay: &KeptReplay) -> Result<()> {
        let replay = json(replay);
        let indexed =
            ReplayIndexEntry { id: entry.id.clone(), ended_ms: entry.ended_ms, bytes: replay.len() as u64 };
        self.store.put(&format!("replay/{}", entry.id), &replay)?;
        self.summary.replays += 1;
        self.summary.replay_bytes += indexed.bytes;
        self.store.put(&replay_index_key(entry.ended_ms, &entry.id), &json(&indexed))
    }

    fn drop_replay(&mut self, indexed: &ReplayIndexEntry) -> Result<()> {
        self.summary.replays = self.summary.replays.saturating_sub(1);
        self.summary.replay_bytes = self.summary.replay_bytes.saturating_sub(indexed.bytes);
        self.store.delete(&format!("replay/{}", indexed.id))?;
        self.store.delete(&replay_index_key(indexed.ended_ms, &indexed.id))
    }

    /// Whether a best is faster than any time that the archive knows of.
    pub fn lacks(&self, best: Best) -> bool {
        let kind = Kind::of(best.setup());
        let played =
            self.summary.tallies.iter().filter(|tally| tally.kind == kind).filter_map(|tally| tally.best_ms);
        let mut known = played.chain(self.earlier(kind).map(|other| other.time_ms));
        !best.is_first_tap() && known.all(|time_ms| best.time_ms < time_ms)
    }

    pub async fn add_earlier(&mut self, best: Best) -> Result<()> {
        if !self.summary.earlier.contains(&best) {
            let kind = Kind::of(best.setup());
            self.summary.earlier.push(best);
            self.queue(&Queued::Earlier(best))?;
            self.set_tally(Tally::of(kind, &self.running_totals(kind).await?));
        }
        Ok(())
    }

    /// Brings the totals up to date, and then carries over those `bests` that no game accounts for.
    pub async fn close(mut self, bests: &[Best]) -> Result<()> {
        for (kind, running_totals) in std::mem::take(&mut self.changed) {
            let running_totals =
                match running_totals.filter(|running_totals| running_totals.newest().is_some()) {
                    Some(running_totals) => running_totals,
                    None => RunningTotals::of(self.entries(kind, "", None).await?.into_iter().rev()),
                };
            self.store.put(&format!("ledger/{}", kind.key()), &json(&running_totals))?;
            self.set_tally(Tally::of(kind, &running_totals));
        }
        for &best in bests {
            if self.lacks(best) {
                self.add_earlier(best).await?;
            }
        }
        while self.summary.replays > MOST_REPLAYS || self.summary.replay_bytes > MOST_REPLAY_MB * 1_000_000 {
            let Some(oldest) = list(self.store, "shelf/", "", Some(1)).await?.pop() else { break };
            self.drop_replay(&oldest)?;
        }
        self.store.put("head", &json(&self.summary))
    }

    fn set_tally(&mut self, tally: Tally) {
        let tallies = &mut self.summary.tallies;
        tallies.retain(|other| other.kind != tally.kind);
        tallies.insert(tallies.partition_point(|other| other.last_ms > tally.last_ms), tally);
    }
}
