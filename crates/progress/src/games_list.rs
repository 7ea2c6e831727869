//! The list of a board's games: an order and filters in, a page of entries out. In the order of time and with no
//! filter it reads one page. Any other list reads all the games of that board.

use std::cmp::Reverse;

use minesweeper_core::Board;
use serde::{Deserialize, Serialize};

use crate::{
    archive::Archive,
    entry::{Entry, GameOutcome},
    store::{Result, Store},
};

/// How many games are listed at a time.
const PAGE: usize = 15;

/// All but the first put the wins before the other games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum GameOrder {
    #[default]
    Newest,
    Time,
    Speed,
    Bbbv,
    Efficiency,
}

/// Each filter that is on lists only such games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GamesQuery {
    pub order: GameOrder,
    pub won: bool,
    pub ranked: bool,
    pub no_flags: bool,
    pub no_guess: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GamesPage {
    /// Each with whether its replay is kept.
    pub entries: Vec<(Entry, bool)>,
    /// The [sort key](Entry::sort_key) of the game that the next page begins with.
    pub next: Option<String>,
}

impl GamesQuery {
    fn admits(self, entry: &Entry) -> bool {
        (!self.won || entry.outcome == GameOutcome::Won)
            && (!self.ranked || entry.ranked)
            && (!self.no_flags || entry.no_flags)
            && (!self.no_guess || entry.kind.no_guess.is_some())
    }

    /// Higher comes first.
    fn merit(self, entry: &Entry) -> Option<u64> {
        let millionths = |figure: f64| (figure * 1e6) as u64;
        match self.order {
            _ if entry.outcome != GameOutcome::Won => None,
            GameOrder::Newest => None,
            GameOrder::Time => Some((u32::MAX - entry.time_ms).into()),
            GameOrder::Speed => entry.rate().map(millionths),
            GameOrder::Bbbv => Some(entry.bbbv.into()),
            GameOrder::Efficiency => entry.efficiency().map(millionths),
        }
    }
}

/// The games of a board with any options, from a [`GamesPage::next`] on.
pub(crate) async fn games_page(
    archive: &Archive<'_, impl Store>,
    board: Board,
    query: GamesQuery,
    from: &str,
) -> Result<GamesPage> {
    let (stored_from, limit) =
        if query == GamesQuery::default() { (from, Some(PAGE as u32 + 1)) } else { ("", None) };
    let mut games = Vec::new();
    for tally in archive.summary.tallies.iter().filter(|tally| tally.kind.board == board) {
        games.extend(archive.entries(tally.kind, stored_from, limit).await?);
    }
    games.retain(|entry| query.admits(entry));
    games.sort_by_cached_key(|entry| (Reverse(query.merit(entry)), entry.sort_key()));
    let first = games.iter().position(|entry| entry.sort_key() == from).unwrap_or_default();

    let next = games.get(first + PAGE).map(Entry::sort_key);
    let mut entries = Vec::new();
    for entry in games.into_iter().skip(first).take(PAGE) {
        let has_replay = archive.has_replay(entry.ended_ms, &entry.id).await?;
        entries.push((entry, has_replay));
    }
    Ok(GamesPage { entries, next })
}
