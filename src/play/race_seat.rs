//! The race in which this tab has a seat. The race's page sets it, and every other page then leads back there.

use minesweeper_session::storage::Page;
use serde::{Deserialize, Serialize};

use super::state::Play;
use crate::ui::{LongLivedSignal, set_if_changed};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub race: String,
    /// The latest round that the race's page has shown.
    pub round: u32,
}

/// The application provides it as context. It outlives a reload.
#[derive(Clone, Copy)]
pub struct RaceSeat {
    play: Play,
    pub seat: LongLivedSignal<Option<Seat>>,
}

impl RaceSeat {
    pub fn new(play: Play) -> Self {
        Self { play, seat: LongLivedSignal::new(None) }
    }

    /// Takes up the seat that the tab had before a reload.
    pub fn recall(self) {
        set_if_changed(self.seat, self.play.storage().page_state(Page::Race).flatten());
    }

    pub fn set(self, seat: Option<Seat>) {
        self.play.storage().set_page_state(Page::Race, &seat);
        set_if_changed(self.seat, seat);
    }
}
