//! What the Progress page shows: the archive in, plain values out. It reads one ledger and one page of games.

use serde::{Deserialize, Serialize};

use crate::{
    archive::Archive,
    calendar::Calendar,
    drills::Due,
    entry::{Entry, Kind},
    ledger::Totals,
    store::{Result, Store},
    tally::Tally,
};

/// How many games are listed at a time.
const PAGE: usize = 15;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overview {
    /// The last played first.
    pub tallies: Vec<Tally>,
    pub sheet: Option<Sheet>,
    pub calendar: Calendar,
    pub drills: Due,
}

/// One kind of game in full.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    pub kind: Kind,
    pub totals: Totals,
    pub games: Listed,
    /// The ids of those of the best wins that still have their replay.
    pub best_replays: Vec<String>,
}

/// A page of games, the newest first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listed {
    /// Each with whether its replay is kept.
    pub entries: Vec<(Entry, bool)>,
    /// Where the next page begins.
    pub older: Option<String>,
}

pub(crate) async fn listed(archive: &Archive<'_, impl Store>, kind: Kind, from: &str) -> Result<Listed> {
    let mut page = archive.entries(kind, from, Some(PAGE as u32 + 1)).await?;
    let (older, mut entries) = (page.get(PAGE).map(Entry::place), Vec::new());
    page.truncate(PAGE);
    for entry in page {
        let has_replay = archive.has_replay(entry.ended_ms, &entry.id).await?;
        entries.push((entry, has_replay));
    }
    Ok(Listed { entries, older })
}

async fn sheet(archive: &Archive<'_, impl Store>, kind: Kind) -> Result<Sheet> {
    let (totals, mut best_replays) = (archive.totals(kind, &archive.ledger(kind).await?), Vec::new());
    for win in &totals.best {
        if archive.has_replay(win.ended_ms, &win.id).await? {
            best_replays.push(win.id.clone());
        }
    }
    Ok(Sheet { kind, totals, games: listed(archive, kind, "").await?, best_replays })
}

/// With the sheet of the `wanted` kind, or else of the one last played.
pub(crate) async fn overview(
    archive: &Archive<'_, impl Store>,
    wanted: Option<Kind>,
    now_ms: u64,
    offset_minutes: i16,
) -> Result<Overview> {
    let tallies = archive.head.tallies.clone();
    let sheet = match tallies.iter().find(|tally| Some(tally.kind) == wanted).or(tallies.first()) {
        Some(tally) => Some(sheet(archive, tally.kind).await?),
        None => None,
    };
    let calendar = archive.head.days.calendar(now_ms, offset_minutes);
    Ok(Overview { tallies, sheet, calendar, drills: archive.drills().await?.due(now_ms) })
}
