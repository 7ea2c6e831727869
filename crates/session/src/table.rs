//! The game on the board, and its place in the library. It is made from a saved game, follows
//! what other tabs do to that game, and is saved after every move.

use minesweeper_core::{Cell, Game, Status};
use minesweeper_engine::Seed;
use minesweeper_protocol::{floor, record::Record, site::Site};

use crate::{
    bests::{self, Beaten},
    clock::Clock,
    device::Device,
    effect::{Effect, Lane},
    library::Library,
    mode::{Mode, Outcome},
    ranked::Listing,
    saved::Saved,
    setup::{Origin, Setup},
    undo::{self, Undone},
};

pub(crate) const OVERTAKEN: &str =
    "The game had moved on in another tab or on another device, so a move of yours was not played.";

pub(crate) const TOO_EARLY: &str =
    "The server had yet to say how this game stands, so a move of yours was not played.";

pub(crate) struct Table {
    pub id: String,
    pub setup: Setup,
    /// The player's choice: what the start screen shows, and the next game will be.
    pub next: Setup,
    pub origin: Origin,
    pub seed: Option<Seed>,
    /// See [`Saved::beat_ms`].
    pub beat_ms: Option<u32>,
    /// See [`Saved::inherited`].
    pub inherited: u32,
    pub is_imported: bool,
    /// See [`Saved::back`].
    pub back: Option<String>,
    pub mode: Mode,
    pub clock: Clock,
    /// How often a move has been undone.
    pub undos: u32,
    pub undone: Vec<Undone>,
    pub questions: Vec<Cell>,
    pub notice: Option<String>,
    /// Why the latest move, a chord, did not fire.
    pub balk: Option<String>,
    /// When a daily game's day ends by this device's date, once the server has said.
    pub day_ends_ms: Option<u64>,
    /// That day had ended when the date was last looked at.
    pub is_late: bool,
    /// The browser refused the latest save.
    pub is_unsaved: bool,
    /// The library has had this game.
    was_kept: bool,
}

/// Takes down the help and the work of a game that has ended or left the board.
pub(crate) fn clear(effects: &mut Vec<Effect>) {
    effects.extend(Lane::ALL.map(Effect::Cancel));
    effects.extend([Effect::Redraw, Effect::Mark(Vec::new()), Effect::Risks(Vec::new())]);
}

impl Table {
    pub fn new(saved: Saved) -> Self {
        let mode = Mode::of(&saved);
        let elapsed_ms = mode.outcome().map_or(saved.elapsed_ms, |outcome| outcome.game.elapsed_ms());
        let was_kept = saved.moves > 0;
        let Saved {
            id,
            setup,
            next,
            origin,
            seed,
            beat_ms,
            inherited,
            is_imported,
            back,
            rewinds,
            undone,
            questions,
            ..
        } = saved;
        let clock = Clock::stopped_at(elapsed_ms);
        Self {
            id,
            setup,
            next,
            origin,
            seed,
            beat_ms,
            inherited,
            is_imported,
            back,
            mode,
            clock,
            undos: rewinds,
            undone,
            questions,
            notice: None,
            balk: None,
            day_ends_ms: None,
            is_late: false,
            is_unsaved: false,
            was_kept,
        }
    }

    pub fn snapshot(&self, device: &dyn Device) -> Saved {
        self.mode.save_into(Saved {
            next: self.next,
            origin: self.origin,
            seed: self.seed,
            beat_ms: self.beat_ms,
            inherited: self.inherited,
            is_imported: self.is_imported,
            back: self.back.clone(),
            rewinds: self.undos,
            undone: self.undone.clone(),
            questions: self.questions.clone(),
            elapsed_ms: self.clock.elapsed_ms(device.now_ms()),
            ..Saved::new(self.id.clone(), self.setup)
        })
    }

    /// It differs whenever the position may.
    pub fn progress(&self) -> (u32, u32) {
        (self.undos, self.mode.moves())
    }

    /// The practice game whose moves may be undone.
    pub fn undoable(&self) -> Option<&Game> {
        match &self.mode {
            Mode::Practice(practice) => Some(&practice.game),
            Mode::Over(outcome) if !self.setup.ranked => Some(&outcome.game),
            _ => None,
        }
    }

