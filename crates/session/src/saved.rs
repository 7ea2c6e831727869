//! A game as it is stored, and how two copies of one game compare. Text in, a checked copy out.

use std::{
    cmp::Ordering,
    hash::{DefaultHasher, Hash, Hasher},
};

use minesweeper_core::{Cell, Game, Position, Status, TimedMove};
use minesweeper_engine::{PackedPosition, Seed};
use minesweeper_protocol::record::Record;
use serde::{Deserialize, Serialize};

use crate::{
    setup::{Origin, Setup},
    storage,
    undo::Undone,
};

/// Every field that the one-slot format lacks has a default, and that format's readers skip them.
/// So a tab of either kind reads what the other wrote.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    /// Empty in the one-slot format.
    #[serde(default)]
    pub id: String,
    pub setup: Setup,
    /// The player's choice when it was saved.
    pub(crate) next: Setup,
    pub(crate) origin: Origin,
    /// Empty for a ranked game, whose moves the server keeps.
    pub(crate) record: Record,
    pub elapsed_ms: u32,
    pub(crate) status: Status,
    /// For a ranked game, the unsent ones included.
    pub moves: u32,
    /// The server's id, once it has given one.
    pub ranked_game: Option<String>,
    pub(crate) seed: Option<Seed>,
    /// The time that a friend's link set.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub beat_ms: Option<u32>,
    /// How many of the first moves were made in the game that this one was tried from.
    #[serde(default)]
    pub(crate) inherited: u32,
    /// That game came from another program's file.
    #[serde(default)]
    pub(crate) is_imported: bool,
    /// A ranked game's position as the server last confirmed it.
    #[serde(default)]
    pub(crate) rows: Vec<String>,
    /// The ranked moves after that position. The server times them, so their times are 0.
    #[serde(default)]
    pub(crate) unsent: Vec<TimedMove>,
    /// How often the server has overruled the page, or in practice the player has undone a move. That
    /// is how a newer copy can have fewer moves.
    #[serde(default)]
    pub(crate) rewinds: u32,
    /// The latest of the undos, with what each took back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) undone: Vec<Undone>,
    /// When it was won or lost, in milliseconds since 1970.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) ended_ms: Option<u64>,
    /// It was won on a layout that sets no best.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_too_easy: bool,
    /// The cells with a question mark, which is a note and no move.
    #[serde(default)]
    pub(crate) questions: Vec<Cell>,
    /// The server would not give this ranked game when last asked: it has expired, or is another player's.
    #[serde(default)]
    pub is_refused: bool,
    /// The id of the unfinished game that this one took the place of, until this one has a move.
    #[serde(default)]
    pub(crate) back: Option<String>,
    /// The player chose another game over it, so only they bring it back.
    #[serde(default)]
    pub(crate) set_aside: bool,
    /// Higher in a copy that was saved later. It is a count, since a wall clock can step back.
    #[serde(default)]
    pub(crate) turn: u32,
    /// Where the one-slot format kept the game that `back` names.
    #[serde(default, skip_serializing)]
    pub(crate) replaced: Option<Box<Saved>>,
}

impl Saved {
    /// A game that has had no move.
    pub(crate) fn new(id: String, setup: Setup) -> Self {
        Self {
            id,
            setup,
            next: setup,
            origin: Origin::Fresh,
            record: Record::of(&Game::new(setup.board)),
            elapsed_ms: 0,
            status: Status::Playing,
            moves: 0,
            ranked_game: None,
            seed: None,
            beat_ms: None,
            inherited: 0,
            is_imported: false,
            rows: Vec::new(),
            unsent: Vec::new(),
            rewinds: 0,
            undone: Vec::new(),
            ended_ms: None,
            is_too_easy: false,
            questions: Vec::new(),
            is_refused: false,
            back: None,
            set_aside: false,
            turn: 0,
            replaced: None,
        }
    }

    /// Practice on a known layout, from wherever `game` stands.
    pub(crate) fn of_known(id: String, setup: Setup, game: &Game) -> Self {
        Self { origin: Origin::Known, elapsed_ms: game.elapsed_ms(), ..Self::new(id, setup) }.with_game(game)
    }

