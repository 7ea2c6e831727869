//! Help in practice: hints that go a step further with each press, and the odds on every cell.
//! It sees only the position on the board.

use leptos::prelude::*;
use minesweeper_core::{Hint, SolveError};

use super::{
    board_manager::{BoardManager, Mark},
    jobs::{Answer, Job, Seen},
    task::Task,
};

#[derive(Clone, Copy)]
pub struct Coach {
    /// What the hint says so far.
    pub words: RwSignal<Option<String>>,
    /// Whether another press would say more.
    pub has_more: RwSignal<bool>,
    pub odds: RwSignal<bool>,
    pub hinting: Task,
    pub weighing: Task,
    /// The hint for this position and how many presses it has had.
    hint: StoredValue<Option<(Hint, u8)>>,
    board: BoardManager,
}

impl Coach {
    pub fn new(board: BoardManager) -> Self {
        Self {
            words: RwSignal::new(None),
            has_more: RwSignal::new(false),
            odds: RwSignal::new(false),
            hinting: Task::new(),
            weighing: Task::new(),
            hint: StoredValue::new(None),
            board,
        }
    }

    pub fn reset(self) {
        if self.odds.get_untracked() {
            self.toggle_odds();
        }
        self.position_changed();
    }

    pub fn position_changed(self) {
        self.hinting.cancel();
        self.hint.set_value(None);
        if self.words.read_untracked().is_some() {
            self.words.set(None);
            self.has_more.set(false);
        }
        self.board.mark(&[]);
        if self.odds.get_untracked() {
            self.weigh();
        }
    }

    pub fn tell(self, words: String) {
        self.board.say(words.clone());
        self.words.set(Some(words));
    }

    pub fn next_hint(self) {
        match self.hint.get_value() {
            Some((hint, presses)) => self.reveal(hint, presses.saturating_add(1)),
            None => self.hinting.run(Job::Hint(self.seen()), move |answer| match answer {
                Answer::Hint(hint) => self.reveal(hint, 1),
                _ => self.tell(SolveError::GaveUp.to_string()),
            }),
        }
    }

    fn reveal(self, hint: Hint, presses: u8) {
        let mut marks: Vec<_> = hint.clues.iter().rev().map(|&cell| (cell, Mark::Clue)).collect();
        let is_guess = hint.logic.is_none();
        let words = match presses {
            1 if !is_guess => {
                marks.clear();
                &hint.nudge
            }
            2 if !is_guess => &hint.pointer,
            _ => {
                marks.extend(hint.steps.iter().flat_map(|step| &step.mines).map(|&cell| (cell, Mark::Mine)));
                marks.push((hint.cell, if is_guess { Mark::Guess } else { Mark::Safe }));
                &hint.text
            }
        };
        self.tell(words.clone());
        self.has_more.set(!is_guess && presses < 3);
        self.board.mark(&marks);
        self.hint.set_value(Some((hint, presses)));
    }

    pub fn toggle_odds(self) {
        self.odds.update(|odds| *odds = !*odds);
        if self.odds.get_untracked() {
            self.weigh();
        } else {
            self.weighing.cancel();
            self.board.show_risks(&[]);
        }
    }

    fn weigh(self) {
        self.weighing.run(Job::Risks(self.seen()), move |answer| match answer {
            Answer::Risks(risks) => self.board.show_risks(&risks),
            _ => self.tell(SolveError::GaveUp.to_string()),
        });
        // Odds for an earlier position must not stand while the worker finds the new ones.
        if self.weighing.is_running() {
            self.board.show_risks(&[]);
        }
    }

    fn seen(self) -> Seen {
        self.board.position.with_value(Seen::of)
    }
}
