//! How the player goes from one game to another: a choice, a retry or a kept game in; a new game on the board out.

use minesweeper_core::{Board, Game};

use crate::{
    choice::Pick,
    effect::Effect,
    library::Library,
    mode::Mode,
    preferences::Preferences,
    ranked::Contact,
    saved::Saved,
    session::Session,
    setup::{Origin, Setup},
    table::Table,
    visit::way_back,
};

impl Session {
    /// What the next game will be.
    fn choice(&self) -> Setup {
        if self.sitting > 0 { self.table.next } else { self.preferences.last_choice() }
    }

    /// Starts a game of the player's choosing, and remembers the choice.
    pub fn choose(&mut self, choice: Setup) {
        self.preferences.remember(choice);
        self.start(choice);
    }

    /// The same for the choice with this change.
    pub fn start_with(&mut self, pick: Pick) {
        self.choose(self.preferences.with_pick(self.choice(), pick));
    }

    /// The same for practice on this board.
    pub fn start_practice(&mut self, board: Board) {
        let practice = self.preferences.with_pick(self.choice(), Pick::Ranked(false));
        self.choose(self.preferences.with_pick(practice, Pick::Board(board)));
    }

    /// Changes the choice. The board follows at once if that costs the player nothing.
    pub fn pick(&mut self, pick: Pick) {
        self.follow();
        let choice = self.preferences.with_pick(self.choice(), pick);
        if let Pick::HintTiles(wish) = pick {
            self.preferences.change(&|settings| settings.hint_tiles = wish);
        }
        let Table { setup, next, origin, ref mode, .. } = self.table;
        // A ranked game that cannot reach the server cannot be played out.
        let is_stuck = matches!(mode, Mode::Ranked(ranked) if matches!(ranked.contact, Contact::Lost(_)));
        let is_blank = mode.moves() == 0 && origin == Origin::Fresh;
        let changes_mode = choice.ranked != next.ranked && choice.ranked != setup.ranked;
        let gives_way = is_blank || (changes_mode && (is_stuck || !mode.is_under_way()));
        if gives_way && choice != setup && setup.daily.is_none() {
            self.choose(choice);
        } else {
            self.preferences.remember(choice);
            self.table.next = choice;
            self.save();
        }
    }

    pub fn play_again(&mut self) {
        self.start(self.choice());
    }

    /// Continues a known layout as practice, from wherever `game` stands.
    pub fn practise(&mut self, game: &Game) {
        self.continue_from(game, false);
    }

    /// The same for a replay from another program's file. The game stays out of Progress.
    pub fn practise_imported(&mut self, game: &Game) {
        self.continue_from(game, true);
    }

    fn continue_from(&mut self, game: &Game, is_imported: bool) {
        let Some(setup) = game.layout().map(Setup::of_layout) else { return };
        let is_same = self.table.mode.outcome().is_some_and(|outcome| outcome.game.layout() == game.layout());
        let next = if is_same { self.choice() } else { self.preferences.choice_after(self.choice(), setup) };
        let beat_ms = self.table.beat_ms.filter(|_| is_same);
        let inherited = game.moves().len() as u32;
        self.replace(Saved {
            next,
            beat_ms,
            inherited,
            is_imported,
            ..Saved::of_known(self.new_id(), setup, game)
        });
    }

    /// The games that can be continued, the last played first.
    pub fn unfinished(&mut self) -> Vec<Saved> {
        self.follow();
        self.library.unfinished().into_iter().cloned().collect()
    }

    /// Puts a game from the library on the board. The one that was there stays in the library.
    pub fn resume(&mut self, saved: &Saved) {
        self.follow();
        if !self.is_on_board(saved) {
            let next = self.preferences.choice_after(self.choice(), saved.setup);
            let back = self.snapshot().is_waiting_challenge().then(|| self.table.id.clone());
            let saved = Saved { next, back, ..self.library.furthest(saved) };
            self.preferences.remember(next);
            self.table.put_away(true, &*self.device, &mut self.library);
            self.sit(saved);
            self.save();
        }
    }

    /// Goes back to the unfinished game that this one replaced.
    pub fn go_back(&mut self) {
        if let Some(saved) = self.game_left().cloned() {
            self.resume(&saved);
        }
    }

    /// Takes a game out of the library, and off the board. It gives the copy that would undo that.
    pub fn discard(&mut self, saved: &Saved) -> Saved {
        self.follow();
        if self.is_on_board(saved) {
            self.play_again();
        }
        let saved = self.library.furthest(saved);
        // One that has just ended elsewhere stays, so that it is over in every tab.
        if !saved.is_over() {
            self.library.endings.note(&*self.device, &saved);
            self.library.discard(&*self.device, &saved);
        }
        saved
    }

    pub fn undo_discard(&mut self, saved: Saved) {
        self.follow();
        self.library.add(&*self.device, saved);
    }

    /// Storage has been erased, so this tab's memory of its games and settings goes too.
    pub fn forget_everything(&mut self) {
        self.library = Library::default();
        self.preferences = Preferences::new(self.device.clone(), self.site().clone());
        self.sit(Saved::new(self.new_id(), Setup::usual(self.site())));
    }

    fn start(&mut self, setup: Setup) {
        self.replace(Saved::new(self.new_id(), setup));
        self.effects.extend([Effect::Say("New game.".to_owned()), Effect::BetweenGames]);
    }

    /// Puts a new game on the board, with the way back to the one that it interrupts.
    fn replace(&mut self, saved: Saved) {
        self.follow();
        let interrupted =
            if self.sitting > 0 { Some(self.snapshot()) } else { self.library.latest().cloned() };
        let back = interrupted.as_ref().and_then(way_back);
        self.table.put_away(true, &*self.device, &mut self.library);
        self.sit(Saved { back, ..saved });
        self.save();
    }
}
