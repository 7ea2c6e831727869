//! What the Progress page shows: the archive in, plain values out. It reads the running totals of
//! one kind of game, and one page of its games.

use serde::{Deserialize, Serialize};

use crate::{
    archive::Archive,
    calendar::Calendar,
    drills::Due,
    entry::{Entry, Kind},
    running_totals::Totals,
    store::{Result, Store},
    tally::Tally,
};

/// How many games are listed at a time.
const PAGE: usize = 15;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overview {
    /// The last played first.
    pub tallies: Vec<Tally>,
    pub details: Option<KindDetails>,
    pub calendar: Calendar,
    pub drills: Due,
}

/// One kind of game in full.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KindDetails {
    pub kind: Kind,
    pub totals: Totals,
    pub games: GamesPage,
    /// The ids of those of the best wins that still have their replay.
    pub best_replays: Vec<String>,
}

/// A page of games, the newest first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GamesPage {
    /// Each with whether its replay is kept.
    pub entries: Vec<(Entry, bool)>,
    /// Where the next page begins.
    pub older: Option<String>,
}

pub(crate) async fn games_page(
    archive: &Archive<'_, impl Store>,
    kind: Kind,
    from: &str,
) -> Result<GamesPage> {
    let mut page = archive.entries(kind, from, Some(PAGE as u32 + 1)).await?;
    let (older, mut entries) = (page.get(PAGE).map(Entry::sort_key), Vec::new());
    page.truncate(PAGE);
    for entry in page {
        let has_replay = archive.has_replay(entry.ended_ms, &entry.id).await?;
        entries.push((entry, has_replay));
    }
    Ok(GamesPage { entries, older })
}

async fn details(archive: &Archive<'_, impl Store>, kind: Kind) -> Result<KindDetails> {
    let (totals, mut best_replays) = (archive.totals(kind, &archive.running_totals(kind).await?), Vec::new());
    for win in &totals.best {
        if archive.has_replay(win.ended_ms, &win.id).await? {
            best_replays.push(win.id.clone());
        }
    }
    Ok(KindDetails { kind, totals, games: games_page(archive, kind, "").await?, best_replays })
}

/// With the details of the `wanted` kind, or else of the one last played.
pub(crate) async fn overview(
    archive: &Archive<'_, impl Store>,
    wanted: Option<Kind>,
    now_ms: u64,
    offset_minutes: i16,
) -> Result<Overview> {
    let tallies = archive.summary.tallies.clone();
    let details = match tallies.iter().find(|tally| Some(tally.kind) == wanted).or(tallies.first()) {
        Some(tally) => Some(details(archive, tally.kind).await?),
        None => None,
    };
    let calendar = archive.summary.days.calendar(now_ms, offset_minutes);
    Ok(Overview { tallies, details, calendar, drills: archive.drills().await?.due(now_ms) })
}
