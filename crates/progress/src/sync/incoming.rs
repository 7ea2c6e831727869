//! Takes the server's reply into the archive, in one transaction with the cursor that accounts for it.

use minesweeper_protocol::sync::{Cursor, Item, SyncReply};
use minesweeper_session::{
    records::bests::Best,
    sync::{Contact, Erasure},
};
use serde::{Deserialize, Serialize};

use super::{
    items::{Part, game_rank},
    outgoing,
};
use crate::{
    archive::Archive,
    drills::Drill,
    entry::Entry,
    outbox::{self, Queued, SyncProgress},
    store::{Result, Store},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Incoming {
    /// The archive's cursor when the request was made.
    pub(crate) old_cursor: Option<Cursor>,
    /// The device's date then.
    pub(crate) asked_ms: u64,
    pub(crate) reply: SyncReply,
    /// The request's items that the server now has, without their extras.
    pub(crate) settled: Vec<Item>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Taken {
    /// Another tab has taken a reply meanwhile, or erased the history. Nothing was changed.
    Overtaken,
    Stored {
        has_waiting: bool,
        is_full: bool,
        /// Of the games that came, and of those that an erasure spared.
        bests: Vec<Best>,
    },
}

/// Adds a part to the archive, but gives its drills back, since all drills are stored as one value.
async fn add(archive: &mut Archive<'_, impl Store>, part: Part) -> Result<Vec<Drill>> {
    match part {
        Part::Day(day) => archive.add_day(day)?,
        Part::Earlier(best) => archive.add_earlier(best).await?,
        Part::RankedPlace(place) => {
            archive.summary.ranked_after = archive.summary.ranked_after.take().max(Some(place))
        }
        Part::Drill(drill) => return Ok(vec![drill]),
        Part::Game(entry, extra) => {
            let old = archive.entry(&entry.id).await?;
            let is_new = archive.add(&entry, old.as_ref()).await?;
            if !is_new && old.as_ref() != Some(&entry) {
                return Ok(Vec::new());
            }
            if let Some(replay) = &extra.replay
                && (is_new || !archive.has_replay(entry.ended_ms, &entry.id).await?)
            {
                archive.add_replay(&entry, replay)?;
            }
            return Ok(extra.drills);
        }
    }
    Ok(Vec::new())
}

/// Takes what the server has out of the outbox, unless this device has a better copy.
async fn settle(archive: &Archive<'_, impl Store>, item: &Item) -> Result<()> {
    let Some(part) = Part::of(&Item { extra: None, ..item.clone() }) else { return Ok(()) };
    let (queued, own_rank) = match part {
        Part::Day(day) => (Queued::Day(day), None),
        Part::RankedPlace(_) => (Queued::RankedPlace, archive.summary.ranked_after.clone()),
        Part::Earlier(best) => (Queued::Earlier(best), None),
        Part::Drill(Drill { id, .. }) => {
            let own_rank = archive.drills().await?.0.iter().find(|own| own.id == id).map(Drill::rank);
            (Queued::Drill(id), own_rank)
        }
        Part::Game(entry, _) => {
            let Some(own) = archive.entry(&entry.id).await? else { return Ok(()) };
            // A replay that cannot be read was not sent, and never will be.
            let has_replay = archive.replay(&own.id).await.is_ok_and(|replay| replay.is_some());
            (Queued::game(&own), Some(game_rank(&own, has_replay)))
        }
    };
    if own_rank.is_none_or(|own| own <= item.rank) { outbox::remove(archive.store, &queued) } else { Ok(()) }
}

/// Empties the archive, and puts back the games that were played here after the erasure.
async fn erase<'a, S: Store>(archive: Archive<'a, S>, erasure: Erasure) -> Result<Archive<'a, S>> {
    let (store, drills, mut spared) = (archive.store, archive.drills().await?, Vec::new());
    for own in outbox::own_games(store).await?.into_iter().filter(|own| erasure.spares(own.made_ms, false)) {
        if let Some(entry) = archive.entry(&own.id).await?
            && erasure.spares(own.made_ms, !outbox::holds(store, &Queued::game(&entry)).await?)
        {
            spared.push((own.made_ms, outgoing::whole_game(&archive, entry, &drills).await?));
        }
    }
    store.clear()?;
    let (mut emptied, mut drills) = (Archive::open(store, archive.now_ms).await?, Vec::new());
    emptied.summary.sync = archive.summary.sync;
    for (made_ms, game) in spared {
        emptied.now_ms = made_ms;
        drills.extend(add(&mut emptied, game).await?);
    }
    emptied.now_ms = archive.now_ms;
    emptied.add_drills(drills).await.map(|()| emptied)
}

pub(crate) async fn take(mut archive: Archive<'_, impl Store>, incoming: &Incoming) -> Result<Taken> {
    let Incoming { old_cursor, asked_ms, reply, settled } = incoming;
    let before = archive.summary.sync;
    if before.map(|before| before.cursor) != *old_cursor {
        return Ok(Taken::Overtaken);
    }
    let mut bests = Vec::new();
    if let Some(erasure) =
        before.and_then(|before| before.contact.erasure_in(reply, *asked_ms, archive.now_ms))
    {
        archive = erase(archive, erasure).await?;
        bests.extend(archive.all_entries().await?.iter().filter_map(Entry::best));
    }
    if reply.is_restart {
        outgoing::queue_all(&archive, before.is_none()).await?;
    }
    // A new device has nothing to settle among the thousands of games that it reads.
    let had_waiting = outbox::has_any(archive.store).await?;
    archive.is_from_server = true;
    let mut drills = Vec::new();
    for part in reply.items.iter().filter_map(Part::of) {
        if let Part::Game(entry, _) = &part {
            bests.extend(entry.best());
        }
        drills.extend(add(&mut archive, part).await?);
    }
    archive.add_drills(drills).await?;
    for item in reply.items.iter().chain(settled).filter(|_| had_waiting) {
        settle(&archive, item).await?;
    }
    let has_waiting = outbox::has_any(archive.store).await?;
    let was_full = before.is_some_and(|before| before.is_full) && !reply.is_restart && settled.is_empty();
    let is_full = reply.is_full || (was_full && has_waiting);
    archive.summary.sync = Some(SyncProgress {
        cursor: reply.cursor,
        contact: Contact::of(reply),
        is_caught_up: !reply.has_more,
        is_full,
    });
    archive.close(&[]).await.map(|()| Taken::Stored { has_waiting, is_full, bests })
}
