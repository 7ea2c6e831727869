//! Deals one layout. A [`Deal`] says what is wanted; with a random generator it gives a layout,
//! ordinary or proven to need no guess.

use minesweeper_text::{Text, text};
use rand::Rng;

use super::search::{Search, pick};
use crate::{Board, Budget, Cell, CellMap, Ground, Layout, Logic};

/// What to deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    board: Board,
    start: Cell,
    hint_tiles: u16,
    no_guess: Option<Logic>,
    min_logic: Option<Logic>,
}

/// Why there is no layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.text())]
pub enum DealError {
    /// The grid has no such cell.
    OffBoard(Cell),
    /// The budget ran out. An ordinary layout is never given in place of a no-guess one.
    NotFound,
    /// Layouts that need no guess were found, but none as hard as [`Deal::min_logic`] asks.
    TooEasy(Logic),
    /// [`Deal::min_logic`] is above [`Deal::no_guess`].
    Levels,
}

impl DealError {
    /// The sentence for the player.
    pub fn text(&self) -> Text {
        match self {
            Self::OffBoard(cell) => text!("rules-off-board", cell = *cell),
            Self::NotFound => text!("rules-deal-not-found"),
            Self::TooEasy(logic) => text!("rules-deal-too-easy", logic = Text::choice(logic.name())),
            Self::Levels => text!("rules-deal-levels"),
        }
    }
}

impl Deal {
    /// An ordinary layout, uniform among those that are clear of `start`, and of its neighbours
    /// whenever the mines fit elsewhere.
    pub const fn new(board: Board, start: Cell) -> Self {
        Self { board, start, hint_tiles: 0, no_guess: None, min_logic: None }
    }

    /// Makes this many safe cells hint tiles, or as many as there are. The start is never one.
    pub const fn hint_tiles(self, hint_tiles: u16) -> Self {
        Self { hint_tiles, ..self }
    }

    /// Asks for a layout that needs no guess and no reasoning harder than this.
    pub const fn no_guess(self, no_guess: Option<Logic>) -> Self {
        Self { no_guess, ..self }
    }

    /// Asks for a layout that needs no guess, and at least this much reasoning somewhere.
    pub const fn min_logic(self, min_logic: Option<Logic>) -> Self {
        Self { min_logic, ..self }
    }

    /// Draws the layout. Only a no-guess search uses the budget.
    pub fn draw(self, rng: &mut impl Rng, budget: &mut Budget) -> Result<Layout, DealError> {
        if self.no_guess.is_none() && self.min_logic.is_none() {
            return self.draw_ordinary(rng);
        }
        let (least, most) = (self.min_logic.unwrap_or(Logic::Basic), self.no_guess.unwrap_or(Logic::Deep));
        if least > most {
            return Err(DealError::Levels);
        }
        let mut search = Search::new(self.board, self.start, &self.open_to_mines()?, least, most);
        match search.run(rng, budget) {
            Ok(mines) => Ok(self.layout_with_mines(&mines, rng)),
            Err(_) if search.has_solvable() => Err(DealError::TooEasy(least)),
            Err(_) => Err(DealError::NotFound),
        }
    }

    /// Draws the layout that [`Deal::draw`] would without [`Deal::no_guess`]. A program that calls
    /// only this links none of the solver.
    pub fn draw_ordinary(self, rng: &mut impl Rng) -> Result<Layout, DealError> {
        let mut cells = self.open_to_mines()?;
        let mines = pick(rng, &mut cells, self.board.mines());
        Ok(self.layout_with_mines(mines, rng))
    }

    pub(super) fn layout_with_mines(self, mines: &[Cell], rng: &mut impl Rng) -> Layout {
        let grid = self.board.grid();
        let mut ground = CellMap::filled(grid, Ground::Safe);
        mines.iter().for_each(|&cell| ground[cell] = Ground::Mine);
        if self.hint_tiles > 0 {
            let mut safe: Vec<Cell> =
                grid.cells().filter(|&cell| cell != self.start && ground[cell] == Ground::Safe).collect();
            pick(rng, &mut safe, self.hint_tiles).iter().for_each(|&cell| ground[cell] = Ground::Hint);
        }
        Layout::dealt(self.board, ground, self.start)
    }

    pub(super) fn open_to_mines(self) -> Result<Vec<Cell>, DealError> {
        let grid = self.board.grid();
        if !grid.contains(self.start) {
            return Err(DealError::OffBoard(self.start));
        }
        let mut clear = CellMap::filled(grid, false);
        clear[self.start] = true;
        if grid.neighbours(self.start).count() < usize::from(self.board.safe_cells()) {
            grid.neighbours(self.start).for_each(|cell| clear[cell] = true);
        }
        let mut cells = Vec::with_capacity(grid.area());
        grid.cells().filter(|&cell| !clear[cell]).for_each(|cell| cells.push(cell));
        Ok(cells)
    }
}
