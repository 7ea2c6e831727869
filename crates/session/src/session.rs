//! One tab's state machine, and the one way in to its game. Each public method that changes it is an event: something
//! the player, the browser, the solver or the server did. What the page must then do is in [`Session::take_effects`].
//!
//! This file holds the state, and hands each event to the module whose rule it is.

mod account;

use std::sync::Arc;

use minesweeper_core::{Action, Board, Cell, Game, Move, Point, Status};
use minesweeper_engine::Answer;
use minesweeper_protocol::{daily::Today, site::Site};
use minesweeper_text::text;

use crate::{
    choosing::{pick::Pick, request::Request, switching::Switcher},
    effect::{Effect, JobKind},
    game::{
        active::ActiveGame, assists, coach::Help, context::GameContext, message::Offer, mode::Mode,
        pace::Pace, playing, pointer_path::PointerPath, practice::DealFailure, setup::Setup,
        summary::Summary,
    },
    input::gesture::{self, Gesture},
    library::{endings::Note, saved::SavedGame},
    race::device::RaceDevice,
    ranked::updates::{self, Applied, ServerUpdate},
    settings::{Settings, preferences::Preferences},
    storage::{Device, Storage},
};

pub struct Session {
    game: ActiveGame,
    context: GameContext,
}

/// Construction, and what the page reads.
impl Session {
    /// A covered board. It does not touch the device, so it is the same on the server and in the browser.
    pub fn new(device: Arc<dyn Device>, site: Site, setup: Setup) -> Self {
        let game = ActiveGame::new(SavedGame::new(String::new(), setup));
        Self { game, context: GameContext::new(device, site) }
    }

    /// A second session, which plays a racer's game as any ranked one. If the server comes to refuse the game, it
    /// turns to practice and asks for no other.
    pub fn for_race(&self, board: Board, id: String) -> Self {
        let practice = Setup::practice(board, false);
        let mut fresh = SavedGame::new(id.clone(), Setup { ranked: true, ..practice });
        fresh.details.next = practice;
        fresh.state.ranked_game = Some(id);
        let device = Arc::new(RaceDevice::over(self.context.device.clone()));
        let mut session = Self::new(device, self.site().clone(), fresh.details.setup);
        session.wake();
        let kept = session.context.library.this_tabs_game().filter(|kept| kept.is_same_game(&fresh));
        if kept.is_none() {
            session.context.preferences.set_flag_mode(false);
        }
        // The server has all of the game but the moves that a reload left unsent.
        let saved = kept.filter(|kept| !kept.state.unsent.is_empty()).unwrap_or(fresh);
        session.switcher().put_on_board(saved);
        session
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.context.effects)
    }

    pub fn summary(&self) -> Summary {
        Summary::of(&self.game, &self.context)
    }

    pub fn site(&self) -> &Site {
        &self.context.preferences.site
    }

    pub fn preferences(&self) -> &Preferences {
        &self.context.preferences
    }

    pub fn storage(&self) -> Storage {
        self.context.storage()
    }

    pub fn mode(&self) -> &Mode {
        &self.game.mode
    }

    /// The covered cells that show a question mark.
    pub fn questions(&self) -> Vec<Cell> {
        assists::questions(&self.game, &self.context)
    }

    /// The cells that look pressed while a gesture is about to be made.
    pub fn pressed_by(&self, gesture: Gesture, cell: Cell) -> Vec<Cell> {
        match self.mode().status() {
            Status::Playing => gesture::pressed_by(self.meaning(gesture, cell), self.mode().position()),
            _ => Vec::new(),
        }
    }

    fn meaning(&self, gesture: Gesture, cell: Cell) -> Move {
        gesture.to_move(cell, self.mode().position(), self.preferences().gesture_options(self.setup()))
    }

    /// The time played, and whether it is running on.
    pub fn clock(&self) -> (u32, bool) {
        (self.game.elapsed_ms(&self.context), self.game.clock.is_running())
    }

    /// How fast the game goes, or went.
    pub fn pace(&self) -> Pace {
        match self.mode().finished() {
            Some(finished) => Pace::at_end(finished.game.score()),
            None => Pace::in_play(self.mode().position(), self.mode().moves(), self.clock().0),
        }
    }

    /// Where the mouse has been in the game on the board.
    pub fn pointer_path(&self) -> &PointerPath {
        &self.game.path_recorder.path
    }

    /// Whether the URL's request describes the game on the board.
    pub fn answers(&self, request: &Request) -> bool {
        request.describes(&self.snapshot())
    }

    /// The id under which Progress knows the game on the board.
    pub fn game_id(&self) -> String {
        self.snapshot().stable_id().to_owned()
    }

    /// The time that a friend's link set for the game on the board.
    pub fn beat_ms(&self) -> Option<u32> {
        self.game.details.beat_ms
    }

    /// The games that have ended in any tab and wait for Progress, the oldest first.
    pub fn ended_games(&self) -> Vec<Note> {
        self.context.library.endings.waiting()
    }

    pub(crate) fn setup(&self) -> Setup {
        self.game.details.setup
    }

    pub(crate) fn game_number(&self) -> u32 {
        self.context.game_number
    }

    pub(crate) fn rewinds(&self) -> u32 {
        self.game.details.rewinds
    }

    pub(crate) fn snapshot(&self) -> SavedGame {
        self.game.snapshot(&self.context)
    }
}

