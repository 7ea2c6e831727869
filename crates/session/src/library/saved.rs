//! A game as it is stored, and how two copies of one game compare. Text in, a checked copy out.

use std::cmp::Ordering;

use minesweeper_core::{Cell, Game, Position, Status, TimedMove};
use minesweeper_engine::{PackedPosition, Seed};
use minesweeper_protocol::{games::is_quick_restart, record::Record};
use serde::{Deserialize, Serialize};

use crate::{
    game::{
        pointer_path::PointerPath,
        setup::{Origin, Setup},
        undo::Undone,
    },
    storage::from_text,
};

/// All that is stored of a game and is not worked out from its moves. The game on the board holds this struct
/// directly, so a new field needs only an initial value to be saved, loaded and shared between tabs.
///
/// A field that an earlier release did not store needs a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameDetails {
    /// Empty in the one-slot format.
    #[serde(default)]
    pub id: String,
    pub setup: Setup,
    /// The player's choice: what the start screen shows, and the next game will be.
    pub(crate) next: Setup,
    pub(crate) origin: Origin,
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
    /// How often the server has overruled the page, or in practice the player has undone a move. That
    /// is how a newer copy can have fewer moves.
    #[serde(default)]
    pub(crate) rewinds: u32,
    /// The latest of the undos, with what each took back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) undone: Vec<Undone>,
    /// The cells with a question mark, which is a note and no move.
    #[serde(default)]
    pub(crate) questions: Vec<Cell>,
    /// The id of the unfinished game that this one took the place of, until this one has a move.
    #[serde(default)]
    pub(crate) back: Option<String>,
}

impl GameDetails {
    pub(crate) fn count_rewind(&mut self) {
        self.rewinds = self.rewinds.saturating_add(1);
    }
}

/// How a game stood when it was saved. On the board, its `Mode` and its clock say that.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedState {
    /// Empty for a ranked game, whose moves the server keeps.
    pub(crate) record: Record,
    pub elapsed_ms: u32,
    pub(crate) status: Status,
    /// For a ranked game, the unsent ones included.
    pub moves: u32,
    /// The server's id, once it has given one.
    pub ranked_game: Option<String>,
    /// A ranked game's position as the server last confirmed it.
    #[serde(default)]
    pub(crate) rows: Vec<String>,
    /// The ranked moves after that position. The server times them, so their times are 0.
    #[serde(default)]
    pub(crate) unsent: Vec<TimedMove>,
    /// When it was won or lost, in milliseconds since 1970.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) ended_ms: Option<u64>,
    /// It was won on a layout that sets no best.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_too_easy: bool,
    /// Only in the note for Progress.
    #[serde(default, skip_serializing_if = "PointerPath::is_empty")]
    pub(crate) path: PointerPath,
    /// The server would not give this ranked game when last asked: it has expired, or is another player's.
    #[serde(default)]
    pub is_refused: bool,
    /// The player chose another game over it, so it comes back only if they ask for it.
    #[serde(default)]
    pub(crate) set_aside: bool,
    /// Higher in a copy that was saved later. It is a count, since a wall clock can step back.
    #[serde(default, rename = "turn")]
    pub(crate) save_number: u32,
}

impl SavedState {
    pub(crate) fn of(game: &Game) -> Self {
        Self {
            record: Record::of(game),
            elapsed_ms: game.elapsed_ms(),
            status: game.status(),
            moves: game.moves().len() as u32,
            ranked_game: None,
            rows: Vec::new(),
            unsent: Vec::new(),
            ended_ms: None,
            is_too_easy: false,
            path: PointerPath::default(),
            is_refused: false,
            set_aside: false,
            save_number: 0,
        }
    }
}

/// It is stored as one object, with the fields of both parts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    #[serde(flatten)]
    pub details: GameDetails,
    #[serde(flatten)]
    pub state: SavedState,
}

impl SavedGame {
    /// A game that has had no move.
    pub(crate) fn new(id: String, setup: Setup) -> Self {
        let details = GameDetails {
            id,
            setup,
            next: setup,
            origin: Origin::Fresh,
            seed: None,
            beat_ms: None,
            inherited: 0,
            is_imported: false,
            rewinds: 0,
            undone: Vec::new(),
            questions: Vec::new(),
            back: None,
        };
        Self { details, state: SavedState::of(&Game::new(setup.board)) }
    }

