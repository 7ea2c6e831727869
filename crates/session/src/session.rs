//! One tab's state machine. Each public method that changes it is an event: something the player,
//! the browser or the solver did. What the page must then do is in [`Session::take_effects`].

use std::sync::Arc;

use minesweeper_core::{Action, Cell, Move, Status};
use minesweeper_engine::{Answer, Seed};
use minesweeper_protocol::site::Site;

use crate::{
    choice::Pick,
    coach::Help,
    device::Device,
    effect::{Effect, Lane},
    endings::Endings,
    input::gesture::{self, Gesture},
    library::Library,
    message::{Offer, Others},
    mode::Mode,
    practice::{Dealing, Order, Practice, Undealt},
    preferences::Preferences,
    request::Request,
    saved::Saved,
    setup::{Origin, Setup},
    summary::Summary,
    table::{self, TOO_EARLY, Table},
    visit::Visit,
};

pub struct Session {
    pub(crate) device: Arc<dyn Device>,
    pub(crate) library: Library,
    pub(crate) table: Table,
    pub(crate) effects: Vec<Effect>,
    /// Rises whenever a game comes onto the board. At 0 the board is only a stand-in.
    pub(crate) sitting: u32,
    pub preferences: Preferences,
    is_visible: bool,
}

/// What the page reads.
impl Session {
    /// A covered board. It does not touch the device, so it is the same on the server and in the browser.
    pub fn new(device: Arc<dyn Device>, site: Site, setup: Setup) -> Self {
        Self {
            preferences: Preferences::new(device.clone(), site),
            device,
            library: Library::default(),
            table: Table::new(Saved::new(String::new(), setup)),
            effects: Vec::new(),
            sitting: 0,
            is_visible: false,
        }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn summary(&self) -> Summary {
        let is_new = self.table.mode.moves() == 0 && !self.library.holds(&self.table.id);
        let left = self.game_left();
        let others = Others {
            can_go_back: left.is_some(),
            has_left_challenge: left.is_some_and(Saved::is_waiting_challenge),
            moves_at_risk: is_new.then(|| self.library.next_to_go()).flatten().map(|saved| saved.moves),
        };
        Summary::of(&self.table, self.sitting, others, &self.preferences)
    }

    pub fn site(&self) -> &Site {
        &self.preferences.site
    }

    pub fn mode(&self) -> &Mode {
        &self.table.mode
    }

    /// The cells that look pressed while a gesture is about to be made.
    pub fn pressed_by(&self, gesture: Gesture, cell: Cell) -> Vec<Cell> {
        match self.table.mode.status() {
            Status::Playing => gesture::pressed_by(self.meaning(gesture, cell), self.table.mode.position()),
            _ => Vec::new(),
        }
    }

    fn meaning(&self, gesture: Gesture, cell: Cell) -> Move {
        gesture.to_move(cell, self.table.mode.position(), self.preferences.habits(self.table.setup))
    }

    /// The time played, and whether it is running on.
    pub fn clock(&self) -> (u32, bool) {
        (self.table.clock.elapsed_ms(self.device.now_ms()), self.table.clock.is_running())
    }

    /// Whether the URL's request describes the game on the board.
    pub fn answers(&self, request: &Request) -> bool {
        request.describes(&self.snapshot())
    }

    /// The id under which Progress knows the game on the board.
    pub fn game_id(&self) -> String {
        self.snapshot().lasting_id().to_owned()
    }

    /// The time that a friend's link set for the game on the board.
    pub fn beat_ms(&self) -> Option<u32> {
        self.table.beat_ms
    }

    /// The games that have ended, and are yet to be taken into Progress.
    pub fn endings(&mut self) -> &mut Endings {
        &mut self.library.endings
    }

    pub(crate) fn is_on_board(&self, saved: &Saved) -> bool {
        self.snapshot().covers(saved)
    }

    pub(crate) fn game_left(&self) -> Option<&Saved> {
        let id = self.table.back.as_ref().filter(|&id| *id != self.table.id)?;
        self.library.unfinished().into_iter().find(|saved| saved.id == *id)
    }

    pub(crate) fn snapshot(&self) -> Saved {
        self.table.snapshot(&*self.device)
    }
}

/// What the browser does.
impl Session {
    /// The page has started, whatever its address.
    pub fn wake(&mut self) {
        self.preferences.read_flag_mode();
        self.storage_changed();
    }

