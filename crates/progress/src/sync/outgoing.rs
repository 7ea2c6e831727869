//! Fills the outbox with a whole history, and reads the next batch of items from it.

use minesweeper_protocol::sync::{BATCH_ITEMS, Batch, Item};
use serde::{Deserialize, Serialize};

use super::items::{GameExtra, Part};
use crate::{
    archive::Archive,
    drills::Drills,
    entry::Entry,
    outbox::{self, Queued, SyncProgress},
    store::{Result, Store},
};

/// Queues the whole history, for a server that may have none of it.
pub(crate) async fn queue_all(archive: &Archive<'_, impl Store>, is_first_time: bool) -> Result<()> {
    for entry in archive.all_entries().await? {
        if is_first_time {
            outbox::add_own_game(archive.store, &entry, archive.now_ms)?;
        } else {
            outbox::add(archive.store, &Queued::game(&entry))?;
        }
    }
    let tried = archive.drills().await?.0.into_iter().filter(|drill| drill.tries > 0);
    let days = archive.summary.days.all().into_iter().map(Queued::Day);
    let earlier = archive.summary.earlier.iter().copied().map(Queued::Earlier);
    tried
        .map(|drill| Queued::Drill(drill.id))
        .chain(days)
        .chain(earlier)
        .chain([Queued::RankedPlace])
        .try_for_each(|queued| outbox::add(archive.store, &queued))
}

/// A game with its replay and its drills.
pub(crate) async fn whole_game(
    archive: &Archive<'_, impl Store>,
    entry: Entry,
    drills: &Drills,
) -> Result<Part> {
    let drills = drills.0.iter().filter(|drill| drill.is_from(&entry.id)).cloned().collect();
    // A replay that cannot be read must not hold up every later game.
    let replay = archive.replay(&entry.id).await.unwrap_or_default();
    Ok(Part::Game(entry, Box::new(GameExtra { replay, drills })))
}

/// None if it is no longer in the history.
async fn part(archive: &Archive<'_, impl Store>, queued: &Queued, drills: &Drills) -> Result<Option<Part>> {
    Ok(match queued {
        &Queued::Day(day) => Some(Part::Day(day)),
        Queued::RankedPlace => archive.summary.ranked_after.clone().map(Part::RankedPlace),
        &Queued::Earlier(best) => Some(Part::Earlier(best)),
        Queued::Drill(id) => drills.0.iter().find(|drill| drill.id == *id).cloned().map(Part::Drill),
        Queued::Game { ended_ms, id } => {
            match archive.entry(id).await?.filter(|entry| entry.ended_ms == *ended_ms) {
                Some(entry) => Some(whole_game(archive, entry, drills).await?),
                None => None,
            }
        }
    })
}

/// What the archive has for the server.
#[derive(Debug, Serialize, Deserialize)]
pub struct Outgoing {
    pub(crate) progress: Option<SyncProgress>,
    pub(crate) items: Vec<Item>,
}

pub(crate) async fn next_batch(archive: &Archive<'_, impl Store>) -> Result<Outgoing> {
    let (progress, mut batch) = (archive.summary.sync, Batch::default());
    let Some(SyncProgress { is_caught_up: true, is_full, .. }) = progress else {
        return Ok(Outgoing { progress, items: Vec::new() });
    };
    // One item is enough to find out whether the host has raised the quota.
    let most = if is_full { 1 } else { BATCH_ITEMS as u32 };
    let waiting = outbox::first(archive.store, most).await?;
    let drills = if waiting.is_empty() { Drills::default() } else { archive.drills().await? };
    for queued in waiting {
        if batch.is_full() {
            break;
        }
        match part(archive, &queued, &drills).await?.map(|part| part.to_item()).filter(Item::is_valid) {
            Some(item) => batch.fill([item]),
            None => outbox::remove(archive.store, &queued)?,
        }
    }
    Ok(Outgoing { progress, items: batch.items })
}
