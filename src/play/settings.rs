//! The player's settings and last choices, kept in the browser. `None` follows config.json.

use leptos::prelude::*;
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

    /// Whether the player has a choice between practice and ranked play.
    pub fn can_rank(self, setup: Setup) -> bool {
        setup.daily.is_none() && self.site.with_value(|site| site.preset_of(setup.board).is_some())
    }

    /// The setup as a ranked game, or as practice with hint tiles if the player wants them.
    pub fn in_mode(self, setup: Setup, ranked: bool) -> Setup {
        let chosen = self.settings.with_untracked(|settings| settings.hint_tiles);
        let usual = || self.site.with_value(|site| site.usually_has_hint_tiles(setup.board));
        Setup { ranked, hint_tiles: !ranked && chosen.unwrap_or_else(usual), ..setup }
    }

    pub fn long_press_ms(self) -> u32 {
        let chosen = self.settings.with_untracked(|settings| settings.long_press_ms);
        chosen.unwrap_or_else(|| self.site.with_value(|site| site.long_press_ms))
    }
}
