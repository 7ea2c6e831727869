//! All that the page shows of a session beside the cells, as plain values that can be compared.

use minesweeper_core::Status;

use crate::{
    choice::{self, HintTiles},
    message::{Message, Others},
    mode::Mode,
    preferences::Preferences,
    setup::{Origin, Setup},
    table::Table,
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
    pub sitting: u32,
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
    pub has_flags: bool,
    pub flag_mode: bool,
    pub shows_odds: bool,
    pub asks_why: bool,
}

impl Summary {
    pub(crate) fn of(table: &Table, sitting: u32, others: Others, preferences: &Preferences) -> Self {
        let Table { setup, next, origin, ref mode, .. } = *table;
        let stage = match mode {
            Mode::Practice(_) | Mode::Ranked(_) => Stage::Playing,
            Mode::Over(_) | Mode::Sealed(_) => Stage::Result,
            Mode::Review(_) => Stage::Review,
        };
        Self {
            sitting,
            stage,
            setup,
            next,
            hint_tiles: choice::hint_tiles_shown(next, preferences.settings().hint_tiles, &preferences.site),
            origin,
            status: mode.status(),
            moves: mode.moves(),
            message: Message::of(table, others),
            can_go_back: others.can_go_back,
            can_undo: table.can_undo(),
            has_flags: preferences.has_flags(setup),
            flag_mode: preferences.habits(setup).flag_mode,
            asks_why: mode.asks_why(),
            shows_odds: matches!(mode, Mode::Practice(practice) if practice.coach.shows_odds()),
        }
    }
}
