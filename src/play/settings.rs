//! The player's settings and last choices, kept in the browser. `None` follows config.json.

use leptos::prelude::*;
use minesweeper_core::Board;
use serde::{Deserialize, Serialize};

use super::{Play, Setup, storage};
use crate::input::Habits;

const KEY: &str = "settings";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `light`, `dark` or `classic`; anything else follows the system. `boot.js` reads it too.
    pub theme: Option<String>,
    pub long_press_ms: Option<u32>,
    pub click_to_chord: Option<bool>,
    pub no_vibration: bool,
    pub sound: bool,
    pub keys: Vec<(String, String)>,
    pub last: Option<Setup>,
    pub classic_mines: Option<u16>,
    /// Always or never; `None` leaves each shape its own default.
    pub hint_tiles: Option<bool>,
}

impl Settings {
    pub fn stored() -> Option<Self> {
        storage::read(KEY, Some)
    }

    pub fn change(signal: RwSignal<Self>, edit: impl FnOnce(&mut Self)) {
        let mut settings = signal.get_untracked();
        edit(&mut settings);
        storage::write(KEY, &settings);
        signal.set(settings);
    }
}

impl Play {
    pub fn habits(self) -> Habits {
        let chosen = self.settings.with_untracked(|settings| settings.click_to_chord);
        let click_to_chord = chosen.unwrap_or_else(|| self.site.with_value(|site| site.click_to_chord));
        Habits { flag_mode: self.flag_mode.get_untracked(), click_to_chord }
    }

    /// Whether a practice game on this board gets hint tiles.
    pub fn wants_hint_tiles(self, board: Board) -> bool {
        let chosen = self.settings.with_untracked(|settings| settings.hint_tiles);
        chosen.unwrap_or_else(|| self.site.with_value(|site| site.usually_has_hint_tiles(board)))
    }

    pub fn long_press_ms(self) -> u32 {
        let chosen = self.settings.with_untracked(|settings| settings.long_press_ms);
        chosen.unwrap_or_else(|| self.site.with_value(|site| site.long_press_ms))
    }
}
