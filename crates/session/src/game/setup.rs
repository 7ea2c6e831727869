//! The kind of game that a player chooses, and where its layout came from.

use minesweeper_core::{Board, Ground, Layout, Logic, Shape};
use minesweeper_protocol::{site::Site, urls};
use minesweeper_text::{Text, text};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub board: Board,
    pub hint_tiles: bool,
    pub no_guess: Option<Logic>,
    /// The least logic that a no-guess layout must need.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub min_logic: Option<Logic>,
    pub ranked: bool,
    pub daily: Option<Shape>,
}

impl Setup {
    pub fn practice(board: Board, hint_tiles: bool) -> Self {
        Self { board, hint_tiles, no_guess: None, min_logic: None, ranked: false, daily: None }
    }

    pub fn of_layout(layout: &Layout) -> Self {
        Self::practice(layout.board(), layout.cells_with(Ground::Hint).next().is_some())
    }

    /// The game for a player who has chosen none.
    pub fn usual(site: &Site) -> Self {
        let (board, hint_tiles) = site.usual();
        Self::practice(board, hint_tiles)
    }

    /// Whether the player has a choice between practice and ranked play.
    pub fn can_rank(self, site: &Site) -> bool {
        site.has_ranked && self.daily.is_none() && site.preset_of(self.board).is_some()
    }

    pub fn title(self, site: &Site) -> Text {
        if self.daily.is_some() { text!("game-daily-title") } else { site.title_of(self.board) }
    }

    /// The page on which ranked games of this kind are listed.
    pub fn leaderboard(self) -> String {
        match self.daily {
            Some(_) => urls::daily(),
            None => urls::leaderboard(self.board, self.no_guess.is_some()),
        }
    }
}

/// Where a game's layout came from, and whether the player was helped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// Dealt at random and played unaided: the only kind that sets a best.
    #[default]
    Fresh,
    /// Dealt at random, but a hint, the odds, an undo or an aid helped, or another tab may know more of it.
    Helped,
    /// A link, a retry or a step of a review.
    Known,
}

impl Origin {
    pub(crate) fn helped(self) -> Self {
        if self == Self::Fresh { Self::Helped } else { self }
    }
}
