//! The game on the board, and its place in the library. It is made from a saved game, keeps up with
//! what other tabs do to that game, and is saved after every move.

use minesweeper_core::{Game, Point};
use minesweeper_text::{Text, text};

use super::{clock::Clock, context::GameContext, mode::Mode, pointer_path::PathRecorder, undo};
use crate::{
    effect::Effect,
    library::{
        Library,
        saved::{GameDetails, SavedGame},
    },
};

pub(crate) const OVERTAKEN: Text = text!("ranked-overtaken");

pub(crate) const TOO_EARLY: Text = text!("ranked-too-early");

pub(crate) struct ActiveGame {
    pub details: GameDetails,
    pub mode: Mode,
    pub clock: Clock,
    pub notice: Option<Text>,
    /// Why the latest move, a chord, did not fire.
    pub chord_refusal: Option<Text>,
    /// When a daily game's day ends by this device's date, once the server has said.
    pub day_ends_ms: Option<u64>,
    /// The same in the time zone in which the game was dealt, which the player may since have left.
    pub scores_until_ms: Option<u64>,
    /// That day had ended when the date was last looked at.
    pub is_late: bool,
    /// The browser refused the latest save.
    pub is_unsaved: bool,
    /// The player has paused it.
    pub is_paused: bool,
    pub path_recorder: PathRecorder,
    /// When the player first opened a cell of a ranked game. The server's clock starts a round trip before the page's.
    pub first_open_ms: Option<f64>,
    /// The library has had this game.
    was_kept: bool,
}

impl ActiveGame {
    pub fn new(saved: SavedGame) -> Self {
        let mode = Mode::of(&saved);
        let elapsed_ms =
            mode.finished().map_or(saved.state.elapsed_ms, |finished| finished.game.elapsed_ms());
        Self {
            details: saved.details,
            mode,
            clock: Clock::stopped_at(elapsed_ms),
            notice: None,
            chord_refusal: None,
            day_ends_ms: None,
            scores_until_ms: None,
            is_late: false,
            is_unsaved: false,
            is_paused: false,
            path_recorder: PathRecorder::default(),
            first_open_ms: None,
            was_kept: saved.state.moves > 0,
        }
    }

    pub fn elapsed_ms(&self, context: &GameContext) -> u32 {
        self.clock.elapsed_ms(context.device.now_ms())
    }

    pub fn snapshot(&self, context: &GameContext) -> SavedGame {
        let mut saved = self.mode.to_saved(self.details.clone());
        saved.state.elapsed_ms = self.elapsed_ms(context);
        saved
    }

    /// A value that changes whenever the position may have changed.
    pub fn version(&self) -> (u32, u32) {
        (self.details.rewinds, self.mode.moves())
    }

    /// The practice game whose moves may be undone.
    pub fn undoable(&self) -> Option<&Game> {
        match &self.mode {
            Mode::Practice(practice) => Some(&practice.game),
            Mode::Over(finished) if !self.details.setup.ranked => Some(&finished.game),
            _ => None,
        }
    }

    pub fn can_undo(&self) -> bool {
        self.undoable().is_some_and(undo::is_offered)
    }

    /// From now on it sets no best.
    pub fn mark_helped(&mut self) {
        self.details.origin = self.details.origin.helped();
    }

    /// Starts or stops the clock, as the game now stands.
    pub fn set_clock(&mut self, context: &GameContext) {
        let is_in_sight = context.is_visible && !self.is_hidden(context);
        self.clock.set_running(self.mode.runs_clock(is_in_sight), context.device.now_ms());
    }

    /// Only practice can be, once its clock has started.
    pub fn can_pause(&self) -> bool {
        matches!(&self.mode, Mode::Practice(practice) if practice.game.has_started())
    }

    /// Whether the board is kept from view, so that a stopped clock gives no time to think.
    pub fn is_hidden(&self, context: &GameContext) -> bool {
        self.can_pause() && (self.is_paused || context.is_under_dialog)
    }

