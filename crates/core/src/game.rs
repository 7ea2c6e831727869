//! The rules. A move goes in and the changed cells come out; a game is its layout and timed moves.

use minesweeper_text::{Text, text};
use serde::{Deserialize, Serialize};

use crate::{Action, Board, Cell, Change, Ground, Layout, Move, Position, Tile, TimedMove};

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// It takes moves.
    #[default]
    Playing,
    /// Every safe cell is open.
    Won,
    /// A mine was opened.
    Lost,
}

/// Why a move was refused. A refused move changes nothing and does not count.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.text())]
pub enum MoveError {
    /// The game is won or lost.
    Over,
    /// The grid has no such cell.
    OffBoard(Cell),
    /// See [`Game::needs_layout`].
    NoLayout,
    /// The layout is of another board, or the game has one already.
    WrongLayout,
}

impl MoveError {
    /// The sentence for the player.
    pub fn text(&self) -> Text {
        match self {
            Self::Over => text!("rules-game-over"),
            Self::OffBoard(cell) => text!("rules-off-board", cell = *cell),
            Self::NoLayout => text!("rules-no-layout"),
            Self::WrongLayout => text!("rules-wrong-layout"),
        }
    }
}

/// One game, from the covered board to its end. It has no clock: each move brings its time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    layout: Option<Layout>,
    position: Position,
    moves: Vec<TimedMove>,
    status: Status,
    opened: u16,
}

impl Game {
    /// A game whose mines are placed when the first cell is opened.
    pub fn new(board: Board) -> Self {
        let position = Position::covered(board);
        Self { layout: None, position, moves: Vec::new(), status: Status::Playing, opened: 0 }
    }

    /// A game on exactly this layout: the first open may hit a mine.
    pub fn with_layout(layout: Layout) -> Self {
        let game = Self::new(layout.board());
        Self { layout: Some(layout), ..game }
    }

    /// The game that these moves made.
    pub fn replay(board: Board, layout: Option<Layout>, moves: &[TimedMove]) -> Result<Self, MoveError> {
        let mut game = Self::new(board);
        if let Some(layout) = layout {
            game.set_layout(layout)?;
        }
        for timed in moves {
            game.play(timed.play, timed.at_ms)?;
        }
        Ok(game)
    }

    /// Whether this move opens the first cell, so that [`Game::set_layout`] has to come first.
    pub fn needs_layout(&self, play: Move) -> bool {
        let covered = self.position.tiles().get(play.cell) == Some(&Tile::Covered);
        self.layout.is_none() && play.action == Action::Open && covered
    }

    /// Places the mines. Flags that are already there stay.
    pub fn set_layout(&mut self, layout: Layout) -> Result<(), MoveError> {
        if self.layout.is_some() || layout.board() != self.board() {
            return Err(MoveError::WrongLayout);
        }
        self.layout = Some(layout);
        Ok(())
    }

    /// Makes a move `at_ms` after the first cell opened, and lists what changed.
    ///
    /// Time never runs backwards, and stands at 0 up to and including the first open.
    pub fn play(&mut self, play: Move, at_ms: u32) -> Result<Vec<Change>, MoveError> {
        if self.status != Status::Playing {
            return Err(MoveError::Over);
        }
        let Move { action, cell } = play;
        let tile = *self.position.tiles().get(cell).ok_or(MoveError::OffBoard(cell))?;
        if self.needs_layout(play) {
            return Err(MoveError::NoLayout);
        }
        let at_ms = if self.has_started() { at_ms.max(self.elapsed_ms()) } else { 0 };
        self.moves.push(TimedMove { at_ms, play });

        let targets = match (action, tile) {
            (Action::Flag, Tile::Covered) => return Ok(self.mark(cell, Tile::Flagged)),
            (Action::Flag, Tile::Flagged) => return Ok(self.mark(cell, Tile::Covered)),
            (Action::Open, Tile::Covered) => vec![cell],
            (Action::Chord, _) => self.position.chord_targets(cell),
            _ => Vec::new(),
        };
        let Some(layout) = &self.layout else { return Ok(Vec::new()) };
        let mut reveal = Reveal::new(layout, &mut self.position);
        let exploded = reveal.open(&targets);
        let changes = reveal.changes;
        self.opened += changes.iter().filter(|change| change.tile.number().is_some()).count() as u16;
        if exploded {
            self.status = Status::Lost;
        } else if self.opened == self.board().safe_cells() {
            self.status = Status::Won;
        }
        Ok(changes)
    }

