//! A game as it is stored and sent: a `Game` in, its `Record` out, and back.

use minesweeper_core::{Board, Cell, Game, Ground, Layout, TimedMove};
use serde::{Deserialize, Serialize};

/// A whole game: its layout and timed moves. It is the saved game and the replay.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Record {
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub board: Board,
    /// The mines as a base64url bit set; empty until they are placed, and while others can still play the same layout.
    pub mines: String,
    /// The hint tiles, likewise.
    pub hints: String,
    #[cfg_attr(feature = "schema", schema(value_type = Option<String>))]
    pub start: Option<Cell>,
    /// Each is milliseconds, `o`, `f` or `c`, and a cell: `1250oC4`.
    #[cfg_attr(feature = "schema", schema(value_type = Vec<String>))]
    pub moves: Vec<TimedMove>,
}

impl Record {
    pub fn of(game: &Game) -> Self {
        let bits = |ground| game.layout().map(|layout| layout.bits(ground)).unwrap_or_default();
        Self {
            board: game.board(),
            mines: bits(Ground::Mine),
            hints: bits(Ground::Hint),
            start: game.layout().and_then(Layout::start),
            moves: game.moves().to_vec(),
        }
    }

    /// Whether a finished game's record came without its mines, since others may still play them.
    pub fn is_sealed(&self) -> bool {
        self.mines.is_empty()
    }

    /// `None` if the mines are not placed yet, or the record is damaged.
    pub fn layout(&self) -> Option<Layout> {
        Layout::from_bits(self.board, &self.mines, &self.hints).ok()?.with_start(self.start).ok()
    }

    /// The game, or `None` if the record is damaged.
    pub fn game(&self) -> Option<Game> {
        let layout = if self.mines.is_empty() { None } else { Some(self.layout()?) };
        Game::replay(self.board, layout, &self.moves).ok()
    }
}
