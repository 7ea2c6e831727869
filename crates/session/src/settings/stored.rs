//! The player's settings and last choices, kept in the browser. `None` follows config.json.

use minesweeper_protocol::site::Site;
use serde::{Deserialize, Serialize};

use crate::game::{aids::Aids, setup::Setup};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `light`, `dark` or `classic`; anything else follows the system. `boot.js` reads it too.
    pub theme: Option<String>,
    /// Without one, cells are as large as lets the board fit. `boot.js` reads this and `no_motion` too.
    pub cell_px: Option<u32>,
    pub no_motion: bool,
    pub aids: Aids,
    /// In practice, no flag can be placed.
    pub no_flags: bool,
    pub shows_tenths: bool,
    pub hides_clock: bool,
    /// The figures and this sitting's games, beside the board.
    pub shows_speed_panel: bool,
    /// A chord that cannot fire gets no message, flash or sound.
    pub no_chord_feedback: bool,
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
    pub fn click_to_chord(&self, site: &Site) -> bool {
        self.click_to_chord.unwrap_or(site.click_to_chord)
    }

    pub fn long_press_ms(&self, site: &Site) -> u32 {
        self.long_press_ms.unwrap_or(site.long_press_ms)
    }
}
