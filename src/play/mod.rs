//! The signal-wrapped game. [`Play`] takes moves and commands from the components, has a referee
//! judge them (`practice` here, `ranked` on the server), and shows the changes through signals.

pub mod bests;
pub mod board_manager;
pub mod clock;
pub mod coach;
pub mod jobs;
mod practice;
pub mod ranked;
pub mod request;
pub mod saved;
pub mod settings;
pub mod storage;
pub mod task;
pub mod words;

use leptos::prelude::*;
use minesweeper_core::{Board, Change, Game, Ground, Logic, Move, Shape, Status};
use serde::{Deserialize, Serialize};

use self::{
    bests::Standing, board_manager::BoardManager, clock::Clock, coach::Coach, jobs::Seed, ranked::Link,
    saved::Saved, settings::Settings, task::Task,
};
use crate::{browser, site::Site};

/// The kind of game that the player chose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub board: Board,
    pub hint_tiles: bool,
    pub no_guess: Option<Logic>,
    pub ranked: bool,
    pub daily: Option<Shape>,
}

impl Setup {
    pub fn practice(board: Board, hint_tiles: bool) -> Self {
        Self { board, hint_tiles, no_guess: None, ranked: false, daily: None }
    }

    /// The game for a player who has chosen none.
    pub fn usual(site: &Site) -> Self {
        let (board, hint_tiles) = site.usual();
        Self::practice(board, hint_tiles)
    }

    /// The page on which ranked games of this kind are listed.
    pub fn leaderboard(self) -> String {
        match self.daily {
            Some(_) => "/daily".to_owned(),
            None => format!("/leaderboards?board={}&no_guess={}", self.board, self.no_guess.is_some()),
        }
    }
}

/// Where a game's layout came from, and whether the player was helped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// Dealt at random and played unaided: the only kind that sets a best.
    #[default]
    Fresh,
    /// Dealt at random, but a hint or the odds were shown, or another tab has finished it.
    Helped,
    /// A link, a retry or a step of a review.
    Known,
}

/// A finished game, for the result panel and the review.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub game: Game,
    pub standing: Standing,
}

#[derive(Clone, Copy)]
pub struct Play {
    pub site: StoredValue<Site>,
    pub settings: RwSignal<Settings>,
    pub setup: RwSignal<Setup>,
    /// What the next game will be. It differs from `setup` after a change in mid-game.
    pub next: RwSignal<Setup>,
    pub origin: RwSignal<Origin>,
    pub board: BoardManager,
    pub clock: Clock,
    pub coach: Coach,
    pub link: Link,
    pub status: RwSignal<Status>,
    pub moves: RwSignal<u32>,
    pub outcome: RwSignal<Option<Outcome>>,
    pub flag_mode: RwSignal<bool>,
    /// Whether keys came last, so that the cursor is worth showing.
    pub by_keys: RwSignal<bool>,
    /// The search for a no-guess layout, and the first move when it has failed or been cancelled.
    pub dealing: Task,
    pub undealt: RwSignal<Option<Move>>,
    /// An unfinished game that a new one replaced, until a move in the new one is accepted.
    pub replaced: RwSignal<Option<Saved>>,
    pub notice: RwSignal<Option<String>>,
    /// In practice, the referee's own copy, layout included. The view never reads it.
    game: StoredValue<Game>,
    seed: StoredValue<Option<Seed>>,
    /// Whether the game in storage is this one. It is not before a visit, nor once another tab has saved.
    owns_save: StoredValue<bool>,
    save_is_due: StoredValue<bool>,
}

/// Whether a game is between its first open and its end, which is when its clock runs.
fn is_running(game: &Game) -> bool {
    game.has_started() && game.status() == Status::Playing
}

impl Play {
    /// A covered board, the same on the server and in the browser. [`Play::visit`] brings it to life.
    pub fn new(site: Site, setup: Setup) -> Self {
        let board = BoardManager::new(setup.board);
        Self {
            site: StoredValue::new(site),
            settings: RwSignal::new(Settings::default()),
            setup: RwSignal::new(setup),
            next: RwSignal::new(setup),
            origin: RwSignal::new(Origin::Fresh),
            board,
            clock: Clock::new(),
            coach: Coach::new(board),
            link: Link::new(),
            status: RwSignal::new(Status::Playing),
            moves: RwSignal::new(0),
            outcome: RwSignal::new(None),
            flag_mode: RwSignal::new(false),
            by_keys: RwSignal::new(true),
            dealing: Task::new(),
            undealt: RwSignal::new(None),
            replaced: RwSignal::new(None),
            notice: RwSignal::new(None),
            game: StoredValue::new(Game::new(setup.board)),
            seed: StoredValue::new(None),
            owns_save: StoredValue::new(false),
            save_is_due: StoredValue::new(false),
        }
    }

    pub fn make(self, play: Move) {
        if self.status.get_untracked() != Status::Playing {
            return;
        }
        if self.setup.get_untracked().ranked { self.send(play) } else { self.referee(play) }
    }

    /// Whether there is an unfinished game with moves in it.
    pub fn in_progress(self) -> bool {
        self.status.get_untracked() == Status::Playing && self.moves.get_untracked() > 0
    }

    /// Starts a game of the player's choosing, and remembers the choice.
    pub fn choose(self, setup: Setup) {
        self.remember(setup);
        self.start(setup);
    }

