//! The parts of a session that outlast the game on the board: the library, the settings and the clock that
//! the game reads, and the effects that it adds to.

use std::{collections::BTreeMap, sync::Arc};

use minesweeper_protocol::site::Site;
use minesweeper_text::Text;

use crate::{
    effect::{Effect, JobKind},
    library::Library,
    settings::preferences::Preferences,
    storage::{Device, OwnedDevice, Storage},
    sync::value::Value,
};

pub struct GameContext {
    pub device: Arc<dyn Device>,
    /// The same device, for changing its owner.
    pub(crate) ownership: Arc<OwnedDevice>,
    pub library: Library,
    pub preferences: Preferences,
    pub effects: Vec<Effect>,
    /// Whether the board is in sight.
    pub is_visible: bool,
    /// Whether a dialog lies over it.
    pub is_under_dialog: bool,
    /// Rises whenever a game comes onto the board. At 0 the board is only a stand-in.
    pub game_number: u32,
    /// Rises whenever another person's data takes the screen.
    pub owner_number: u32,
    /// The library's copies as sync last read them, by their names. A round would otherwise write out a hundred games.
    pub(crate) game_values: BTreeMap<String, Value>,
}

impl GameContext {
    pub fn new(device: Arc<dyn Device>, site: Site) -> Self {
        let device = Arc::new(OwnedDevice::over(device));
        Self {
            library: Library::new(device.clone()),
            preferences: Preferences::new(Storage::new(device.clone()), site),
            ownership: device.clone(),
            device,
            effects: Vec::new(),
            is_visible: false,
            is_under_dialog: false,
            game_number: 0,
            owner_number: 0,
            game_values: BTreeMap::new(),
        }
    }

    pub fn storage(&self) -> Storage {
        Storage::new(self.device.clone())
    }

    pub fn forget_games_and_settings(&mut self) {
        self.library = Library::new(self.device.clone());
        self.preferences = Preferences::new(self.storage(), self.preferences.site.clone());
    }

    pub fn new_id(&self) -> String {
        format!("{:016x}", self.device.random())
    }

    pub fn say(&mut self, words: Text) {
        self.effects.push(Effect::Say(words));
    }

    /// Clears the help and cancels the jobs of a game that has ended or left the board.
    pub fn clear_board(&mut self) {
        self.effects.extend(JobKind::ALL.map(Effect::Cancel));
        self.effects.extend([Effect::Redraw, Effect::Mark(Vec::new()), Effect::Risks(Vec::new())]);
    }
}
