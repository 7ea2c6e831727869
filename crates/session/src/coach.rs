//! Help in practice: hints that go a step further with each press, and the odds on every cell.
//! Presses, positions and the solver's answers go in; jobs, marks and words come out.

use minesweeper_core::{Hint, Position, SolveError};
use minesweeper_engine::{Answer, Job, Seen};

use crate::effect::{Effect, Lane, Mark};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    Hint,
    Odds,
}

/// What the coach has to tell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// `has_more` is whether another press would say more.
    Words { words: String, has_more: bool },
    /// The solver did not load.
    Unavailable(Help),
}

#[derive(Clone, Debug, Default)]
pub struct Coach {
    advice: Option<Advice>,
    odds: bool,
    /// The hint for this position, once the solver has given it.
    hint: Option<Hint>,
    /// The presses of Hint in this position, including those made while the solver works.
    presses: u8,
}

impl Coach {
    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    pub fn shows_odds(&self) -> bool {
        self.odds
    }

    pub(crate) fn tell(&mut self, words: String, has_more: bool, effects: &mut Vec<Effect>) {
        effects.push(Effect::Say(words.clone()));
        self.advice = Some(Advice::Words { words, has_more });
    }

    pub(crate) fn position_changed(&mut self, position: &Position, effects: &mut Vec<Effect>) {
        *self = Self { odds: self.odds, ..Self::default() };
        effects.extend([Effect::Cancel(Lane::Hint), Effect::Mark(Vec::new())]);
        if self.odds {
            effects.push(Effect::Run(Lane::Odds, Job::Risks(Seen::of(position))));
        }
    }

    pub(crate) fn press_hint(&mut self, position: &Position, effects: &mut Vec<Effect>) {
        self.presses = self.presses.saturating_add(1);
        if self.presses == 1 {
            effects.push(Effect::Run(Lane::Hint, Job::Hint(Seen::of(position))));
        }
        self.reveal(effects);
    }

    pub(crate) fn toggle_odds(&mut self, position: &Position, effects: &mut Vec<Effect>) {
        if self.odds {
            return self.stop(Lane::Odds, effects);
        }
        self.odds = true;
        effects.push(Effect::Run(Lane::Odds, Job::Risks(Seen::of(position))));
    }

    /// Gives up on a lane, so that the next press begins it again.
    pub(crate) fn stop(&mut self, lane: Lane, effects: &mut Vec<Effect>) {
        effects.push(Effect::Cancel(lane));
        if lane == Lane::Odds {
            self.odds = false;
            effects.push(Effect::Risks(Vec::new()));
        } else {
            self.presses = 0;
        }
    }

    pub(crate) fn miss_answer(&mut self, lane: Lane, effects: &mut Vec<Effect>) {
        self.stop(lane, effects);
        self.advice = Some(Advice::Unavailable(if lane == Lane::Odds { Help::Odds } else { Help::Hint }));
    }

    pub(crate) fn take_answer(&mut self, lane: Lane, answer: Answer, effects: &mut Vec<Effect>) {
        self.advice.take_if(|advice| matches!(advice, Advice::Unavailable(_)));
        match answer {
            Answer::Hint(hint) => {
                self.hint = Some(hint);
                self.reveal(effects);
            }
            Answer::Risks(risks) => effects.push(Effect::Risks(risks)),
            _ => {
                self.stop(lane, effects);
                self.tell(SolveError::GaveUp.to_string(), false, effects);
            }
        }
    }

    fn reveal(&mut self, effects: &mut Vec<Effect>) {
        let Some(hint) = &self.hint else { return };
        let mut marks: Vec<_> = hint.clues.iter().rev().map(|&cell| (cell, Mark::Clue)).collect();
        let is_guess = hint.logic.is_none();
        let words = match self.presses {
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
        self.tell(words.clone(), !is_guess && self.presses < 3, effects);
        effects.push(Effect::Mark(marks));
    }
}