    /// Changes the choice without costing a game in progress: that one is played out first.
    pub fn choose_next(self, setup: Setup) {
        self.remember(setup);
        // A ranked game that cannot reach the server cannot be played out.
        let goes_on = self.in_progress() && self.link.trouble.read_untracked().is_none();
        // A retry is practice already, and must not lose its layout to a press on Practice.
        let now = self.setup.get_untracked();
        if goes_on || (setup.board == now.board && !setup.ranked && !now.ranked) {
            self.next.set(setup);
            self.save();
        } else {
            self.start(setup);
        }
    }

    fn last_choice(self) -> Option<Setup> {
        self.settings.with_untracked(|settings| settings.last).filter(|last| last.daily.is_none())
    }

    fn remember(self, setup: Setup) {
        if setup.daily.is_some() {
            return;
        }
        let classic = self.site.with_value(|site| site.is_classic(setup.board));
        Settings::change(self.settings, |settings| {
            settings.last = Some(setup);
            settings.classic_mines = classic.then_some(setup.board.mines()).or(settings.classic_mines);
        });
    }

    /// The next game's setup. A daily board is played once, so the player's own choice follows it.
    fn following(self) -> Setup {
        let next = Some(self.next.get_untracked()).filter(|next| next.daily.is_none());
        next.or(self.last_choice()).unwrap_or_else(|| self.site.with_value(Setup::usual))
    }

    pub fn play_again(self) {
        self.start(self.following());
    }

    /// The way out of a ranked game that cannot reach the server.
    pub fn switch_to_practice(self) {
        self.choose(self.in_mode(self.following(), false));
    }

    fn start(self, setup: Setup) {
        let replaced = self.unfinished();
        self.load(setup, Game::new(setup.board), Origin::Fresh, 0);
        self.replaced.set(replaced);
        if setup.ranked {
            self.connect(None);
        }
        self.save();
        self.board.say("New game.".to_owned());
        browser::between_games();
    }

    /// Continues a known layout as practice, from wherever `game` stands.
    pub fn practise(self, game: Game) {
        let replaced = self.unfinished();
        let (current, elapsed_ms) = (self.setup.get_untracked(), game.elapsed_ms());
        let hint_tiles = game.layout().is_some_and(|layout| layout.cells_with(Ground::Hint).next().is_some());
        self.load(Setup::practice(game.board(), hint_tiles), game, Origin::Known, elapsed_ms);
        let is_alike = current.board == self.setup.get_untracked().board && current.hint_tiles == hint_tiles;
        if is_alike && current.daily.is_none() {
            self.next.set(current);
        }
        self.replaced.set(replaced);
        self.save();
    }

    /// Puts a game on the board, dropping whatever was under way for the one before.
    fn load(self, setup: Setup, game: Game, origin: Origin, elapsed_ms: u32) {
        self.dealing.cancel();
        self.link.close();
        self.undealt.set(None);
        self.replaced.set(None);
        self.notice.set(None);
        self.seed.set_value(None);
        self.setup.set(setup);
        self.next.set(setup);
        self.origin.set(origin);
        self.board.load(game.position());
        self.board.await_reply(Vec::new());
        self.board.hint_tiles.set(setup.hint_tiles);
        self.coach.reset();
        self.board.spotlight.set(None);
        self.board
            .mark_start(game.layout().and_then(|layout| layout.start()).filter(|_| !game.has_started()));
        self.status.set(game.status());
        self.moves.set(game.moves().len() as u32);
        self.clock.set(elapsed_ms, is_running(&game));
        let over = game.status() != Status::Playing;
        self.outcome.set(over.then(|| Outcome { game: game.clone(), standing: bests::standing(setup) }));
        self.game.set_value(game);
    }

    /// Shows, speaks and sounds what a referee said of a move.
    fn show(self, play: Move, changes: &[Change], status: Status) {
        if self.replaced.read_untracked().is_some() {
            self.replaced.set(None);
            self.save_soon();
        }
        self.board.apply(changes);
        let mines_left = self.board.mines_left.get_untracked();
        self.board.say(words::after_move(play, changes, status, mines_left));
        if self.settings.with_untracked(|settings| settings.sound) && !changes.is_empty() {
            match status {
                Status::Playing => {
                    browser::beep(if changes[0].tile.is_covered() { 660.0 } else { 440.0 }, 0.06)
                }
                Status::Won => browser::beep(880.0, 0.6),
                Status::Lost => browser::beep(110.0, 0.6),
            }
        }
    }

    fn finish(self, game: Game) {
        let setup = self.setup.get_untracked();
        let counts = game.status() == Status::Won
            && self.origin.get_untracked() == Origin::Fresh
            && setup.daily.is_none();
        let standing = if counts { bests::submit(setup, game.score()) } else { bests::standing(setup) };
        self.clock.set(game.elapsed_ms(), false);
        self.status.set(game.status());
        self.outcome.set(Some(Outcome { game, standing }));
        self.save();
    }

    /// Practice pauses while it is out of sight. The server's clock does not.
    pub fn set_visible(self, visible: bool) {
        self.save_if_due();
        let pauses = self.game.with_value(is_running) && !self.setup.get_untracked().ranked;
        if pauses {
            self.clock.set(self.clock.elapsed_ms(), visible);
        }
        if !visible {
            self.save_on_leaving(pauses);
        }
    }
}
