//! All that the page shows of a session beside the cells, as plain values that can be compared.

use minesweeper_core::Status;

use super::{
    active::ActiveGame,
    context::GameContext,
    message::{Message, OtherGames},
    mode::Mode,
    setup::{Origin, Setup},
};
use crate::{
    choosing::pick::{self, HintTiles},
    library::saved::{GameDetails, SavedGame},
};

/// Which part of the page is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Playing,
    Result,
    Review,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// Rises whenever a game comes onto the board.
    pub game_number: u32,
    /// Rises whenever another person's data takes the screen.
    pub owner_number: u32,
    pub stage: Stage,
    pub setup: Setup,
    /// The player's choice, which the next game will be.
    pub next: Setup,
    /// What the choice says of them, whatever the board.
    pub hint_tiles: HintTiles,
    pub origin: Origin,
    pub status: Status,
    pub moves: u32,
    pub message: Message,
    /// Whether an unfinished game that this one replaced is one press away.
    pub can_go_back: bool,
    pub can_undo: bool,
    pub can_pause: bool,
    /// By the player.
    pub is_paused: bool,
    /// By a pause or a dialog, the board is kept from view.
    pub is_hidden: bool,
    pub has_flags: bool,
    pub flag_mode: bool,
    pub shows_odds: bool,
    pub asks_why: bool,
}

impl Summary {
    pub(crate) fn of(game: &ActiveGame, context: &GameContext) -> Self {
        let GameDetails { setup, next, origin, .. } = game.details;
        let GameContext { library, preferences, .. } = context;
        let mode = &game.mode;
        let is_new = mode.moves() == 0 && !library.holds(&game.details.id);
        let interrupted = game.interrupted(library);
        let others = OtherGames {
            can_go_back: interrupted.is_some(),
            has_left_challenge: interrupted.is_some_and(SavedGame::is_waiting_challenge),
            moves_at_risk: is_new.then(|| library.next_to_go()).flatten().map(|saved| saved.state.moves),
        };
        let stage = match mode {
            Mode::Practice(_) | Mode::Ranked(_) => Stage::Playing,
            Mode::Over(_) | Mode::Sealed(_) => Stage::Result,
            Mode::Review(_) => Stage::Review,
        };
        Self {
            game_number: context.game_number,
            owner_number: context.owner_number,
            stage,
            setup,
            next,
            hint_tiles: pick::hint_tiles_shown(next, preferences.settings().hint_tiles, &preferences.site),
            origin,
            status: mode.status(),
            moves: mode.moves(),
            message: Message::of(game, others),
            can_go_back: others.can_go_back,
            can_undo: game.can_undo(),
            can_pause: game.can_pause(),
            is_paused: game.is_paused && game.can_pause(),
            is_hidden: game.is_hidden(context),
            has_flags: preferences.has_flags(setup),
            flag_mode: preferences.gesture_options(setup).flag_mode,
            asks_why: mode.asks_why(),
            shows_odds: matches!(mode, Mode::Practice(practice) if practice.coach.shows_odds()),
        }
    }
}