/// What the browser, the solver and the server do.
impl Session {
    /// The page has started, whatever its address.
    pub fn wake(&mut self) {
        self.context.preferences.read_flag_mode();
        self.storage_changed();
    }

    /// Another tab has stored something.
    pub fn storage_changed(&mut self) {
        self.follow_owner();
        self.context.preferences.read_settings();
        self.catch_up();
    }

    pub(crate) fn catch_up(&mut self) {
        self.game.catch_up(&mut self.context);
    }

    /// The play page is shown at this address. It keeps or resumes a game if the address allows.
    pub fn visit(&mut self, request: &Request, is_reload: bool) {
        self.switcher().visit(request, is_reload);
    }

    /// The same for an address that the player has gone back to. Its game stays, even if that is over.
    pub fn come_back(&mut self, request: &Request) {
        if self.game_number() == 0 || !self.answers(request) {
            self.visit(request, false);
        }
    }

    /// The board has come into sight or left it, perhaps for good.
    pub fn set_visible(&mut self, is_visible: bool) {
        self.change_sight(|session| {
            session.context.is_visible = is_visible;
            session.switcher().replace_past_daily();
        });
    }

    /// A dialog has opened over the board, or closed.
    pub fn set_under_dialog(&mut self, is_under_dialog: bool) {
        self.change_sight(|session| session.context.is_under_dialog = is_under_dialog);
    }

    /// Makes a change that may stop the clock or start it. A stopped clock is saved.
    fn change_sight(&mut self, change: impl FnOnce(&mut Self)) {
        self.catch_up();
        let was_running = self.game.clock.is_running();
        change(self);
        self.game.set_clock(&self.context);
        let is_out_of_sight = !self.context.is_visible || self.game.is_hidden(&self.context);
        if was_running && is_out_of_sight && !self.game.has_vanished(&self.context.library) {
            self.game.save(&mut self.context);
            self.game.store_path(&self.context);
        }
    }

    /// The solver has answered the latest job of a kind.
    pub fn take_answer(&mut self, kind: JobKind, answer: Answer) {
        playing::take_answer(&mut self.game, &mut self.context, kind, answer);
    }

    /// The solver did not load, so a job was never tried.
    pub fn miss_answer(&mut self, kind: JobKind) {
        playing::drop_job(&mut self.game, &mut self.context, kind, DealFailure::Unavailable);
    }

    /// The server has just said which day it is, in answer to some other part of the page.
    pub fn take_today(&mut self, today: Today) {
        self.catch_up();
        self.take_server_update(ServerUpdate::Today(today));
    }

    pub(crate) fn take_server_update(&mut self, update: ServerUpdate) -> Applied {
        let applied = updates::apply(&mut self.game, &mut self.context, update);
        match applied {
            // The server deletes a daily board that has lain untouched for a day.
            Applied::GameIsGone if self.switcher().replace_past_daily() => {}
            Applied::GameIsGone => self.switcher().replace_lost_game(),
            Applied::DateIsKnown => _ = self.switcher().replace_past_daily(),
            Applied::Done | Applied::Unusable => {}
        }
        applied
    }

    /// Progress was handed these of [`Session::ended_games`]. If it did not take them, they go on waiting.
    pub fn ended_games_handed_over(&mut self, notes: &[Note], were_taken: bool) {
        self.context.library.endings.drop_handed_over(notes, were_taken);
    }
}

/// What the player does in a game.
impl Session {
    /// The gesture is read against the board that the player saw, even if another tab is ahead.
    pub fn gesture(&mut self, gesture: Gesture, cell: Cell) {
        if self.game.is_hidden(&self.context) {
            return;
        }
        if self.mode().asks_why() && gesture != Gesture::Flag {
            return playing::ask_why(&mut self.game, &mut self.context, cell);
        }
        let play = self.meaning(gesture, cell);
        if play.action != Action::Flag || self.mode().status() != Status::Playing {
            return self.play(play);
        }
        if assists::cycle_mark(&mut self.game, &mut self.context, cell) {
            self.play(play);
        }
        if self.questions().contains(&cell) {
            self.context.say(text!("speech-question", cell = cell));
        }
    }

    pub fn play(&mut self, play: Move) {
        self.catch_up();
        if !self.switcher().replace_past_daily() {
            playing::play(&mut self.game, &mut self.context, play);
        }
    }

    /// The mouse is at this point of the board, in cells. Nothing on the page changes.
    pub fn note_pointer(&mut self, at: Point) {
        self.game.note_pointer(at, &self.context);
    }

    pub fn toggle_pause(&mut self) {
        self.change_sight(|session| {
            session.game.is_paused = session.game.can_pause() && !session.game.is_paused
        });
        self.context.say(match (self.game.can_pause(), self.game.is_paused) {
            (false, _) => text!("speech-cannot-pause"),
            (true, true) => text!("speech-paused"),
            (true, false) => text!("speech-resumed"),
        });
    }

