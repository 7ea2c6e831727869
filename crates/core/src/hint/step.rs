//! The parts of a proof as the player is given them: steps, and the sentences of a proof by contradiction.

use minesweeper_text::Text;
use serde::{Deserialize, Serialize};

use crate::Cell;

/// One deduction. Its clues, the mines it is given and, if it says so, the mine count prove it.
#[derive(Clone, Debug, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// The numbers it rests on.
    pub clues: Vec<Cell>,
    /// The mines it takes from earlier steps.
    pub given: Vec<Cell>,
    /// Whether it uses the board's total of mines.
    pub mine_count: bool,
    /// The cells it proves to be mines.
    pub mines: Vec<Cell>,
    /// The cells it proves safe.
    pub safe: Vec<Cell>,
    /// [`Step::reason`] in English. It is empty without the `english` feature.
    pub text: String,
    /// For a proof by contradiction, the same text a sentence at a time. Otherwise it is empty.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub story: Vec<Beat>,
    /// The reasoning, for a player of any language. It is not serialized.
    #[serde(skip)]
    pub reason: Text,
    /// The reasoning where the mines that show are drawn as flags, if that changes it. It is not serialized.
    #[serde(skip)]
    pub flagged_reason: Option<Text>,
    /// How much there is to take in, the same in every language: 1 for each cell that the reasoning names, 3 for
    /// each number and 4 for each fact. It is not serialized.
    #[serde(skip)]
    pub size: usize,
}

/// Only what is serialized counts, so that it equals its own copy through JSON.
impl PartialEq for Step {
    fn eq(&self, other: &Self) -> bool {
        self.clues == other.clues
            && self.given == other.given
            && self.mine_count == other.mine_count
            && self.mines == other.mines
            && self.safe == other.safe
            && self.text == other.text
            && self.story == other.story
    }
}

impl Step {
    pub(super) fn put_into_words(&mut self, say: impl Fn(&Text) -> String) {
        self.text = say(&self.reason);
        for beat in &mut self.story {
            beat.text = say(&beat.reason);
        }
    }
}

/// One sentence of a proof by contradiction. What it says of cells is only supposed, and is not true.
#[derive(Clone, Debug, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Beat {
    /// The number that it speaks of. The opening supposition has none.
    pub clue: Option<Cell>,
    /// The cells that would be mines.
    pub mines: Vec<Cell>,
    /// The cells that would be safe.
    pub safe: Vec<Cell>,
    /// [`Beat::reason`] in English. It is empty without the `english` feature.
    pub text: String,
    /// The sentence, for a player of any language. It is not serialized.
    #[serde(skip)]
    pub reason: Text,
}

/// Only what is serialized counts, so that it equals its own copy through JSON.
impl PartialEq for Beat {
    fn eq(&self, other: &Self) -> bool {
        self.clue == other.clue
            && self.mines == other.mines
            && self.safe == other.safe
            && self.text == other.text
    }
}