    pub(crate) fn with_game(self, game: &Game) -> Self {
        Self { record: Record::of(game), status: game.status(), moves: game.moves().len() as u32, ..self }
    }

    /// `None` if the text is damaged, or its parts disagree.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        storage::parse(text).filter(Self::is_whole)
    }

    pub(crate) fn is_whole(&self) -> bool {
        let agrees = |game: Game| game.status() == self.status && game.moves().len() == self.moves as usize;
        let on_board = |timed: &TimedMove| self.setup.board.grid().contains(timed.play.cell);
        let fits = self.unsent.len() <= self.moves as usize && self.unsent.iter().all(on_board);
        fits && self.record.board == self.setup.board
            && self.record.game().is_some_and(|game| self.setup.ranked || agrees(game))
    }

    /// An id for a game in the one-slot format. It follows from how the game began, so every tab
    /// gives the same one, however often an old tab saves it again.
    pub(crate) fn derived_id(&self) -> String {
        // Retries share a layout and often a first move, but not the time of the second.
        let telling = if self.origin == Origin::Known { 2 } else { 1 };
        let opening: String = self.record.moves.iter().take(telling).map(ToString::to_string).collect();
        let mut hasher = DefaultHasher::new();
        (self.setup.board.to_string(), &self.record.mines, &self.ranked_game, opening).hash(&mut hasher);
        format!("{:016x}", hasher.finish())
    }

    /// An id that every tab gives the game.
    pub(crate) fn lasting_id(&self) -> &str {
        self.ranked_game.as_deref().unwrap_or(&self.id)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.status != Status::Playing
    }

    pub(crate) fn is_under_way(&self) -> bool {
        !self.is_over() && self.moves > 0
    }

    /// It has no move yet, but only a friend's link could bring it back.
    pub fn is_waiting_challenge(&self) -> bool {
        self.moves == 0 && self.beat_ms.is_some()
    }

    /// Whether the library lists it.
    pub(crate) fn is_unfinished(&self) -> bool {
        self.is_under_way() || self.is_waiting_challenge()
    }

    /// What the player last saw of it, if that is stored.
    pub fn position(&self) -> Option<Position> {
        if self.setup.ranked {
            PackedPosition(self.setup.board, self.rows.clone()).position()
        } else {
            self.record.game().map(|game| game.position().clone())
        }
    }

    pub(crate) fn acknowledged(&self) -> u32 {
        self.moves - self.unsent.len() as u32
    }

    /// Two tabs can come to one daily game under ids of their own, so the server's id decides.
    pub fn is_same_game(&self, other: &Self) -> bool {
        match (&self.ranked_game, &other.ranked_game) {
            (Some(own), Some(others)) => own == others,
            _ => self.id == other.id && self.setup.ranked == other.setup.ranked,
        }
    }

    /// Whether this is the same game and holds all that `other` does, so that `other` may go.
    /// Once a game is over, no other line of it counts, but for one that has undone the loss.
    pub(crate) fn covers(&self, other: &Self) -> bool {
        if !self.is_same_game(other) {
            return false;
        } else if !self.setup.ranked && self.rewinds != other.rewinds {
            return self.status == Status::Won
                || (other.status != Status::Won && self.rewinds > other.rewinds);
        } else if self.is_over() || other.is_over() {
            return self.is_over();
        } else if !self.setup.ranked {
            let (own, others) = (&self.record, &other.record);
            let same_layout = others.mines.is_empty() || own.mines == others.mines;
            return own.board == others.board && same_layout && own.moves.starts_with(&others.moves);
        }
        let ahead = self.acknowledged().checked_sub(other.acknowledged());
        match (self.rewinds.cmp(&other.rewinds), ahead) {
            _ if self.ranked_game.is_none() && other.ranked_game.is_some() => false,
            (Ordering::Greater, _) => true,
            (Ordering::Equal, Some(ahead)) => {
                self.unsent.starts_with(other.unsent.get(ahead as usize..).unwrap_or_default())
            }
            _ => false,
        }
    }

    /// Whether it covers `other` and has got further.
    pub(crate) fn is_ahead_of(&self, other: &Self) -> bool {
        self.covers(other) && !other.covers(self)
    }
}
