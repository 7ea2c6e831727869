//! A practice game, refereed on the page: moves and the solver's layouts in, effects out. It deals
//! on the first open, by itself if any layout will do, and lets the coach help.

use minesweeper_core::{Action, Cell, Change, Deal, Game, Layout, Logic, Move, Status, Tile};
use minesweeper_engine::{Answer, Job, Seed, seeded};
use minesweeper_text::text;

use super::{
    aids::{self, Aids},
    coach::{Coach, Help},
    undo,
};
use crate::effect::{Effect, JobKind};

/// What to deal if a move turns out to be the first open.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DealOptions {
    pub hint_tiles: u16,
    pub no_guess: Option<Logic>,
    pub min_logic: Option<Logic>,
    pub seed: Seed,
}

/// Why a search ended without a layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DealFailure {
    NotFound,
    TooEasy,
    Cancelled,
    /// The solver did not load.
    Unavailable,
}

/// The search for a no-guess layout that is clear of the `first` cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dealing {
    Idle,
    /// `then` is help that was asked for meanwhile.
    Searching {
        first: Cell,
        then: Option<Help>,
    },
    Failed {
        first: Cell,
        why: DealFailure,
    },
}

#[derive(Clone, Debug)]
pub struct Practice {
    /// The referee's own copy, layout included. The view never reads it.
    pub(crate) game: Game,
    pub(crate) dealing: Dealing,
    pub(crate) coach: Coach,
    /// As the player has them set for the next move.
    pub(crate) aids: Aids,
    /// Whether an aid has made a move.
    pub(crate) was_aided: bool,
}

impl Practice {
    pub(crate) fn new(game: Game) -> Self {
        Self {
            game,
            dealing: Dealing::Idle,
            coach: Coach::default(),
            aids: Aids::default(),
            was_aided: false,
        }
    }

    /// The cell to begin on, until the game has begun.
    pub(crate) fn start(&self) -> Option<Cell> {
        self.game.layout().and_then(Layout::start).filter(|_| !self.game.has_started())
    }

    /// Whether the move was made. A first open that needs a search is made when that ends.
    pub(crate) fn play(
        &mut self,
        play: Move,
        at_ms: u32,
        options: DealOptions,
        effects: &mut Vec<Effect>,
    ) -> bool {
        // A flag is harmless during a search, but a second open would be made blind.
        if let Dealing::Searching { first, .. } = self.dealing
            && (play.action != Action::Flag || play.cell == first)
        {
            return false;
        }
        if self.game.needs_layout(play) {
            return self.deal(play.cell, options, effects);
        }
        self.apply(play, at_ms, effects)
    }

    fn apply(&mut self, play: Move, at_ms: u32, effects: &mut Vec<Effect>) -> bool {
        let at_ms = undo::player_move_time(&self.game, play, at_ms);
        let Ok(mut changes) = self.game.play(play, at_ms) else { return false };
        // A flag that is taken off must not come straight back.
        if self.aids.makes_moves() && changes.first().is_some_and(|change| change.tile != Tile::Covered) {
            self.let_aids_play(&mut changes);
        }
        let (status, changed) = (self.game.status(), !changes.is_empty());
        effects.push(Effect::Moved { play, changes, status });
        if changed && status == Status::Playing {
            self.coach.position_changed(self.game.position(), effects);
        }
        true
    }

    /// Makes every move that follows from `changes`, and adds what those change.
    fn let_aids_play(&mut self, changes: &mut Vec<Change>) {
        let mut due = aids::touched_by(changes, self.game.position());
        while let Some(cell) = due.pop() {
            for play in self.aids.moves_at(self.game.position(), cell) {
                let Ok(more) = self.game.play(play, self.game.elapsed_ms()) else { return };
                due.extend(aids::touched_by(&more, self.game.position()));
                changes.extend(more);
                self.was_aided = true;
            }
        }
    }

    fn deal(&mut self, first: Cell, options: DealOptions, effects: &mut Vec<Effect>) -> bool {
        let (board, DealOptions { hint_tiles, no_guess, min_logic, seed }) = (self.game.board(), options);
        if let Some(no_guess) = no_guess {
            self.dealing = Dealing::Searching { first, then: None };
            effects.push(Effect::Run(
                JobKind::Deal,
                Job::Deal { board, start: first, hint_tiles, no_guess, min_logic, seed },
            ));
            return false;
        }
        let layout = Deal::new(board, first).hint_tiles(hint_tiles).draw_ordinary(&mut seeded(seed.0));
        layout.is_ok_and(|layout| self.begin(layout, first, effects))
    }

    fn begin(&mut self, layout: Layout, first: Cell, effects: &mut Vec<Effect>) -> bool {
        self.dealing = Dealing::Idle;
        self.game.set_layout(layout).is_ok() && self.apply(Action::Open.at(first), 0, effects)
    }

    /// Whether the answer let the first move be made.
    pub(crate) fn take_layout(&mut self, answer: Answer, effects: &mut Vec<Effect>) -> bool {
        let Dealing::Searching { first, .. } = self.dealing else { return false };
        let why =
            if matches!(answer, Answer::TooEasy) { DealFailure::TooEasy } else { DealFailure::NotFound };
        self.dealing = Dealing::Failed { first, why };
        let Answer::Dealt(packed) = answer else { return false };
        packed.layout().is_some_and(|layout| self.begin(layout, first, effects))
    }

    pub(crate) fn give_up(&mut self, kind: JobKind, why: DealFailure, effects: &mut Vec<Effect>) {
        match (kind, self.dealing) {
            (JobKind::Deal, Dealing::Searching { first, .. }) => {
                self.dealing = Dealing::Failed { first, why };
                effects.push(Effect::Cancel(kind));
            }
            (JobKind::Deal, _) => {}
            _ if why == DealFailure::Unavailable => self.coach.miss_answer(kind, effects),
            _ => self.coach.stop(kind, effects),
        }
    }

    pub(crate) fn ask(&mut self, help: Help, effects: &mut Vec<Effect>) {
        if let Dealing::Searching { then, .. } = &mut self.dealing {
            *then = Some(help);
        } else if self.game.layout().is_none() {
            self.coach.tell(text!("game-hint-first"), effects);
        } else if let Some(start) = self.start() {
            self.coach.tell(text!("game-hint-start", cell = start), effects);
        } else if help == Help::Hint {
            self.coach.set_asking_why(false, effects);
            self.coach.press(None, self.game.position(), effects);
        } else if help == Help::Why {
            self.coach.set_asking_why(!self.coach.is_asking_why, effects);
        } else {
            self.coach.toggle_odds(self.game.position(), effects);
        }
    }

    /// Takes over the game as another tab has played it on.
    pub(crate) fn follow(&mut self, game: Game, effects: &mut Vec<Effect>) {
        self.game = game;
        self.dealing = Dealing::Idle;
        effects.extend([Effect::Cancel(JobKind::Deal), Effect::Redraw]);
        self.coach.position_changed(self.game.position(), effects);
    }
}
