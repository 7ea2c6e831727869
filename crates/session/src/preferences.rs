//! The player's settings and the Open / Flag switch, over the site's defaults. Changes go in and are
//! stored; what a gesture means and which game comes next come out.

use std::sync::Arc;

use minesweeper_core::Logic;

use crate::{
    aids::Aids,
    device::{Device, Place},
    input::gesture::Habits,
    settings::Settings,
    setup::Setup,
    site::Site,
    storage,
};

pub(crate) const SETTINGS: &str = "minesweeper.settings";
const FLAG_MODE: &str = "minesweeper.flag_mode";

pub struct Preferences {
    device: Arc<dyn Device>,
    pub(crate) site: Site,
    settings: Settings,
    /// It is not among the settings, which follow other tabs: a switch that flipped by itself would
    /// open a cell meant for a flag.
    flag_mode: bool,
}

impl Preferences {
    pub(crate) fn new(device: Arc<dyn Device>, site: Site) -> Self {
        Self { device, site, settings: Settings::default(), flag_mode: false }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn read_settings(&mut self) {
        if let Some(settings) = storage::read(&*self.device, Place::Shared, SETTINGS) {
            self.settings = settings;
        }
    }

    pub fn change(&mut self, edit: &dyn Fn(&mut Settings)) {
        self.read_settings();
        edit(&mut self.settings);
        storage::write(&*self.device, Place::Shared, SETTINGS, &self.settings);
    }

    /// Takes up the switch as this tab left it, or else as any did.
    pub(crate) fn read_flag_mode(&mut self) {
        let read = |place| storage::read(&*self.device, place, FLAG_MODE);
        self.flag_mode = read(Place::Tab).or_else(|| read(Place::Shared)).unwrap_or(false);
        storage::write(&*self.device, Place::Tab, FLAG_MODE, &self.flag_mode);
    }

    pub fn set_flag_mode(&mut self, on: bool) {
        self.flag_mode = on;
        for place in [Place::Tab, Place::Shared] {
            storage::write(&*self.device, place, FLAG_MODE, &on);
        }
    }

    pub(crate) fn has_flags(&self, setup: Setup) -> bool {
        setup.ranked || !self.settings.no_flags
    }

    pub(crate) fn habits(&self, setup: Setup) -> Habits {
        let has_flags = self.has_flags(setup);
        Habits {
            has_flags,
            flag_mode: self.flag_mode && has_flags,
            click_to_chord: self.settings.click_to_chord(&self.site),
        }
    }

    /// For a board that is no game, and has a switch of its own.
    pub fn plain_habits(&self, flag_mode: bool) -> Habits {
        Habits { has_flags: true, flag_mode, click_to_chord: self.settings.click_to_chord(&self.site) }
    }

    /// The aids of a practice game.
    pub(crate) fn aids(&self) -> Aids {
        let Settings { aids, no_flags, .. } = self.settings;
        Aids { flag_forced: aids.flag_forced && !no_flags, ..aids }
    }

    /// A daily board is played once, so it is never the player's choice.
    pub(crate) fn remember(&mut self, setup: Setup) {
        if setup.daily.is_none() {
            let classic_mines = self.site.is_classic(setup.board).then_some(setup.board.mines());
            self.change(&|settings| {
                settings.last = Some(setup);
                settings.classic_mines = classic_mines.or(settings.classic_mines);
            });
        }
    }

    pub(crate) fn last_choice(&self) -> Setup {
        let last = self.settings.last.filter(|last| last.daily.is_none());
        self.as_offered(last.unwrap_or_else(|| Setup::usual(&self.site)))
    }

    /// The host may have turned ranked play off since it was chosen.
    fn as_offered(&self, setup: Setup) -> Setup {
        Setup { ranked: setup.ranked && self.site.has_ranked, ..setup }
    }

    /// The next game's setup: `next`, unless that is a daily board.
    pub(crate) fn following(&self, next: Setup) -> Setup {
        if next.daily.is_none() { self.as_offered(next) } else { self.last_choice() }
    }

    /// The setup as a ranked game, or as practice with hint tiles if the player wants them.
    pub fn in_mode(&self, setup: Setup, ranked: bool) -> Setup {
        let hint_tiles =
            self.settings.hint_tiles.unwrap_or_else(|| self.site.usually_has_hint_tiles(setup.board));
        Setup {
            ranked,
            hint_tiles: hint_tiles && !ranked,
            min_logic: setup.min_logic.filter(|_| !ranked),
            ..setup
        }
    }

    /// What a press on the start screen starts. Options that ranked play lacks make it practice.
    pub fn as_chosen(&self, setup: Setup, has_asked_for_tiles: bool) -> Setup {
        let setup = Setup { daily: None, ..setup };
        let ranked = setup.ranked
            && setup.can_rank(&self.site)
            && !has_asked_for_tiles
            && setup.min_logic.is_none()
            && setup.no_guess.is_none_or(|logic| logic == Logic::Deep);
        self.in_mode(setup, ranked)
    }
}
