//! What the Progress page shows: the archive in, plain values out. It reads the running totals of
//! one kind of game.

use serde::{Deserialize, Serialize};

use crate::{
    archive::Archive,
    calendar::Calendar,
    drills::Due,
    entry::Kind,
    running_totals::Totals,
    store::{Result, Store},
    tally::Tally,
};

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

    /// The ids of those of the best wins that still have their replay.
    pub best_replays: Vec<String>,
}

async fn details(archive: &Archive<'_, impl Store>, kind: Kind) -> Result<KindDetails> {
    let (totals, mut best_replays) = (archive.totals(kind, &archive.running_totals(kind).await?), Vec::new());
    for win in [&totals.best, &totals.best_rates, &totals.best_no_flags].into_iter().flatten() {
        if archive.has_replay(win.ended_ms, &win.id).await? {
            best_replays.push(win.id.clone());
        }
    }
    Ok(KindDetails { kind, totals, best_replays })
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
