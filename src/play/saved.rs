//! Keeps the current game in the browser, and decides on a visit between it and what the URL asks.

use std::time::Duration;

use leptos::prelude::*;
use minesweeper_core::{Game, Status};
use serde::{Deserialize, Serialize};

use super::{Origin, Play, Setup, is_running, jobs::Seed, request::Request, storage};
use crate::protocol::Record;

const KEY: &str = "game";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Saved {
    setup: Setup,
    next: Setup,
    origin: Origin,
    record: Record,
    elapsed_ms: u32,
    /// These two are for a ranked game, whose record is empty.
    status: Status,
    moves: u32,
    /// The id of a ranked game, whose moves the server keeps.
    ranked_game: Option<String>,
    seed: Option<Seed>,
    /// The unfinished game that this one replaced, until this one has a move.
    replaced: Option<Box<Saved>>,
}

impl Saved {
    pub fn game(&self) -> Option<Game> {
        self.record.game().filter(|game| game.board() == self.setup.board)
    }

    fn is_under_way(&self) -> bool {
        self.status == Status::Playing && self.moves > 0
    }

    fn is_same_game(&self, other: &Self) -> bool {
        self.record.mines == other.record.mines && self.ranked_game == other.ranked_game
    }

    /// The game worth going back to, if this one is replaced.
    fn unfinished(mut self) -> Option<Self> {
        let earlier = self.replaced.take().map(|earlier| *earlier);
        earlier.or(self.is_under_way().then_some(self))
    }
}

fn stored() -> Option<(Game, Saved)> {
    storage::read(KEY, |saved: Saved| Some((saved.game()?, saved)))
}

/// This tab's unfinished game, if another tab has stored a different one over it.
fn displaced_by(stored: &Saved) -> Option<(Game, Saved)> {
    let own = storage::read_copy(KEY).filter(Saved::is_under_way)?;
    let is_kept =
        own.is_same_game(stored) || stored.replaced.as_ref().is_some_and(|kept| own.is_same_game(kept));
    Some((own.game().filter(|_| !is_kept)?, own))
}

impl Play {
    fn snapshot(self) -> Saved {
        Saved {
            setup: self.setup.get_untracked(),
            next: self.next.get_untracked(),
            origin: self.origin.get_untracked(),
            record: self.game.with_value(Record::of),
            elapsed_ms: self.clock.elapsed_ms(),
            status: self.status.get_untracked(),
            moves: self.moves.get_untracked(),
            replaced: self.replaced.get_untracked().map(Box::new),
            ranked_game: self.link.game_id(),
            seed: self.seed.get_value(),
        }
    }

    pub(super) fn save(self) {
        storage::write_with_copy(KEY, &self.snapshot());
        self.owns_save.set_value(true);
        self.save_is_due.set_value(false);
    }

    /// The page may not be seen again. It leaves another tab's save alone, but notes its own game.
    pub(super) fn save_on_leaving(self, clock_ran: bool) {
        if clock_ran && self.owns_save.get_value() {
            self.save();
        } else if self.in_progress() {
            storage::write_copy(KEY, &self.snapshot());
        }
    }

    /// Lets a move be painted first, since a save takes longer with each move of the game.
    pub(super) fn save_soon(self) {
        self.save_is_due.set_value(true);
        set_timeout(move || self.save_if_due(), Duration::ZERO);
    }

    pub(super) fn save_if_due(self) {
        if self.save_is_due.get_value() {
            self.save();
        }
    }

    /// Takes note that another tab has stored something. If that tab has finished this very game,
    /// or had help with it, this one can set no best.
    pub fn stored_elsewhere(self, key: &str, text: &str) {
        if key != storage::key(KEY) {
            return;
        }
        self.owns_save.set_value(false);
        let gives_away = |saved: Saved| {
            (saved.status != Status::Playing || saved.origin != Origin::Fresh)
                && saved.is_same_game(&self.snapshot())
        };
        let is_at_stake = self.origin.get_untracked() == Origin::Fresh && self.game.with_value(is_running);
        if is_at_stake && storage::parse(text).is_some_and(gives_away) {
            self.origin.set(Origin::Helped);
        }
    }

    /// The game that a new one would cost the player: the one on the board, or else the stored one.
    pub(super) fn unfinished(self) -> Option<Saved> {
        let elsewhere = || stored().filter(|_| !self.owns_save.get_value())?.1.unfinished();
        self.snapshot().unfinished().or_else(elsewhere)
    }

    fn restore(self, saved: Saved, game: Game) {
        let elapsed_ms = if game.status() == Status::Playing { saved.elapsed_ms } else { game.elapsed_ms() };
        self.load(saved.setup, game, saved.origin, elapsed_ms);
        self.next.set(saved.next);
        self.seed.set_value(saved.seed);
        self.replaced.set(saved.replaced.map(|earlier| *earlier));
        self.owns_save.set_value(true);
        if saved.setup.ranked {
            self.moves.set(if saved.status == Status::Playing { saved.moves } else { 0 });
            self.connect(saved.ranked_game);
        }
    }

    /// Goes back to the unfinished game that a new one replaced.
    pub fn undo_new_game(self) {
        if let Some((game, saved)) =
            self.replaced.get_untracked().and_then(|saved| Some((saved.game()?, saved)))
        {
            self.remember(saved.next);
            self.restore(saved, game);
            self.save();
        }
    }

    /// Whether the URL's request describes the game on the board.
    pub fn answers(self, request: &Request) -> bool {
        self.game.with_value(|game| {
            request.describes(
                self.setup.get_untracked(),
                self.origin.get_untracked(),
                self.seed.get_value(),
                game,
            )
        })
    }

    /// Resumes the saved game if the URL allows, and otherwise starts what the URL asks for.
    pub fn visit(self, request: &Request, reloaded: bool) {
        let saved = stored();
        let wanted = |(game, saved): &(Game, Saved)| {
            // A link followed again starts afresh once its game is over.
            let stale = saved.status != Status::Playing && request.setup.is_some() && !reloaded;
            // A reload must not swap a daily game under way for the next day's.
            let may_stand_in = request.is_plain() || (reloaded && saved.is_under_way());
            request.describes(saved.setup, saved.origin, saved.seed, game) && may_stand_in && !stale
        };
        let own = saved.as_ref().filter(|_| reloaded).and_then(|(_, saved)| displaced_by(saved));
        if let Some((game, own)) = own.filter(wanted) {
            self.restore(own, game);
            return self.owns_save.set_value(false);
        } else if let Some((game, saved)) = saved.clone().filter(wanted) {
            return self.restore(saved, game);
        }
        let setup = request.setup.or(self.last_choice()).unwrap_or_else(|| self.setup.get_untracked());
        match &request.layout {
            Some(layout) => self.load(setup, Game::with_layout(layout.clone()), Origin::Known, 0),
            None => {
                let origin = if request.seed.is_some() { Origin::Known } else { Origin::Fresh };
                self.load(setup, Game::new(setup.board), origin, 0);
            }
        }
        self.seed.set_value(request.seed);
        if setup.ranked {
            self.connect(None);
        }
        // The server finds a daily game again by itself.
        let is_other = |saved: &Saved| setup.daily.is_none() || saved.setup.daily != setup.daily;
        self.replaced.set(saved.and_then(|(_, saved)| saved.unfinished()).filter(is_other));
    }
}