    fn mark(&mut self, cell: Cell, tile: Tile) -> Vec<Change> {
        let change = Change { cell, tile };
        self.position.apply(change);
        vec![change]
    }

    /// Its grid and number of mines.
    pub fn board(&self) -> Board {
        self.position.board()
    }

    /// The secret, once there is one.
    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    /// What the player sees.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Every move so far, wasted ones included.
    pub fn moves(&self) -> &[TimedMove] {
        &self.moves
    }

    /// Playing, won or lost.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Whether a cell has been opened, which starts the clock.
    pub fn has_started(&self) -> bool {
        self.opened > 0 || self.status != Status::Playing
    }

    /// The time of the latest move.
    pub fn elapsed_ms(&self) -> u32 {
        self.moves.last().map_or(0, |timed| timed.at_ms)
    }
}

/// The opening of cells that one move sets off. It keeps lists in place of recursion.
struct Reveal<'a> {
    layout: &'a Layout,
    position: &'a mut Position,
    changes: Vec<Change>,
    zeros: Vec<Cell>,
    hint_tiles: Vec<Cell>,
}

impl<'a> Reveal<'a> {
    fn new(layout: &'a Layout, position: &'a mut Position) -> Self {
        Self { layout, position, changes: Vec::new(), zeros: Vec::new(), hint_tiles: Vec::new() }
    }

    /// Opens the covered `targets` and says whether one was a mine.
    fn open(&mut self, targets: &[Cell]) -> bool {
        let mut exploded = false;
        for &cell in targets {
            if self.layout.is_mine(cell) {
                exploded = true;
                self.show(cell, Tile::Exploded);
            } else {
                self.uncover(cell, false);
            }
        }
        self.spread();
        if exploded {
            self.show_mistakes();
        }
        exploded
    }

    /// Zeros run out before hint tiles act, so a hint never claims a cell the player earned.
    fn spread(&mut self) {
        let grid = self.position.grid();
        while !(self.zeros.is_empty() && self.hint_tiles.is_empty()) {
            while let Some(zero) = self.zeros.pop() {
                for cell in grid.neighbours(zero) {
                    if self.position.tiles()[cell] == Tile::Covered {
                        self.uncover(cell, false);
                    }
                }
            }
            for cell in std::mem::take(&mut self.hint_tiles).into_iter().flat_map(|at| grid.neighbours(at)) {
                // A hint tile tells the truth, so it replaces a flag, right or wrong.
                match (self.position.tiles()[cell].is_covered(), self.layout.is_mine(cell)) {
                    (true, true) => self.show(cell, Tile::Found),
                    (true, false) => self.uncover(cell, true),
                    (false, _) => {}
                }
            }
        }
    }

    fn uncover(&mut self, cell: Cell, hinted: bool) {
        let number = self.layout.number(cell);
        let hint_tile = self.layout.ground()[cell] == Ground::Hint;
        self.show(cell, Tile::Open { number, hinted, hint_tile });
        if hint_tile {
            self.hint_tiles.push(cell);
        } else if number == 0 {
            self.zeros.push(cell);
        }
    }

    fn show_mistakes(&mut self) {
        for cell in self.position.grid().cells() {
            match (self.position.tiles()[cell], self.layout.is_mine(cell)) {
                (Tile::Covered, true) => self.show(cell, Tile::Mine),
                (Tile::Flagged, false) => self.show(cell, Tile::WrongFlag),
                _ => {}
            }
        }
    }

    fn show(&mut self, cell: Cell, tile: Tile) {
        let change = Change { cell, tile };
        self.position.apply(change);
        self.changes.push(change);
    }
}
