//! The two answers that the player can ask for: the explanation of a chosen cell, and a hint.

use minesweeper_text::{Text, text};
use serde::{Deserialize, Serialize};

use super::{pattern::Sighting, region::Region, step::Step};
use crate::{Cell, Logic};

/// All that can be said of one covered cell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Explanation {
    /// The cell.
    pub cell: Cell,
    /// Its chance of being a mine: 0 or 1 only when that is certain.
    pub risk: f64,
    /// The proof, if it is certain. The last step is about `cell`.
    pub steps: Vec<Step>,
    /// The pattern that the proof rests on or, if it is not certain, a 50/50 that it is part of.
    pub sighting: Option<Sighting>,
}

/// What to do next, and why.
///
/// `nudge`, `pointer` and `text` are in English, and are empty without the `english` feature. The values that they
/// are made from serve any language, and are not serialized.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hint {
    /// The cell to open.
    pub cell: Cell,
    /// Its chance of being a mine: 0 unless nothing is safe.
    pub risk: f64,
    /// How hard the proof is, or `None` for a guess.
    pub logic: Option<Logic>,
    /// Whether the player has flagged the cell although it is provably safe.
    pub wrong_flag: bool,
    /// Every number that the proof rests on.
    pub clues: Vec<Cell>,
    /// The proof. The last step is about `cell`; a guess has none.
    pub steps: Vec<Step>,
    /// Whether a safe cell exists and roughly where, without naming it.
    pub nudge: String,
    /// Which clues to look at. Empty for a guess.
    pub pointer: String,
    /// The cell and the whole reason.
    pub text: String,
    /// The pattern that the proof rests on or, for a guess, a 50/50 that the cell is part of.
    #[serde(default)]
    pub sighting: Option<Sighting>,
    /// Where the nudge says that the cell is. A guess has none.
    #[serde(skip)]
    pub region: Option<Region>,
    /// What `pointer` says.
    #[serde(skip)]
    pub pointer_text: Text,
    /// What `text` says.
    #[serde(skip)]
    pub reason: Text,
}

/// Only what is serialized counts, so that it equals its own copy through JSON.
impl PartialEq for Hint {
    fn eq(&self, other: &Self) -> bool {
        self.cell == other.cell
            && self.risk == other.risk
            && self.logic == other.logic
            && self.wrong_flag == other.wrong_flag
            && self.clues == other.clues
            && self.steps == other.steps
            && self.nudge == other.nudge
            && self.pointer == other.pointer
            && self.text == other.text
            && self.sighting == other.sighting
    }
}

impl Hint {
    /// With no proof, and nothing said yet.
    pub(super) fn bare(cell: Cell, risk: f64, sighting: Option<Sighting>) -> Self {
        Self {
            cell,
            risk,
            logic: None,
            wrong_flag: false,
            clues: Vec::new(),
            steps: Vec::new(),
            nudge: String::new(),
            pointer: String::new(),
            text: String::new(),
            sighting,
            region: None,
            pointer_text: Text::Empty,
            reason: Text::Empty,
        }
    }

    /// What `nudge` says.
    pub fn nudge_text(&self) -> Text {
        self.nudge_towards(self.region)
    }

    /// The nudge for a board that is drawn turned a quarter clockwise.
    pub fn turned_nudge_text(&self) -> Text {
        self.nudge_towards(self.region.map(Region::turned))
    }

    fn nudge_towards(&self, region: Option<Region>) -> Text {
        match region {
            Some(region) if self.wrong_flag => text!("hint-nudge-wrong-flag", region = region.choice()),
            Some(region) => text!("hint-nudge-safe", region = region.choice()),
            None if self.logic.is_none() => text!("hint-nudge-guess"),
            None => Text::Empty,
        }
    }

    /// Fills `nudge`, `pointer` and every `text` in the language that `say` speaks. A hint that was deserialized has
    /// only its words, and keeps them.
    pub fn put_into_words(&mut self, say: impl Fn(&Text) -> String) {
        if self.reason.is_empty() {
            return;
        }
        self.nudge = say(&self.nudge_text());
        self.pointer = say(&self.pointer_text);
        self.text = say(&self.reason);
        self.steps.iter_mut().for_each(|step| step.put_into_words(&say));
    }
}
