//! The player's settings and last choices, kept in the browser. `None` follows config.json.

use serde::{Deserialize, Serialize};

use crate::{
    device::{Device, Place},
    setup::Setup,
    site::Site,
    storage,
};

const KEY: &str = "minesweeper.settings";
const FLAG_MODE: &str = "minesweeper.flag_mode";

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
    pub(crate) fn stored(device: &dyn Device) -> Option<Self> {
        storage::read(device, Place::Shared, KEY)
    }

    pub(crate) fn store(&self, device: &dyn Device) {
        storage::write(device, Place::Shared, KEY, self);
    }

    pub fn click_to_chord(&self, site: &Site) -> bool {
        self.click_to_chord.unwrap_or(site.click_to_chord)
    }

    pub fn long_press_ms(&self, site: &Site) -> u32 {
        self.long_press_ms.unwrap_or(site.long_press_ms)
    }

    /// The setup as a ranked game, or as practice with hint tiles if the player wants them.
    pub fn in_mode(&self, site: &Site, setup: Setup, ranked: bool) -> Setup {
        let hint_tiles = self.hint_tiles.unwrap_or_else(|| site.usually_has_hint_tiles(setup.board));
        Setup { ranked, hint_tiles: hint_tiles && !ranked, ..setup }
    }

    /// A daily board is played once, so it is never the player's choice.
    pub(crate) fn last_choice(&self, site: &Site) -> Setup {
        self.last.filter(|last| last.daily.is_none()).unwrap_or_else(|| Setup::usual(site))
    }
}

/// The Open / Flag switch as this tab left it, or else as any did. It is not among the settings,
/// which follow other tabs: a switch that flipped by itself would open a cell meant for a flag.
pub(crate) fn stored_flag_mode(device: &dyn Device) -> bool {
    let read = |place| storage::read(device, place, FLAG_MODE);
    read(Place::Tab).or_else(|| read(Place::Shared)).unwrap_or(false)
}

pub(crate) fn store_flag_mode(device: &dyn Device, place: Place, on: bool) {
    storage::write(device, place, FLAG_MODE, &on);
}
