//! Places the mines. A [`Deal`] says what is wanted; with a random generator it gives a layout,
//! ordinary or proven to need no guess.

mod repair;

use rand::{Rng, seq::SliceRandom};

use crate::{
    Board, Budget, Cell, CellMap, Ground, Layout, Logic, SolveError,
    solver::{frontier::Key, prover::Prover},
};

/// Layouts drawn before an unbiased search falls back on repair.
const DRAWS: u32 = 20_000;
/// Layouts that repair may fail on. It ends the search early on a small board that has no answer.
const REPAIRS: u32 = 300;

/// What to deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    board: Board,
    start: Cell,
    hint_tiles: u16,
    no_guess: Option<Logic>,
}

/// Why there is no layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// The grid has no such cell.
    #[error("{0} is not on the board.")]
    OffBoard(Cell),
    /// The budget ran out. An ordinary layout is never given in place of a no-guess one.
    #[error("No layout that can be cleared without a guess was found. Fewer mines would help.")]
    NotFound,
}

impl Deal {
    /// An ordinary layout, uniform among those that are clear of `start`, and of its neighbours
    /// whenever the mines fit elsewhere.
    pub const fn new(board: Board, start: Cell) -> Self {
        Self { board, start, hint_tiles: 0, no_guess: None }
    }

    /// Makes this many safe cells hint tiles, or as many as there are. The start is never one.
    pub const fn hint_tiles(self, hint_tiles: u16) -> Self {
        Self { hint_tiles, ..self }
    }

    /// Asks for a layout that needs no guess and no reasoning harder than this.
    pub const fn no_guess(self, no_guess: Option<Logic>) -> Self {
        Self { no_guess, ..self }
    }

    /// Draws the layout. Only a no-guess search uses the budget.
    pub fn draw(self, rng: &mut impl Rng, budget: &mut Budget) -> Result<Layout, DealError> {
        let Some(logic) = self.no_guess else { return self.draw_ordinary(rng) };
        let cells = self.open_to_mines()?;
        let mines = self.search(logic, &cells, rng, budget).map_err(|_| DealError::NotFound)?;
        Ok(self.lay(&mines, rng))
    }

    /// Draws the layout that [`Deal::draw`] would without [`Deal::no_guess`]. A program that calls
    /// only this links none of the solver.
    pub fn draw_ordinary(self, rng: &mut impl Rng) -> Result<Layout, DealError> {
        let mut cells = self.open_to_mines()?;
        let mines = pick(rng, &mut cells, self.board.mines());
        Ok(self.lay(mines, rng))
    }

    fn lay(self, mines: &[Cell], rng: &mut impl Rng) -> Layout {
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

    fn open_to_mines(self) -> Result<Vec<Cell>, DealError> {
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

    /// Whether a fair share of random layouts is solvable, so that redrawing is quick.
    fn suits_redrawing(self) -> bool {
        let (cells, mines) = (u32::from(self.board.grid().cell_count()), u32::from(self.board.mines()));
        cells <= 64 || (mines * 100 <= cells * 23 && mines <= 150) || mines * 100 <= cells * 12
    }

    fn search(
        self,
        logic: Logic,
        cells: &[Cell],
        rng: &mut impl Rng,
        budget: &mut Budget,
    ) -> Result<Vec<Cell>, SolveError> {
        let mut prover = Prover::new(self.board.grid());
        let mut keys: Vec<Key> = cells.iter().map(|&cell| prover.knowledge.key(cell)).collect();
        let start = prover.knowledge.key(self.start);
        // A large board gets fewer draws, to leave most of the budget for repair.
        let draws = if self.suits_redrawing() { DRAWS.min(10_000_000 / cells.len() as u32) } else { 0 };
        // Keeping the first solvable draw makes every solvable layout equally likely.
        for _ in 0..draws {
            let mines = pick(rng, &mut keys, self.board.mines());
            prover.begin(mines.iter().copied(), start);
            if prover.run(logic, budget)?.is_some() {
                return Ok(mines.iter().map(|&key| prover.knowledge.cell(key)).collect());
            }
        }
        for _ in 0..REPAIRS {
            let mines = pick(rng, &mut keys, self.board.mines()).to_vec();
            if let Some(mines) = repair::repair(&mut prover, &keys, &mines, start, logic, rng, budget)? {
                return Ok(mines.into_iter().map(|key| prover.knowledge.cell(key)).collect());
            }
        }
        Err(SolveError::GaveUp)
    }
}

/// A uniform choice of `count` items, or all of them if there are fewer.
fn pick<'a, T>(rng: &mut impl Rng, items: &'a mut [T], count: u16) -> &'a [T] {
    items.partial_shuffle(rng, count.into()).0
}