    /// The mouse is at this point of the board, in cells.
    pub fn note_pointer(&mut self, at: Point, context: &GameContext) {
        if self.clock.is_running() {
            let since_first_open =
                self.first_open_ms.map(|first_ms| (context.device.now_ms() - first_ms) as u32);
            self.path_recorder.add(since_first_open.unwrap_or(self.elapsed_ms(context)), at);
        }
    }

    /// Call it after the game itself is saved, which matters more.
    pub fn store_path(&self, context: &GameContext) {
        let unfinished: Vec<&str> =
            context.library.unfinished().iter().map(|saved| saved.details.id.as_str()).collect();
        self.path_recorder.store_unfinished(&context.storage(), &unfinished);
    }

    /// The unfinished game that this one took the place of.
    pub fn interrupted<'a>(&self, library: &'a Library) -> Option<&'a SavedGame> {
        let id = self.details.back.as_ref().filter(|&id| *id != self.details.id)?;
        library.unfinished().into_iter().find(|saved| saved.details.id == *id)
    }

    /// Whether the game has left the library: discarded in another tab, or dropped to make room.
    pub fn has_vanished(&self, library: &Library) -> bool {
        self.was_kept && !self.details.setup.ranked && !library.holds(&self.details.id)
    }

    /// A game that comes back to the library sets no best, since it may have been finished meanwhile.
    fn copy_to_keep(&mut self, context: &GameContext) -> SavedGame {
        if self.has_vanished(&context.library) {
            self.mark_helped();
        }
        self.was_kept |= self.mode.moves() > 0;
        self.snapshot(context)
    }

    /// Stores a game that is about to leave the board, with its clock.
    pub fn put_away(&mut self, set_aside: bool, context: &mut GameContext) {
        if self.snapshot(context).is_unfinished() {
            let mut saved = self.copy_to_keep(context);
            if set_aside && saved.is_under_way() {
                context.library.endings.note(&saved);
            }
            saved.state.set_aside = set_aside;
            context.library.add(saved);
            self.store_path(context);
        }
    }

    pub fn save(&mut self, context: &mut GameContext) {
        let saved = self.copy_to_keep(context);
        self.is_unsaved = !context.library.save_current(saved);
    }

    /// Catches up with other tabs. It comes before every change, since a tab may have slept
    /// through the browser's notice of their writes.
    pub fn catch_up(&mut self, context: &mut GameContext) {
        context.library.refresh();
        if matches!(self.mode, Mode::Practice(_) | Mode::Ranked(_)) || self.can_undo() {
            self.take_furthest_copy(context);
        }
        self.set_clock(context);
    }

    fn take_furthest_copy(&mut self, context: &mut GameContext) {
        let own = self.snapshot(context);
        let mut furthest = context.library.furthest(&own);
        self.details.origin = furthest.details.origin;
        if furthest.state.elapsed_ms > own.state.elapsed_ms {
            self.clock = Clock::stopped_at(furthest.state.elapsed_ms);
        }
        if !furthest.is_ahead_of(&own) {
            return;
        }
        // The choice of the next game is each tab's own.
        furthest.details.next = self.details.next;
        self.details = furthest.details.clone();
        self.chord_refusal = None;
        match (&mut self.mode, Mode::of(&furthest)) {
            (Mode::Practice(practice), Mode::Practice(other)) => {
                practice.follow(other.game, &mut context.effects)
            }
            (Mode::Ranked(ranked), _) => {
                if ranked.follow(&furthest, furthest.details.rewinds != own.details.rewinds) {
                    self.notice = Some(OVERTAKEN);
                }
                context.effects.push(Effect::Redraw);
            }
            _ => {
                *self =
                    Self { path_recorder: std::mem::take(&mut self.path_recorder), ..Self::new(furthest) };
                context.clear_board();
            }
        }
    }
}
