//! Looks for mines that logic alone clears, between a least and a hardest level. It redraws where that
//! is quick and repairs where it is not; a layout that is then too easy has its mines moved about.

use rand::{Rng, RngExt, seq::SliceRandom};

use super::repair::repair;
use crate::{
    Board, Budget, Cell, Logic, SolveError,
    solver::{frontier::Key, prover::Prover},
};

/// Layouts drawn before an unbiased search falls back on repair.
const DRAWS: u32 = 20_000;
/// Layouts that repair may fail on. It ends the search early on a small board that has no answer.
const REPAIRS: u32 = 300;
/// Mines moved in search of a harder layout. It ends the search likewise.
const SHIFTS: u32 = 20_000;

pub(super) struct Search {
    board: Board,
    prover: Prover,
    /// The cells that may hold a mine.
    keys: Vec<Key>,
    start: Key,
    least: Logic,
    most: Logic,
    /// The latest mines that the prover cleared; empty until there are some.
    solvable: Vec<Key>,
}

impl Search {
    pub fn new(board: Board, start: Cell, cells: &[Cell], least: Logic, most: Logic) -> Self {
        let prover = Prover::new(board.grid());
        let keys = cells.iter().map(|&cell| prover.knowledge.key(cell)).collect();
        Self { board, start: prover.knowledge.key(start), prover, keys, least, most, solvable: Vec::new() }
    }

    pub fn has_solvable(&self) -> bool {
        !self.solvable.is_empty()
    }

    pub fn run(&mut self, rng: &mut impl Rng, budget: &mut Budget) -> Result<Vec<Cell>, SolveError> {
        if !self.redraw(rng, budget)? {
            if !self.has_solvable() {
                self.repair(rng, budget)?;
            }
            if self.least > Logic::Basic {
                self.make_harder(rng, budget)?;
            }
        }
        Ok(self.solvable.iter().map(|&key| self.prover.knowledge.cell(key)).collect())
    }

    /// Whether a fair share of random layouts is solvable, so that redrawing is quick.
    fn suits_redrawing(&self) -> bool {
        let (cells, mines) = (u32::from(self.board.grid().cell_count()), u32::from(self.board.mines()));
        cells <= 64 || (mines * 100 <= cells * 23 && mines <= 150) || mines * 100 <= cells * 12
    }

    /// Whether a draw was within the levels. Keeping the first makes every such layout equally likely.
    fn redraw(&mut self, rng: &mut impl Rng, budget: &mut Budget) -> Result<bool, SolveError> {
        // A large board gets fewer draws, to leave most of the budget for repair.
        let draws = if self.suits_redrawing() { DRAWS.min(10_000_000 / self.keys.len() as u32) } else { 0 };
        for _ in 0..draws {
            let mines = pick(rng, &mut self.keys, self.board.mines());
            self.prover.begin(mines.iter().copied(), self.start);
            if let Some(level) = self.prover.run(self.most, budget)? {
                mines.clone_into(&mut self.solvable);
                if level >= self.least {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    fn repair(&mut self, rng: &mut impl Rng, budget: &mut Budget) -> Result<(), SolveError> {
        for _ in 0..REPAIRS {
            let mines = pick(rng, &mut self.keys, self.board.mines()).to_vec();
            if let Some(mines) =
                repair(&mut self.prover, &self.keys, &mines, self.start, self.most, rng, budget)?
            {
                self.solvable = mines;
                return Ok(());
            }
        }
        Err(SolveError::GaveUp)
    }

    /// Moves one mine at a time, and keeps each move that leaves the layout solvable.
    fn make_harder(&mut self, rng: &mut impl Rng, budget: &mut Budget) -> Result<(), SolveError> {
        let mut mines = self.solvable.clone();
        for _ in 0..SHIFTS {
            self.prover.begin(mines.iter().copied(), self.start);
            match self.prover.run(self.most, budget)? {
                Some(level) => {
                    self.solvable.copy_from_slice(&mines);
                    if level >= self.least {
                        return Ok(());
                    }
                }
                None => mines.copy_from_slice(&self.solvable),
            }
            let (from, to) =
                (rng.random_range(0..mines.len()), self.keys[rng.random_range(0..self.keys.len())]);
            if !mines.contains(&to) {
                mines[from] = to;
            }
        }
        Err(SolveError::GaveUp)
    }
}

/// A uniform choice of `count` items, or all of them if there are fewer.
pub(super) fn pick<'a, T>(rng: &mut impl Rng, items: &'a mut [T], count: u16) -> &'a [T] {
    items.partial_shuffle(rng, count.into()).0
}
