//! The work that may be slow: dealing, hints, odds and reviews. A job and its answer are plain
//! data, so the same code runs on the page or in a web worker.

use minesweeper_core::{Board, Budget, Cell, Deal, Game, Hint, Logic, Position, Verdict, percent};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use crate::protocol::Record;

/// A position on its way to a worker.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Seen(pub Board, pub Vec<String>);

impl Seen {
    pub fn of(position: &Position) -> Self {
        Self(position.board(), position.rows())
    }

    pub fn position(&self) -> Option<Position> {
        Position::from_rows(self.0.grid().shape(), self.0.mines().into(), &self.1).ok()
    }
}

/// In JSON it is text, since a browser would round so large a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Seed(pub u64);

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.0.to_string()
    }
}

impl TryFrom<String> for Seed {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Job {
    Deal { board: Board, start: Cell, hint_tiles: u16, no_guess: Option<Logic>, seed: Seed },
    Hint(Seen),
    Risks(Seen),
    Review(Record),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Answer {
    Dealt(Record),
    Hint(Hint),
    /// Percentages in reading order.
    Risks(Vec<Option<u8>>),
    Review(Vec<Option<Verdict>>),
    GaveUp,
}

/// The generator behind every seed, in the browser and on the command line.
pub fn seeded(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

impl Job {
    pub fn run(&self, budget: &mut Budget) -> Answer {
        self.attempt(budget).unwrap_or(Answer::GaveUp)
    }

    fn attempt(&self, budget: &mut Budget) -> Option<Answer> {
        Some(match self {
            &Self::Deal { board, start, hint_tiles, no_guess, seed } => {
                let deal = Deal::new(board, start).hint_tiles(hint_tiles).no_guess(no_guess);
                Answer::Dealt(Record::of(&Game::with_layout(deal.draw(&mut seeded(seed.0), budget).ok()?)))
            }
            Self::Hint(seen) => Answer::Hint(seen.position()?.hint(budget).ok()??),
            Self::Risks(seen) => {
                let analysis = seen.position()?.solve(budget).ok()?;
                Answer::Risks(seen.0.grid().cells().map(|cell| analysis.risk(cell).map(percent)).collect())
            }
            Self::Review(record) => Answer::Review(record.game()?.review(budget)),
        })
    }
}

/// The worker's side: it posts its progress as numbers while it runs.
#[cfg(feature = "hydrate")]
pub fn work(job: &str) -> Option<String> {
    use wasm_bindgen::JsCast;

    let mut budget = Budget::default().watched(|share| {
        let _ = js_sys::global()
            .unchecked_into::<web_sys::DedicatedWorkerGlobalScope>()
            .post_message(&share.into());
    });
    serde_json::to_string(&crate::json::read::<Job>(job)?.run(&mut budget)).ok()
}
