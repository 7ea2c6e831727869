//! The player's settings and the Open / Flag switch, over the site's defaults. Changes go in and are
//! stored; what a gesture means and which game comes next come out.

use minesweeper_core::Logic;
use minesweeper_protocol::site::Site;

use super::Settings;
use crate::{
    choosing::pick::Pick,
    game::{aids::Aids, setup::Setup},
    input::gesture::GestureOptions,
    storage::{Key, Storage, StorageArea},
};

pub struct Preferences {
    storage: Storage,
    pub(crate) site: Site,
    settings: Settings,
    /// It is not among the settings, which follow other tabs: a switch that flipped by itself would
    /// open a cell meant for a flag.
    flag_mode: bool,
}

impl Preferences {
    pub(crate) fn new(storage: Storage, site: Site) -> Self {
        Self { storage, site, settings: Settings::default(), flag_mode: false }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn read_settings(&mut self) {
        if let Some(settings) = self.storage.read(StorageArea::Shared, Key::Settings) {
            self.settings = settings;
        }
    }

    pub(crate) fn change(&mut self, edit: impl Fn(&mut Settings)) {
        self.read_settings();
        edit(&mut self.settings);
        self.storage.write(StorageArea::Shared, Key::Settings, &self.settings);
    }

    /// Takes up the switch as this tab left it, or else as any did.
    pub(crate) fn read_flag_mode(&mut self) {
        let read = |area| self.storage.read(area, Key::FlagMode);
        self.flag_mode = read(StorageArea::Tab).or_else(|| read(StorageArea::Shared)).unwrap_or(false);
        self.storage.write(StorageArea::Tab, Key::FlagMode, &self.flag_mode);
    }

    pub(crate) fn set_flag_mode(&mut self, on: bool) {
        self.flag_mode = on;
        for area in [StorageArea::Tab, StorageArea::Shared] {
            self.storage.write(area, Key::FlagMode, &on);
        }
    }

    pub(crate) fn has_flags(&self, setup: Setup) -> bool {
        setup.ranked || !self.settings.no_flags
    }

    pub(crate) fn gesture_options(&self, setup: Setup) -> GestureOptions {
        let has_flags = self.has_flags(setup);
        GestureOptions {
            has_flags,
            flag_mode: self.flag_mode && has_flags,
            click_to_chord: self.settings.click_to_chord(&self.site),
        }
    }

    /// For a board that is no game, and has a switch of its own.
    pub fn plain_gesture_options(&self, flag_mode: bool) -> GestureOptions {
        GestureOptions {
            has_flags: true,
            flag_mode,
            click_to_chord: self.settings.click_to_chord(&self.site),
        }
    }

    /// The aids of a practice game.
    pub(crate) fn aids(&self) -> Aids {
        let Settings { aids, no_flags, .. } = self.settings;
        Aids { flag_forced: aids.flag_forced && !no_flags, ..aids }
    }

    /// For a browser that has no game to carry the choice.
    pub(crate) fn remember(&mut self, choice: Setup) {
        let classic_mines = self.site.is_classic(choice.board).then_some(choice.board.mines());
        self.change(|settings| {
            settings.last = Some(choice);
            settings.classic_mines = classic_mines.or(settings.classic_mines);
        });
    }

    pub(crate) fn last_choice(&self) -> Setup {
        let last = self.settings.last.filter(|last| last.daily.is_none());
        self.as_offered(last.unwrap_or_else(|| Setup::usual(&self.site)))
    }

    /// A stored choice as it can be played now. The host may have turned ranked play off since, and a daily
    /// board, which is played once, is no choice.
    pub(crate) fn as_offered(&self, choice: Setup) -> Setup {
        if choice.daily.is_some() {
            return self.last_choice();
        }
        let ranked = choice.ranked && self.site.has_ranked;
        let no_guess = choice.no_guess.map(|logic| if ranked { Logic::Deep } else { logic });
        Setup { ranked, no_guess, ..choice }
    }

    /// The choice after the player turns to a game that they did not choose: that game's board with the
    /// player's own options, if the board allows them.
    pub(crate) fn choice_after(&self, choice: Setup, game: Setup) -> Setup {
        let on_board = self.with_pick(choice, Pick::Board(game.board));
        if game.daily.is_none() && on_board.ranked == choice.ranked { on_board } else { choice }
    }

    pub(crate) fn with_pick(&self, choice: Setup, pick: Pick) -> Setup {
        pick.applied_to(choice, self.settings.hint_tiles, &self.site)
    }
}
