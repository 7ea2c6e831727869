//! All that the page shows of a session beside the cells, as plain values that can be compared.

use minesweeper_core::Status;

use crate::{
    message::Message,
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
    pub next: Setup,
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
    pub(crate) fn of(table: &Table, sitting: u32, can_go_back: bool, preferences: &Preferences) -> Self {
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
            origin,
            status: mode.status(),
            moves: mode.moves(),
            message: Message::of(table, can_go_back),
            can_go_back,
            can_undo: table.can_undo(),
            has_flags: preferences.has_flags(setup),
            flag_mode: preferences.habits(setup).flag_mode,
            asks_why: mode.asks_why(),
            shows_odds: matches!(mode, Mode::Practice(practice) if practice.coach.shows_odds()),
        }
    }
}
