//! How the player goes from one game to another: a choice, an address or a kept game in; another game on the board,
//! and the old one in the library, out.

use minesweeper_core::{Game, Status};
use minesweeper_text::text;

use super::{
    pick::Pick,
    request::Request,
    visit::{Visit, way_back},
};
use crate::{
    effect::Effect,
    game::{
        active::ActiveGame,
        context::GameContext,
        daily,
        pointer_path::PathRecorder,
        setup::{Origin, Setup},
    },
    library::saved::{GameDetails, SavedGame},
    ranked::game::ConnectionState,
    records::sitting::Sitting,
};

/// The session lends it the game and its context, for one event.
pub struct Switcher<'a> {
    pub game: &'a mut ActiveGame,
    pub context: &'a mut GameContext,
}

impl Switcher<'_> {
    pub fn visit(&mut self, request: &Request, is_reload: bool) {
        self.game.catch_up(self.context);
        let is_first = self.context.game_number == 0;
        let is_stale = self.game.mode.status() != Status::Playing && request.setup.is_some();
        if !is_first && request.describes(&self.snapshot()) && request.is_plain() && !is_stale {
            return;
        }
        let own = if is_first {
            self.context.library.this_tabs_game().filter(|own| is_reload || own.is_under_way())
        } else {
            Some(self.snapshot())
        };
        let visit =
            Visit { request, is_reload: is_first && is_reload, own, preferences: &self.context.preferences };
        let saved = visit.game(&self.context.library, self.context.new_id());
        self.game.put_away(false, self.context);
        self.put_on_board(saved);
        self.context.library.save_for_reload(&self.snapshot());
    }

    pub fn choose(&mut self, choice: Setup) {
        self.context.preferences.remember(choice);
        self.start(choice);
    }

    pub fn start_with(&mut self, picks: &[Pick]) {
        let preferences = &self.context.preferences;
        self.choose(picks.iter().fold(self.choice(), |choice, &pick| preferences.with_pick(choice, pick)));
    }

    pub fn pick(&mut self, pick: Pick) {
        self.game.catch_up(self.context);
        let choice = self.context.preferences.with_pick(self.choice(), pick);
        if let Pick::HintTiles(wish) = pick {
            self.context.preferences.change(|settings| settings.hint_tiles = wish);
        }
        if is_replaced_by(self.game, choice) {
            self.choose(choice);
        } else {
            self.context.preferences.remember(choice);
            self.game.details.next = choice;
            self.game.save(self.context);
        }
    }

    pub fn play_again(&mut self) {
        self.start(self.choice());
    }

    /// A new game, with this change to the choice. The old one is given up if little has gone into it.
    pub fn restart(&mut self, pick: Option<Pick>) {
        self.game.catch_up(self.context);
        let old = self.snapshot();
        match pick {
            Some(pick) => self.start_with(&[pick]),
            None => self.play_again(),
        }
        if old.is_under_way() {
            Sitting::add_restart(&self.context.storage(), old.stable_id());
        }
        if old.ends_on_restart() {
            // It was noted for Progress as it was set aside.
            self.context.library.discard(&old);
            self.game.details.back = None;
            self.game.save(self.context);
            self.context.effects.extend(old.state.ranked_game.map(Effect::GiveUp));
        }
    }

    /// Practice on a known layout, from wherever `from` stands. Nothing happens if that has no layout.
    pub fn continue_from(&mut self, from: &Game, is_imported: bool) {
        let Some(setup) = from.layout().map(Setup::of_layout) else { return };
        let choice = self.choice();
        let is_retry =
            self.game.mode.finished().is_some_and(|finished| finished.game.layout() == from.layout());
        let mut saved = SavedGame::of_known(self.context.new_id(), setup, from);
        saved.details.next =
            if is_retry { choice } else { self.context.preferences.choice_after(choice, setup) };
        saved.details.beat_ms = self.game.details.beat_ms.filter(|_| is_retry);
        saved.details.inherited = from.moves().len() as u32;
        saved.details.is_imported = is_imported;
        self.interrupt_with(saved);
    }

    /// Of the games that this replaces, only a challenge with no move is offered back.
    pub fn resume(&mut self, kept: &SavedGame) {
        self.game.catch_up(self.context);
        let own = self.snapshot();
        if own.covers(kept) {
            return;
        }
        let mut saved = self.context.library.furthest(kept);
        saved.details.next = self.context.preferences.choice_after(self.choice(), kept.details.setup);
        saved.details.back = own.is_waiting_challenge().then_some(own.details.id);
        self.context.preferences.remember(saved.details.next);
        self.switch_to(saved);
    }

    /// Starts a game in place of one that the server no longer gives.
    pub fn replace_lost_game(&mut self) {
        self.play_again();
        self.game.details.back = None;
        self.game.notice = Some(text!("ranked-gone"));
    }

    /// Puts today's daily board in place of an earlier day's that was not begun. It says whether it did.
    pub fn replace_past_daily(&mut self) -> bool {
        if !daily::check_date(self.game, self.context) {
            return false;
        }
        let old = self.snapshot();
        self.context.library.discard(&old);
        let mut todays = SavedGame::new(self.context.new_id(), old.details.setup);
        todays.details.next = old.details.next;
        todays.details.back = old.details.back;
        self.put_on_board(todays);
        self.game.notice = Some(text!("game-daily-new-day"));
        self.game.save(self.context);
        true
    }

    /// Drops the game on the board unsaved, for the one that a new tab would get.
    pub fn put_usual_on_board(&mut self) {
        self.context.library.refresh();
        let visit = Visit {
            request: &Request::default(),
            is_reload: false,
            own: None,
            preferences: &self.context.preferences,
        };
        self.put_on_board(visit.game(&self.context.library, self.context.new_id()));
        self.context.library.save_for_reload(&self.snapshot());
    }

    pub fn put_on_board(&mut self, mut saved: SavedGame) {
        saved.details.next = self.context.preferences.as_offered(saved.details.next);
        let path_recorder = PathRecorder::for_game(&saved.details.id, &self.context.storage());
        *self.game = ActiveGame::new(saved);
        self.game.path_recorder = path_recorder;
        self.context.game_number += 1;
        self.context.clear_board();
        self.game.set_clock(self.context);
    }

    fn snapshot(&self) -> SavedGame {
        self.game.snapshot(self.context)
    }

    /// What the next game will be.
    fn choice(&self) -> Setup {
        if self.context.game_number > 0 {
            self.game.details.next
        } else {
            self.context.preferences.last_choice()
        }
    }

    fn start(&mut self, setup: Setup) {
        self.interrupt_with(SavedGame::new(self.context.new_id(), setup));
        self.context.say(text!("speech-new-game"));
        self.context.effects.push(Effect::BetweenGames);
    }

    /// Switches to a new game, which keeps the way back to the one that it interrupts.
    fn interrupt_with(&mut self, mut saved: SavedGame) {
        self.game.catch_up(self.context);
        let interrupted = if self.context.game_number > 0 {
            Some(self.snapshot())
        } else {
            self.context.library.latest().cloned()
        };
        saved.details.back = interrupted.as_ref().and_then(way_back);
        self.switch_to(saved);
    }

    /// Sets the game on the board aside for another.
    fn switch_to(&mut self, saved: SavedGame) {
        self.game.put_away(true, self.context);
        self.put_on_board(saved);
        self.game.save(self.context);
    }
}

/// Whether a changed choice replaces the game at once, which it does if that costs the player nothing.
fn is_replaced_by(game: &ActiveGame, choice: Setup) -> bool {
    let GameDetails { setup, next, origin, .. } = game.details;
    // A ranked game that cannot reach the server cannot be played out.
    let is_stuck =
        game.mode.ranked().is_some_and(|ranked| matches!(ranked.connection_state, ConnectionState::Lost(_)));
    let is_blank = game.mode.moves() == 0 && origin == Origin::Fresh;
    let changes_mode = choice.ranked != next.ranked && choice.ranked != setup.ranked;
    let costs_nothing = is_blank || (changes_mode && (is_stuck || !game.mode.is_under_way()));
    costs_nothing && choice != setup && setup.daily.is_none()
}