    /// Another tab has stored something.
    pub fn storage_changed(&mut self) {
        self.preferences.read_settings();
        self.follow();
    }

    /// The play page is shown at this address. It keeps or resumes a game if the address allows.
    pub fn visit(&mut self, request: &Request, is_reload: bool) {
        self.follow();
        let is_first = self.sitting == 0;
        let is_stale = self.table.mode.status() != Status::Playing && request.setup.is_some();
        if !is_first && self.answers(request) && request.is_plain() && !is_stale {
            return;
        }
        let own = if is_first {
            self.library.tabs_own(&*self.device).filter(|own| is_reload || own.is_under_way())
        } else {
            Some(self.snapshot())
        };
        let visit = Visit { request, is_reload: is_first && is_reload, own, preferences: &self.preferences };
        let saved = visit.game(&self.library, self.new_id());
        self.table.put_away(false, &*self.device, &mut self.library);
        self.sit(saved);
        Library::note_own(&*self.device, &self.snapshot());
    }

    /// The board has come into sight or left it, perhaps for good.
    pub fn set_visible(&mut self, is_visible: bool) {
        self.follow();
        let was_running = self.table.clock.is_running();
        self.is_visible = is_visible;
        self.follow_day();
        self.set_clock();
        if was_running && !is_visible && !self.table.has_vanished(&self.library) {
            self.save();
        }
    }

    /// The solver did not load, so a lane's job was never tried.
    pub fn miss_answer(&mut self, lane: Lane) {
        if let Mode::Practice(practice) = &mut self.table.mode {
            practice.give_up(lane, Undealt::Unavailable, &mut self.effects);
        }
    }

    /// The solver has answered a lane's latest job.
    pub fn take_answer(&mut self, lane: Lane, answer: Answer) {
        let before = self.table.progress();
        self.follow();
        let is_current = self.table.progress() == before;
        let Mode::Practice(practice) = &mut self.table.mode else { return };
        match (lane, practice.dealing) {
            (Lane::Deal, Dealing::Searching { then, .. }) => {
                if !practice.take_layout(answer, &mut self.effects) {
                    return;
                }
                self.moved();
                if let Some(help) = then {
                    self.ask(help);
                }
            }
            (Lane::Hint | Lane::Odds, _) if is_current => {
                let is_help = matches!(answer, Answer::Explanation(_) | Answer::Risks(..));
                practice.coach.take_answer(lane, answer, &mut self.effects);
                if is_help && self.table.origin == Origin::Fresh {
                    self.table.origin = Origin::Helped;
                    self.save();
                }
            }
            _ => {}
        }
    }
}

/// What the player does in a game.
impl Session {
    /// It means what it did on the board that the player saw, though another tab may be ahead.
    pub fn gesture(&mut self, gesture: Gesture, cell: Cell) {
        if self.table.mode.asks_why() && gesture != Gesture::Flag {
            return self.ask_why(cell);
        }
        let play = self.meaning(gesture, cell);
        if play.action == Action::Flag && self.table.mode.status() == Status::Playing {
            self.mark(cell);
        } else {
            self.play(play);
        }
    }

    pub fn play(&mut self, play: Move) {
        self.follow();
        if self.follow_day() {
            return;
        }
        self.explain_balk(play);
        let aids = self.preferences.aids();
        let (Table { setup, seed, clock, mode, .. }, site) = (&mut self.table, &self.preferences.site);
        match mode {
            Mode::Practice(practice) => {
                practice.aids = aids;
                let order = Order {
                    hint_tiles: if setup.hint_tiles { site.hint_tiles(setup.board) } else { 0 },
                    no_guess: setup.no_guess,
                    min_logic: setup.min_logic,
                    seed: seed.unwrap_or_else(|| Seed(self.device.random())),
                };
                if practice.play(play, clock.elapsed_ms(self.device.now_ms()), order, &mut self.effects) {
                    self.moved();
                }
            }
            Mode::Ranked(ranked) if ranked.status == Status::Playing && ranked.is_unchecked() => {
                self.table.notice = Some(TOO_EARLY.to_owned());
            }
            Mode::Ranked(ranked) => {
                if ranked.play(play) {
                    self.effects.push(Effect::Redraw);
                    self.save();
                }
            }
            Mode::Over(_) | Mode::Review(_) | Mode::Sealed(_) => {}
        }
    }