    /// Practice on a known layout, from wherever `game` stands.
    pub(crate) fn of_known(id: String, setup: Setup, game: &Game) -> Self {
        let details = GameDetails { origin: Origin::Known, ..Self::new(id, setup).details };
        Self { details, state: SavedState::of(game) }
    }

    /// `None` if the text is damaged, or its parts disagree.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        from_text(text).filter(Self::is_whole)
    }

    pub(crate) fn is_whole(&self) -> bool {
        let agrees = |game: Game| {
            game.status() == self.state.status && game.moves().len() == self.state.moves as usize
        };
        let on_board = |timed: &TimedMove| self.details.setup.board.grid().contains(timed.play.cell);
        let fits =
            self.state.unsent.len() <= self.state.moves as usize && self.state.unsent.iter().all(on_board);
        fits && self.state.record.board == self.details.setup.board
            && self.state.record.game().is_some_and(|game| self.details.setup.ranked || agrees(game))
    }

    /// An id that is the same in every tab.
    pub(crate) fn stable_id(&self) -> &str {
        self.state.ranked_game.as_deref().unwrap_or(&self.details.id)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.state.status != Status::Playing
    }

    pub(crate) fn is_under_way(&self) -> bool {
        !self.is_over() && self.state.moves > 0
    }

    /// It has no move yet, but only a friend's link could bring it back.
    pub fn is_waiting_challenge(&self) -> bool {
        self.state.moves == 0 && self.details.beat_ms.is_some()
    }

    /// Whether a restart ends it. A daily board has one attempt, and only a friend's link brings a challenge back.
    pub(crate) fn ends_on_restart(&self) -> bool {
        let GameDetails { setup, beat_ms, inherited, .. } = self.details;
        let own_moves = self.state.moves.saturating_sub(inherited);
        let is_small = is_quick_restart(own_moves, self.state.elapsed_ms) && self.details.undone.is_empty();
        self.is_under_way() && is_small && setup.daily.is_none() && beat_ms.is_none()
    }

    /// Whether the library lists it.
    pub(crate) fn is_unfinished(&self) -> bool {
        self.is_under_way() || self.is_waiting_challenge()
    }

    /// What the player last saw of it, if that is stored.
    pub fn position(&self) -> Option<Position> {
        if self.details.setup.ranked {
            PackedPosition(self.details.setup.board, self.state.rows.clone()).position()
        } else {
            self.state.record.game().map(|game| game.position().clone())
        }
    }

    pub(crate) fn acknowledged(&self) -> u32 {
        self.state.moves - self.state.unsent.len() as u32
    }

    /// Two tabs can come to one daily game under ids of their own, so the server's id decides.
    pub fn is_same_game(&self, other: &Self) -> bool {
        match (&self.state.ranked_game, &other.state.ranked_game) {
            (Some(own), Some(others)) => own == others,
            _ => {
                self.details.id == other.details.id && self.details.setup.ranked == other.details.setup.ranked
            }
        }
    }

    /// Whether this is the same game and contains all that `other` does, so that `other` may be deleted. A
    /// finished copy covers every other branch of the game, except one that has undone the loss.
    pub(crate) fn covers(&self, other: &Self) -> bool {
        if !self.is_same_game(other) {
            return false;
        } else if !self.details.setup.ranked && self.details.rewinds != other.details.rewinds {
            return self.state.status == Status::Won
                || (other.state.status != Status::Won && self.details.rewinds > other.details.rewinds);
        } else if self.is_over() || other.is_over() {
            return self.is_over();
        } else if !self.details.setup.ranked {
            let (own, others) = (&self.state.record, &other.state.record);
            let same_layout = others.mines.is_empty() || own.mines == others.mines;
            return own.board == others.board && same_layout && own.moves.starts_with(&others.moves);
        }
        let ahead = self.acknowledged().checked_sub(other.acknowledged());
        match (self.details.rewinds.cmp(&other.details.rewinds), ahead) {
            _ if self.state.ranked_game.is_none() && other.state.ranked_game.is_some() => false,
            (Ordering::Greater, _) => true,
            (Ordering::Equal, Some(ahead)) => {
                self.state.unsent.starts_with(other.state.unsent.get(ahead as usize..).unwrap_or_default())
            }
            _ => false,
        }
    }

    /// Whether it covers `other` and has got further.
    pub(crate) fn is_ahead_of(&self, other: &Self) -> bool {
        self.covers(other) && !other.covers(self)
    }
}
