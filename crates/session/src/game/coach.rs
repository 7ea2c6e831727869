//! Help in practice: hints that go a step further with each press, the reason for any cell, and the odds.
//! Presses, positions and the solver's answers go in; jobs, marks and words come out.

use minesweeper_core::{Cell, Position, SolveError, Tile};
use minesweeper_engine::{Answer, Job, PackedPosition};
use minesweeper_learn::{Pager, Query, describe_marks};
use minesweeper_text::{Text, text};

use crate::effect::{Effect, JobKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Help {
    Hint,
    Odds,
    /// While it is on, a press on a cell asks about it.
    Why,
}

pub const POINT: Text = text!("game-why-choose");

/// What the coach has to tell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    Words {
        words: Text,
        /// Other words, for a board that is drawn a quarter turn clockwise.
        turned_words: Option<Text>,
        /// Whether another press would say more.
        has_more: bool,
        /// A lesson's name.
        lesson: Option<String>,
    },
    /// The solver did not load.
    Unavailable(Help),
}

#[derive(Clone, Debug, Default)]
pub struct Coach {
    advice: Option<Advice>,
    odds: bool,
    pub(crate) is_asking_why: bool,
    /// The cell that was asked about, or `None` for a hint.
    topic: Option<Cell>,
    /// The presses on that topic in this position, including those made while the solver works.
    presses: u8,
    pages: Pager,
}

impl Coach {
    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    pub fn shows_odds(&self) -> bool {
        self.odds
    }

    pub(crate) fn tell(&mut self, words: Text, effects: &mut Vec<Effect>) {
        effects.push(Effect::Say(words.clone()));
        self.advice = Some(Advice::Words { words, turned_words: None, has_more: false, lesson: None });
    }

    fn drop_topic(&mut self, effects: &mut Vec<Effect>) {
        *self = Self { odds: self.odds, is_asking_why: self.is_asking_why, ..Self::default() };
        effects.extend([Effect::Cancel(JobKind::Hint), Effect::Mark(Vec::new())]);
    }

    pub(crate) fn position_changed(&mut self, position: &Position, effects: &mut Vec<Effect>) {
        self.drop_topic(effects);
        if self.odds {
            effects.push(Effect::Run(JobKind::Odds, Job::Risks(PackedPosition::of(position))));
        }
    }

    pub(crate) fn set_asking_why(&mut self, is_on: bool, effects: &mut Vec<Effect>) {
        if std::mem::replace(&mut self.is_asking_why, is_on) != is_on {
            self.drop_topic(effects);
        }
    }

    /// Asks about a cell, or for a hint. Asking again shows the next step.
    pub(crate) fn press(&mut self, topic: Option<Cell>, position: &Position, effects: &mut Vec<Effect>) {
        if topic != self.topic {
            self.drop_topic(effects);
        }
        if topic.is_some_and(|cell| !position.tiles().get(cell).copied().is_some_and(Tile::is_covered)) {
            return self.tell(POINT, effects);
        }
        (self.topic, self.presses) = (topic, self.presses.saturating_add(1));
        if self.presses == 1 {
            let query = topic.map_or(Query::Hint, Query::Why);
            effects.push(Effect::Run(JobKind::Hint, Job::Explain(PackedPosition::of(position), query)));
        }
        self.turn_page(effects);
    }

    pub(crate) fn turn_page(&mut self, effects: &mut Vec<Effect>) {
        self.pages.turn();
        self.reveal(effects);
    }

    pub(crate) fn toggle_odds(&mut self, position: &Position, effects: &mut Vec<Effect>) {
        if self.odds {
            if self.presses == 0 && self.pages.page().is_some() {
                self.drop_topic(effects);
            }
            return self.stop(JobKind::Odds, effects);
        }
        self.odds = true;
        effects.push(Effect::Run(JobKind::Odds, Job::Risks(PackedPosition::of(position))));
    }

    /// Gives up on a kind of job, so that the next press begins it again.
    pub(crate) fn stop(&mut self, kind: JobKind, effects: &mut Vec<Effect>) {
        effects.push(Effect::Cancel(kind));
        if kind == JobKind::Odds {
            self.odds = false;
            effects.push(Effect::Risks(Vec::new()));
        } else {
            self.presses = 0;
        }
    }

    pub(crate) fn miss_answer(&mut self, kind: JobKind, effects: &mut Vec<Effect>) {
        self.stop(kind, effects);
        let help = match (kind, std::mem::take(&mut self.is_asking_why)) {
            (JobKind::Odds, _) => Help::Odds,
            (_, true) => Help::Why,
            (_, false) => Help::Hint,
        };
        self.advice = Some(Advice::Unavailable(help));
    }

    pub(crate) fn take_answer(&mut self, kind: JobKind, answer: Answer, effects: &mut Vec<Effect>) {
        self.advice.take_if(|advice| matches!(advice, Advice::Unavailable(_)));
        match answer {
            Answer::Explanation(pages) => {
                self.pages = Pager::new(pages);
                // A double tap on a cell must not skip the first step of its proof.
                let early_presses = if self.topic.is_none() { self.presses } else { 0 };
                (1..early_presses).for_each(|_| self.pages.turn());
                self.reveal(effects);
            }
            Answer::Risks(risks, pages) => {
                effects.push(Effect::Risks(risks));
                // What the player has asked for keeps its place.
                if !pages.is_empty() && self.presses == 0 && !self.is_asking_why {
                    self.pages = Pager::new(pages);
                    self.reveal(effects);
                }
            }
            _ => {
                self.stop(kind, effects);
                self.tell(SolveError::GaveUp.text(), effects);
            }
        }
    }

    fn reveal(&mut self, effects: &mut Vec<Effect>) {
        let Some(page) = self.pages.page() else { return };
        let [words, turned_words] = [false, true].map(|is_turned| page.words_for(is_turned));
        let spoken = |words: &Text| Text::sentences([words.clone(), describe_marks(&page.marks)]);
        effects.extend([
            Effect::SayHint { words: spoken(&words), turned_words: spoken(&turned_words) },
            Effect::Mark(page.marks.clone()),
        ]);
        let (has_more, lesson) = (self.pages.has_more(), page.lesson.clone());
        self.advice = Some(Advice::Words { words, turned_words: Some(turned_words), has_more, lesson });
    }
}
