//! Deductions from one clue and from two. A position goes in; out come the steps that prove cells safe or
//! mines, and for any such step the whole proof that leads to it.

use super::proof::{ClueCell, Deduction, Kind, Number, Pair, Proof};
use crate::{Cell, CellMap, Logic, Position};

/// The position's clues and the mines proven from them so far.
pub(super) struct Deductions<'a> {
    pub position: &'a Position,
    pub clues: Vec<ClueCell>,
    /// Per covered cell, the clues that touch it.
    pub touching: CellMap<Vec<usize>>,
    pub steps: Vec<(Logic, Deduction)>,
    /// Per proven mine, the index of the step that proves it.
    pub proven_by: CellMap<Option<usize>>,
}

impl<'a> Deductions<'a> {
    pub fn new(position: &'a Position) -> Self {
        let (grid, tiles) = (position.grid(), position.tiles());
        let mut touching = CellMap::filled(grid, Vec::new());
        let mut clues = Vec::new();
        for (at, value) in tiles.iter().filter_map(|(at, tile)| Some((at, tile.number()?))) {
            let cells: Vec<Cell> = grid.neighbours(at).filter(|&cell| tiles[cell].is_covered()).collect();
            if !cells.is_empty() {
                cells.iter().for_each(|&cell| touching[cell].push(clues.len()));
                let showing = grid.neighbours(at).filter(|&cell| tiles[cell].symbol() == '*').count();
                let number = Number { at, value, need: usize::from(value).saturating_sub(showing) };
                clues.push(ClueCell { number, cells });
            }
        }
        Self { position, clues, touching, steps: Vec::new(), proven_by: CellMap::filled(grid, None) }
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.proven_by[cell].is_some()
    }

    /// Splits cells into proven mines and the rest.
    fn split(&self, cells: &[Cell]) -> (Vec<Cell>, Vec<Cell>) {
        cells.iter().partition(|&&cell| self.is_mine(cell))
    }

    fn record(&mut self, logic: Logic, step: Deduction) {
        if step.mines.iter().any(|&cell| !self.is_mine(cell)) {
            for &cell in &step.mines {
                self.proven_by[cell].get_or_insert(self.steps.len());
            }
            self.steps.push((logic, step));
        }
    }

    /// Small clues first, so that each mine is put down to the plainest one.
    pub fn find_full_clues(&mut self) {
        for size in 1..=8 {
            let full = self.clues.iter().filter(|clue| clue.number.need == size && clue.cells.len() == size);
            let steps: Vec<Deduction> = full.map(by_counting).collect();
            steps.into_iter().for_each(|step| self.record(Logic::Basic, step));
        }
    }

    pub fn satisfied_clues(&self) -> Vec<(Logic, Deduction)> {
        let step = |clue: &ClueCell| {
            let (mines, rest) = self.split(&clue.cells);
            (mines.len() == clue.number.need && !rest.is_empty()).then(|| {
                let (clues, kind) = (vec![clue.number.at], Kind::Satisfied(clue.number));
                (Logic::Basic, Deduction { clues, given: mines, mines: Vec::new(), safe: rest, kind })
            })
        };
        self.clues.iter().filter_map(step).collect()
    }

    /// Records the mines that two clues prove, and gives the steps that prove cells safe.
    pub fn compare_pairs(&mut self) -> Vec<(Logic, Deduction)> {
        let (mut mines, mut safe) = (Vec::new(), Vec::new());
        for (index, a) in self.clues.iter().enumerate() {
            let mut seen = vec![index];
            for &other in a.cells.iter().flat_map(|&cell| &self.touching[cell]) {
                if seen.contains(&other) {
                    continue;
                }
                seen.push(other);
                let b = &self.clues[other];
                let (shared, only_a): (Vec<Cell>, Vec<Cell>) =
                    a.cells.iter().partition(|cell| b.cells.contains(cell));
                let only_b: Vec<Cell> =
                    b.cells.iter().copied().filter(|cell| !shared.contains(cell)).collect();
                let (given, rest) = self.split(&only_b);
                if a.number.need + given.len() != b.number.need + only_a.len()
                    || a.number.need <= only_a.len()
                {
                    continue;
                }
                let pair = Pair { a: a.number, b: b.number, shared, only_a };
                let step = |mines, safe, kind| Deduction {
                    clues: vec![pair.a.at, pair.b.at],
                    given: given.clone(),
                    mines,
                    safe,
                    kind,
                };
                if !pair.only_a.iter().all(|&cell| self.is_mine(cell)) {
                    mines.push(step(pair.only_a.clone(), Vec::new(), Kind::PairMines(pair.clone())));
                }
                if !rest.is_empty() {
                    safe.push((Logic::Pairs, step(Vec::new(), rest, Kind::PairSafe(pair.clone()))));
                }
            }
        }
        mines.into_iter().for_each(|step| self.record(Logic::Pairs, step));
        safe
    }

    /// The last step, after all the steps that it rests on.
    pub fn proof(&self, cell: Cell, mut logic: Logic, last: Deduction) -> Proof {
        let mut used: Vec<u64> = Vec::new();
        let mut pending = last.given.clone();
        while let Some(mine) = pending.pop() {
            if let Some(index) = self.proven_by[mine].filter(|&index| !used.contains(&(index as u64))) {
                used.push(index as u64);
                pending.extend(&self.steps[index].1.given);
                logic = logic.max(self.steps[index].0);
            }
        }
        used.sort_unstable();
        let earlier = used.into_iter().map(|index| self.steps[index as usize].1.clone());
        Proof { cell, logic, steps: earlier.chain([last]).collect() }
    }
}

/// The clue has just as many covered cells as it needs mines.
fn by_counting(ClueCell { number, cells }: &ClueCell) -> Deduction {
    let (clues, kind) = (vec![number.at], Kind::Full(*number));
    Deduction { clues, given: Vec::new(), mines: cells.clone(), safe: Vec::new(), kind }
}