    pub fn can_undo(&self) -> bool {
        self.undoable().is_some_and(undo::is_offered)
    }

    /// Whether the game has left the library: discarded in another tab, or dropped to make room.
    pub fn has_vanished(&self, library: &Library) -> bool {
        self.was_kept && !self.setup.ranked && !library.holds(&self.id)
    }

    /// A game that comes back to the library sets no best, since it may have been finished meanwhile.
    fn copy_to_keep(&mut self, device: &dyn Device, library: &Library) -> Saved {
        if self.has_vanished(library) {
            self.origin = self.origin.helped();
        }
        self.was_kept |= self.mode.moves() > 0;
        self.snapshot(device)
    }

    /// Stores a game that is about to leave the board, with its clock.
    pub fn put_away(&mut self, set_aside: bool, device: &dyn Device, library: &mut Library) {
        if self.snapshot(device).is_unfinished() {
            let saved = self.copy_to_keep(device, library);
            if set_aside && saved.is_under_way() {
                library.endings.note(device, &saved);
            }
            library.add(device, Saved { set_aside, ..saved });
        }
    }

    pub fn save(&mut self, device: &dyn Device, library: &mut Library) {
        let saved = self.copy_to_keep(device, library);
        self.is_unsaved = !library.save_current(device, saved);
    }

    /// Catches up with other tabs. It comes before every change, since a tab may have slept
    /// through the browser's notice of their writes.
    pub fn follow(&mut self, device: &dyn Device, library: &mut Library, effects: &mut Vec<Effect>) {
        library.refresh(device);
        if !matches!(self.mode, Mode::Practice(_) | Mode::Ranked(_)) && !self.can_undo() {
            return;
        }
        let own = self.snapshot(device);
        let furthest = library.furthest(&own);
        self.origin = furthest.origin;
        if furthest.elapsed_ms > own.elapsed_ms {
            self.clock = Clock::stopped_at(furthest.elapsed_ms);
        }
        if !furthest.is_ahead_of(&own) {
            return;
        }
        (self.id, self.setup, self.back) = (furthest.id.clone(), furthest.setup, furthest.back.clone());
        (self.inherited, self.undone) = (furthest.inherited, furthest.undone.clone());
        (self.undos, self.questions, self.balk) = (furthest.rewinds, furthest.questions.clone(), None);
        match (&mut self.mode, Mode::of(&furthest)) {
            (Mode::Practice(practice), Mode::Practice(other)) => practice.follow(other.game, effects),
            (Mode::Ranked(ranked), _) => {
                if ranked.follow(&furthest) {
                    self.notice = Some(OVERTAKEN.to_owned());
                }
                effects.push(Effect::Redraw);
            }
            _ => {
                *self = Self { next: self.next, ..Self::new(furthest) };
                clear(effects);
            }
        }
    }

    /// Ends the game. It is stored as over before it is counted, so no tab counts it again.
    pub fn finish(
        &mut self,
        game: Game,
        listing: Option<Listing>,
        site: &Site,
        device: &dyn Device,
        library: &mut Library,
    ) {
        let was_over = matches!(&self.mode, Mode::Ranked(ranked) if ranked.status != Status::Playing);
        let is_timed = listing.as_ref().is_none_or(|listing| !listing.is_untimed);
        self.clock = Clock::stopped_at(game.elapsed_ms());
        let record = Record::of(&game);
        let may_count =
            game.status() == Status::Won && self.origin == Origin::Fresh && self.setup.daily.is_none();
        // The server has held a ranked layout to its floor.
        let is_too_easy = may_count && !self.setup.ranked && floor::is_too_easy(&game, site);
        let ended_ms = listing.as_ref().and_then(|listing| listing.ended_ms).or(Some(device.date_ms()));
        self.mode = Mode::Over(Outcome { game, beaten: Beaten::default(), listing, ended_ms, is_too_easy });
        self.save(device, library);
        if !was_over {
            let origin = if is_timed { self.origin } else { self.origin.helped() };
            library.endings.note(device, &Saved { record, origin, ..self.snapshot(device) });
        }
        if let Mode::Over(outcome) = &mut self.mode
            && may_count
            && !is_too_easy
            && is_timed
            && !was_over
        {
            outcome.beaten = bests::submit(device, self.setup, &outcome.game);
        }
    }
}