    pub fn ask(&mut self, help: Help) {
        self.follow();
        if let Mode::Practice(practice) = &mut self.table.mode {
            practice.ask(help, &mut self.effects);
        }
    }

    fn ask_why(&mut self, cell: Cell) {
        self.follow();
        if let Mode::Practice(Practice { coach, game, .. }) = &mut self.table.mode {
            coach.press(Some(cell), game.position(), &mut self.effects);
        }
    }

    /// Sets the Open / Flag switch, which ends Why?.
    pub fn set_flag_mode(&mut self, is_on: bool) {
        self.preferences.set_flag_mode(is_on);
        if self.table.mode.asks_why() {
            self.ask(Help::Why);
        }
    }

    pub fn cancel(&mut self, lane: Lane) {
        if let Mode::Practice(practice) = &mut self.table.mode {
            practice.give_up(lane, Undealt::Cancelled, &mut self.effects);
        }
    }

    pub fn take_offer(&mut self, offer: Offer) {
        match offer {
            Offer::GoBack { .. } => self.go_back(),
            Offer::StartNext => self.play_again(),
            Offer::SwitchToPractice => self.start_with(Pick::Ranked(false)),
            Offer::DealAgain => self.deal_again(self.table.setup),
            Offer::AllowGuesses => {
                self.deal_again(Setup { no_guess: None, min_logic: None, ..self.table.setup })
            }
            Offer::AllowEasier => self.deal_again(Setup { min_logic: None, ..self.table.setup }),
            Offer::NextStep => {
                if let Mode::Practice(practice) = &mut self.table.mode {
                    practice.coach.turn_page(&mut self.effects);
                }
            }
            Offer::AskAgain(help) => self.ask(help),
        }
    }

    /// After a search that ended without a layout: searches again, or settles for less.
    fn deal_again(&mut self, setup: Setup) {
        let Mode::Practice(Practice { dealing: Dealing::Failed { first, .. }, .. }) = self.table.mode else {
            return;
        };
        // The next layout is not the seed's, so nobody can know it.
        (self.table.seed, self.table.origin) = (None, Origin::Fresh);
        self.table.setup = setup;
        self.play(Action::Open.at(first));
    }

    pub fn set_reviewing(&mut self, is_reviewing: bool) {
        if let Some(outcome) = self.table.mode.outcome().cloned() {
            self.table.mode = if is_reviewing { Mode::Review(outcome) } else { Mode::Over(outcome) };
        }
    }
}

impl Session {
    pub(crate) fn new_id(&self) -> String {
        format!("{:016x}", self.device.random())
    }

    pub(crate) fn sit(&mut self, saved: Saved) {
        self.table = Table::new(Saved { next: self.preferences.as_offered(saved.next), ..saved });
        self.sitting += 1;
        table::clear(&mut self.effects);
        self.set_clock();
    }

    /// A practice move has been made.
    pub(crate) fn moved(&mut self) {
        (self.table.back, self.table.notice) = (None, None);
        if matches!(&self.table.mode, Mode::Practice(practice) if practice.was_aided) {
            self.table.origin = self.table.origin.helped();
        }
        match &self.table.mode {
            Mode::Practice(Practice { game, .. }) if game.status() != Status::Playing => {
                let site = &self.preferences.site;
                self.table.finish(game.clone(), None, site, &*self.device, &mut self.library);
                table::clear(&mut self.effects);
            }
            _ => {
                self.set_clock();
                self.save();
            }
        }
    }

    pub(crate) fn follow(&mut self) {
        self.table.follow(&*self.device, &mut self.library, &mut self.effects);
        self.set_clock();
    }

    pub(crate) fn set_clock(&mut self) {
        self.table.clock.set_running(self.table.mode.runs_clock(self.is_visible), self.device.now_ms());
    }

    pub(crate) fn save(&mut self) {
        self.table.save(&*self.device, &mut self.library);
    }
}
