//! The player's choice of game, which the start screen shows and every new game reads. It is always a game
//! that can be played, so a press also changes any other option that conflicts with it.

use minesweeper_core::{Board, Logic};
use minesweeper_protocol::site::Site;

use crate::game::setup::Setup;

/// A press on the start screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Board(Board),
    Ranked(bool),
    /// With the hardest logic that a layout may need.
    NoGuess(Option<Logic>),
    /// Whether a layout must need that logic.
    Hard(bool),
    HintTiles(HintTiles),
}

/// Always or never; `None` leaves each shape its own default.
pub type HintTiles = Option<bool>;

fn has_tiles(wish: HintTiles, board: Board, site: &Site) -> bool {
    wish.unwrap_or_else(|| site.usually_has_hint_tiles(board))
}

/// A choice's hint-tile setting: the player's `wish`, unless a URL has overruled it.
fn wish_in(choice: Setup, wish: HintTiles, site: &Site) -> HintTiles {
    let holds = choice.ranked || has_tiles(wish, choice.board, site) == choice.hint_tiles;
    if holds { wish } else { Some(choice.hint_tiles) }
}

/// The setting as the start screen shows it. Ranked play has no hint tiles, but the player's wish is kept for later.
pub(crate) fn hint_tiles_shown(choice: Setup, wish: HintTiles, site: &Site) -> HintTiles {
    if choice.ranked { Some(false) } else { wish_in(choice, wish, site) }
}

impl Pick {
    pub(crate) fn applied_to(self, mut choice: Setup, wish: HintTiles, site: &Site) -> Setup {
        let mut wish = wish_in(choice, wish, site);
        match self {
            Self::Board(board) => {
                choice.board = board;
                choice.ranked &= choice.can_rank(site);
            }
            Self::Ranked(true) if site.has_ranked => {
                if !choice.can_rank(site) {
                    choice.board = site.classic().board;
                }
                choice.ranked = true;
                choice.no_guess = choice.no_guess.and(Some(Logic::Deep));
                choice.min_logic = None;
            }
            Self::Ranked(_) => choice.ranked = false,
            Self::NoGuess(logic) => {
                choice.no_guess = logic;
                choice.min_logic = choice.min_logic.and(logic);
                choice.ranked &= logic.is_none_or(|logic| logic == Logic::Deep);
            }
            Self::Hard(is_hard) => {
                choice.min_logic = choice.no_guess.filter(|_| is_hard);
                choice.ranked &= choice.min_logic.is_none();
            }
            Self::HintTiles(picked) => {
                wish = picked;
                choice.ranked &= picked == Some(false);
            }
        }
        Setup {
            hint_tiles: !choice.ranked && has_tiles(wish, choice.board, site),
            // Every layout needs at least that much logic.
            min_logic: choice.min_logic.filter(|&logic| logic != Logic::Basic),
            ..choice
        }
    }
}