    /// Help and undo are about the board, so they bring it back.
    fn end_pause(&mut self) {
        if self.game.is_paused {
            self.change_sight(|session| session.game.is_paused = false);
        }
    }

    pub fn undo(&mut self) {
        self.end_pause();
        assists::undo(&mut self.game, &mut self.context);
    }

    pub fn ask(&mut self, help: Help) {
        self.end_pause();
        playing::ask(&mut self.game, &mut self.context, help);
    }

    pub fn cancel(&mut self, kind: JobKind) {
        playing::drop_job(&mut self.game, &mut self.context, kind, DealFailure::Cancelled);
    }

    /// Sets the Open / Flag switch, which also leaves the "Why?" mode.
    pub fn set_flag_mode(&mut self, is_on: bool) {
        self.context.preferences.set_flag_mode(is_on);
        if self.mode().asks_why() {
            self.ask(Help::Why);
        }
    }

    pub fn change_settings(&mut self, edit: impl Fn(&mut Settings)) {
        self.context.preferences.change(edit);
    }

    pub fn take_offer(&mut self, offer: Offer) {
        let setup = self.setup();
        let Self { game, context, .. } = self;
        match offer {
            Offer::GoBack { .. } => self.go_back(),
            Offer::StartNext => self.play_again(),
            Offer::SwitchToPractice => self.start_with(Pick::Ranked(false)),
            Offer::DealAgain => playing::deal_again(game, context, setup),
            Offer::AllowGuesses => {
                playing::deal_again(game, context, Setup { no_guess: None, min_logic: None, ..setup })
            }
            Offer::AllowEasier => playing::deal_again(game, context, Setup { min_logic: None, ..setup }),
            Offer::NextStep => playing::show_next_step(game, context),
            Offer::AskAgain(help) => self.ask(help),
        }
    }

    pub fn set_reviewing(&mut self, is_reviewing: bool) {
        if let Some(finished) = self.mode().finished().cloned() {
            self.game.mode = if is_reviewing { Mode::Review(finished) } else { Mode::Over(finished) };
        }
    }
}

/// Going from one game to another.
impl Session {
    fn switcher(&mut self) -> Switcher<'_> {
        Switcher { game: &mut self.game, context: &mut self.context }
    }

    /// Starts a game of the player's choosing, and remembers the choice.
    pub fn choose(&mut self, choice: Setup) {
        self.switcher().choose(choice);
    }

    /// The same for the choice with this change.
    pub fn start_with(&mut self, pick: Pick) {
        self.switcher().start_with(&[pick]);
    }

    /// The same for practice on this board.
    pub fn start_practice(&mut self, board: Board) {
        self.switcher().start_with(&[Pick::Ranked(false), Pick::Board(board)]);
    }

    /// Changes the choice. The board follows at once if that costs the player nothing.
    pub fn pick(&mut self, pick: Pick) {
        self.switcher().pick(pick);
    }

    pub fn play_again(&mut self) {
        self.switcher().play_again();
    }

    /// The face and its key. A game that is barely begun ends here, and any other is kept.
    pub fn restart(&mut self) {
        self.switcher().restart(None);
    }

    /// The same on a preset of the board's shape, at a level from 0 to 2.
    pub fn restart_at_level(&mut self, level: u8) {
        if let Some(board) = self.site().level(self.setup().board.grid().shape(), level.into()) {
            self.switcher().restart(Some(Pick::Board(board)));
        }
    }

    /// Continues a known layout as practice, from wherever `game` stands.
    pub fn practise(&mut self, game: &Game) {
        self.switcher().continue_from(game, false);
    }

    /// The same for a replay from another program's file. The game stays out of Progress.
    pub fn practise_imported(&mut self, game: &Game) {
        self.switcher().continue_from(game, true);
    }

    /// The games that can be continued, the last played first.
    pub fn unfinished(&mut self) -> Vec<SavedGame> {
        self.catch_up();
        self.context.library.unfinished().into_iter().cloned().collect()
    }

    /// Puts a game from the library on the board. The one that was there stays in the library.
    pub fn resume(&mut self, kept: &SavedGame) {
        self.switcher().resume(kept);
    }

    /// Goes back to the unfinished game that this one replaced.
    pub fn go_back(&mut self) {
        if let Some(saved) = self.game.interrupted(&self.context.library).cloned() {
            self.resume(&saved);
        }
    }

    /// Takes a game out of the library, and off the board. It gives the copy that would undo that.
    pub fn discard(&mut self, saved: &SavedGame) -> SavedGame {
        self.catch_up();
        if self.snapshot().covers(saved) {
            self.play_again();
        }
        self.context.library.give_up(saved)
    }

    pub fn undo_discard(&mut self, saved: SavedGame) {
        self.catch_up();
        self.context.library.add(saved);
    }

    /// Erases all that the page has stored, and this tab's memory of its games and settings.
    pub fn erase_everything(&mut self) {
        self.storage().erase_all();
        self.context.forget_games_and_settings();
        let fresh = SavedGame::new(self.context.new_id(), Setup::usual(self.site()));
        self.switcher().put_on_board(fresh);
    }
}
