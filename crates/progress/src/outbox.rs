//! What waits to be sent to an account. The outbox names parts of the history, and each is read as it then stands.
//!
//! | Key | Value |
//! |---|---|
//! | `outbox/…` | [`Queued`] |
//! | `made/ID` | [`OwnGame`] |

use minesweeper_protocol::sync::Cursor;
use minesweeper_session::{records::bests::Best, sync::Contact};
use serde::{Deserialize, Serialize};

use crate::{
    calendar::Day,
    entry::Entry,
    store::{Result, Store, json, list},
};

/// How far the archive has come with the server. It is stored in the same transaction as the items that it accounts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SyncProgress {
    pub cursor: Cursor,
    pub contact: Contact,
    /// The server had nothing more to give. Until then it takes nothing, so nothing is sent.
    pub is_caught_up: bool,
    /// The account was at its quota.
    pub is_full: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Queued {
    Day(Day),
    Drill(String),
    Earlier(Best),
    Game { ended_ms: u64, id: String },
    RankedPlace,
}

impl Queued {
    pub fn game(entry: &Entry) -> Self {
        Self::Game { ended_ms: entry.ended_ms, id: entry.id.clone() }
    }

    /// Games go in their order, so that another device need not count its totals again for each batch.
    fn key(&self) -> String {
        match self {
            Self::Day(day) => format!("outbox/day/{}", day.0),
            Self::Drill(id) => format!("outbox/drill/{id}"),
            Self::Earlier(best) => {
                format!("outbox/earlier/{}/{}/{}", best.kind_key(), best.time_ms, best.moves)
            }
            Self::Game { ended_ms, id } => format!("outbox/game/{ended_ms:013}/{id}"),
            // It sorts after the games that it speaks for.
            Self::RankedPlace => "outbox/ranked".into(),
        }
    }
}

/// A game that came into the history on this device, and when. An erasure spares those that are newer than it.
#[derive(Serialize, Deserialize)]
pub struct OwnGame {
    pub id: String,
    pub made_ms: u64,
}

pub fn add(store: &impl Store, queued: &Queued) -> Result<()> {
    store.put(&queued.key(), &json(queued))
}

pub fn add_own_game(store: &impl Store, entry: &Entry, made_ms: u64) -> Result<()> {
    store.put(&format!("made/{}", entry.id), &json(&OwnGame { id: entry.id.clone(), made_ms }))?;
    add(store, &Queued::game(entry))
}

pub async fn own_games(store: &impl Store) -> Result<Vec<OwnGame>> {
    list(store, "made/", "", None).await
}

pub fn remove(store: &impl Store, queued: &Queued) -> Result<()> {
    store.delete(&queued.key())
}

pub async fn holds(store: &impl Store, queued: &Queued) -> Result<bool> {
    Ok(store.get(&queued.key()).await?.is_some())
}

pub async fn first(store: &impl Store, most: u32) -> Result<Vec<Queued>> {
    list(store, "outbox/", "", Some(most)).await
}

pub async fn has_any(store: &impl Store) -> Result<bool> {
    Ok(!first(store, 1).await?.is_empty())
}
