//! Deductions from one clue and from two. A position goes in; out come the steps that prove cells safe or
//! mines, and for any such step the whole proof that leads to it.

use super::{
    proof::{ClueCell, Proof},
    step::Step,
    words,
};
use crate::{Cell, CellMap, Logic, Position};

/// The position's clues and the mines proven from them so far.
pub(super) struct Deductions<'a> {
    pub position: &'a Position,
    pub clues: Vec<ClueCell>,
    /// Per covered cell, the clues that touch it.
    pub touching: CellMap<Vec<usize>>,
    pub steps: Vec<(Logic, Step)>,
    /// Per proven mine, the index of the step that proves it.
    pub proven_by: CellMap<Option<usize>>,
}

impl<'a> Deductions<'a> {
    pub fn new(position: &'a Position) -> Self {
        let (grid, tiles) = (position.grid(), position.tiles());
        let mut touching = CellMap::filled(grid, Vec::new());
        let mut clues = Vec::new();
        for (at, number) in tiles.iter().filter_map(|(at, tile)| Some((at, tile.number()?))) {
            let cells: Vec<Cell> = grid.neighbours(at).filter(|&cell| tiles[cell].is_covered()).collect();
            if !cells.is_empty() {
                cells.iter().for_each(|&cell| touching[cell].push(clues.len()));
                let showing = grid.neighbours(at).filter(|&cell| tiles[cell].symbol() == '*').count();
                clues.push(ClueCell { at, number, need: usize::from(number).saturating_sub(showing), cells });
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

    fn record(&mut self, logic: Logic, step: Step) {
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
            let full = self.clues.iter().filter(|clue| clue.need == size && clue.cells.len() == size);
            let steps: Vec<Step> = full.map(words::full).collect();
            steps.into_iter().for_each(|step| self.record(Logic::Basic, step));
        }
    }

    pub fn satisfied_clues(&self) -> Vec<(Logic, Step)> {
        let step = |clue: &ClueCell| {
            let (mines, rest) = self.split(&clue.cells);
            (mines.len() == clue.need && !rest.is_empty())
                .then(|| (Logic::Basic, words::satisfied(clue, mines, rest)))
        };
        self.clues.iter().filter_map(step).collect()
    }

    /// Records the mines that two clues prove, and gives the steps that prove cells safe.
    pub fn compare_pairs(&mut self) -> Vec<(Logic, Step)> {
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
                if a.need + given.len() != b.need + only_a.len() || a.need <= only_a.len() {
                    continue;
                }
                let pair = words::Pair { a, b, shared: &shared, only_a: &only_a, given: &given };
                if !only_a.iter().all(|&cell| self.is_mine(cell)) {
                    mines.push(pair.mines());
                }
                if !rest.is_empty() {
                    safe.push((Logic::Pairs, pair.safe(rest)));
                }
            }
        }
        mines.into_iter().for_each(|step| self.record(Logic::Pairs, step));
        safe
    }

    /// The last step, after all the steps that it rests on.
    pub fn proof(&self, cell: Cell, mut logic: Logic, last: Step) -> Proof {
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
