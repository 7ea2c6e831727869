//! The referee for practice: it applies moves to the core's game in the browser, deals the layout
//! on the first open, and lets the coach help.

use leptos::prelude::*;
use minesweeper_core::{Move, Status};

use super::{
    Origin, Play, Setup,
    jobs::{Answer, Job, Seed},
};
use crate::browser;

impl Play {
    pub(super) fn referee(self, play: Move) {
        if self.dealing.is_running() {
            return;
        }
        if self.game.with_value(|game| game.needs_layout(play)) {
            return self.deal(play);
        }
        let at_ms = self.clock.elapsed_ms();
        let Some(Ok(changes)) = self.game.try_update_value(|game| game.play(play, at_ms)) else { return };
        let (status, started) = self.game.with_value(|game| (game.status(), game.has_started()));
        self.moves.update(|moves| *moves += 1);
        self.show(play, &changes, status);
        if status != Status::Playing {
            self.coach.reset();
            return self.finish(self.game.get_value());
        } else if started {
            self.board.mark_start(None);
            self.clock.run();
        }
        if !changes.is_empty() {
            self.coach.position_changed();
        }
        self.save_soon();
    }

    fn deal(self, first: Move) {
        let Setup { board, hint_tiles, no_guess, .. } = self.setup.get_untracked();
        let hint_tiles = if hint_tiles { self.site.with_value(|site| site.hint_tiles(board)) } else { 0 };
        let seed = self.seed.get_value().unwrap_or_else(|| Seed(browser::random_seed()));
        self.undealt.set(Some(first));
        self.dealing.run(Job::Deal { board, start: first.cell, hint_tiles, no_guess, seed }, move |answer| {
            let Answer::Dealt(record) = answer else { return };
            let Some(layout) = record.game().and_then(|game| game.layout().cloned()) else { return };
            if let Some(Ok(())) = self.game.try_update_value(|game| game.set_layout(layout)) {
                self.undealt.set(None);
                self.referee(first);
                // A move can be made again, but a layout cannot.
                self.save_if_due();
            }
        });
    }

    /// After no no-guess layout was found: searches again, or settles for an ordinary one.
    pub fn deal_again(self, ordinary: bool) {
        // The next layout is not the seed's, so nobody can know it.
        self.seed.set_value(None);
        self.origin.set(Origin::Fresh);
        if ordinary {
            self.setup.update(|setup| setup.no_guess = None);
        }
        if let Some(first) = self.undealt.get_untracked() {
            self.referee(first);
        }
    }

    pub fn hint(self) {
        if self.accept_help() {
            self.coach.next_hint();
        }
    }

    pub fn toggle_odds(self) {
        if self.accept_help() {
            self.coach.toggle_odds();
        }
    }

    /// Whether help can be given now. If so, the game no longer sets a best.
    fn accept_help(self) -> bool {
        if self.setup.get_untracked().ranked || self.status.get_untracked() != Status::Playing {
            return false;
        }
        if self.game.with_value(|game| game.layout().is_none()) {
            self.coach.tell("Open any cell: the first one is always safe.".to_owned());
            return false;
        }
        let start = self.game.with_value(|game| game.layout()?.start().filter(|_| !game.has_started()));
        if let Some(start) = start {
            self.coach.tell(format!("Begin on the marked cell, {start}: it is safe."));
            return false;
        }
        if self.origin.get_untracked() == Origin::Fresh {
            self.origin.set(Origin::Helped);
            self.save();
        }
        true
    }
}
