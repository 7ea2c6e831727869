//! Makes a layout solvable by small edits, for boards where a random one hardly ever is. It takes
//! a random layout and gives one with as many mines that the prover has cleared from the start.
//!
//! Wherever the prover sticks, a clue that is close to deciding its cells gets or loses the mines
//! that make it do so, preferring edits that make no new zeros.
//! An edit can undo an earlier deduction, so passes repeat until one needs no edit.

use arrayvec::ArrayVec;
use rand::{Rng, RngExt, seq::IndexedRandom};

use crate::{
    Budget, Logic, SolveError,
    solver::{
        frontier::{Clue, Key},
        knowledge::{Knowledge, State},
        prover::Prover,
    },
};

/// A layout that resists this many passes is dropped for a new one.
const PASSES: u32 = 400;
/// How many of the cheapest edits are compared for the zeros they would make.
const CANDIDATES: usize = 8;

/// `cells` are those that may hold a mine.
pub(super) fn repair(
    prover: &mut Prover,
    cells: &[Key],
    mines: &[Key],
    start: Key,
    logic: Logic,
    rng: &mut impl Rng,
    budget: &mut Budget,
) -> Result<Option<Vec<Key>>, SolveError> {
    let mut draft = Draft { mine: vec![false; prover.knowledge.key_count()], surplus: 0 };
    mines.iter().for_each(|&key| draft.mine[usize::from(key)] = true);
    for _ in 0..PASSES {
        prover.begin(draft.mines(cells), start);
        let mut edited = false;
        // Counting at every dead end would cost far more than the edits it saves.
        while prover.run(logic.min(Logic::Pairs), budget)?.is_none() {
            edited = true;
            budget.spend(CANDIDATES * 20)?;
            if !draft.free_a_clue(&mut prover.knowledge, rng)
                && !draft.open_wall(&mut prover.knowledge, cells, rng)
            {
                return Ok(None);
            }
        }
        if !edited {
            return Ok(Some(draft.mines(cells).collect()));
        }
        draft.restore_count(cells, rng, budget)?;
    }
    Ok(None)
}

struct Draft {
    mine: Vec<bool>,
    /// Mines added less mines removed.
    surplus: i32,
}

impl Draft {
    fn mines(&self, cells: &[Key]) -> impl Iterator<Item = Key> {
        cells.iter().copied().filter(|&key| self.mine[usize::from(key)])
    }

    /// Sets a cell, and gives the change in the number of mines.
    fn set(&mut self, key: Key, mine: bool) -> i8 {
        let change = i8::from(mine) - i8::from(std::mem::replace(&mut self.mine[usize::from(key)], mine));
        self.surplus += i32::from(change);
        change
    }

    /// Fills or empties the unknown cells of one clue, whichever brings the count back.
    fn free_a_clue(&mut self, knowledge: &mut Knowledge, rng: &mut impl Rng) -> bool {
        let fill = if self.surplus == 0 { rng.random() } else { self.surplus < 0 };
        let edits = |clue: &Clue| if fill { clue.cells.len() as u8 - clue.need } else { clue.need };
        let clues: Vec<Clue> = knowledge.clues().collect();
        // Fewest edits first, in a random order among equals; the low bits are the clue's index.
        let place = |(index, clue)| u64::from(edits(clue)) << 48 | u64::from(rng.next_u32()) << 16 | index;
        let mut order: Vec<u64> = (0..).zip(&clues).map(place).collect();
        order.sort_unstable();
        let candidates = order.into_iter().take(CANDIDATES).map(|place| &clues[usize::from(place as u16)]);
        let harm = |clue: &&Clue| i32::from(edits(clue)) + self.zeros_gained(knowledge, &clue.cells, fill);
        let Some(clue) = candidates.min_by_key(harm) else { return false };
        for &key in &clue.cells {
            knowledge.hide(key, self.set(key, fill));
            knowledge.revisit(key);
        }
        true
    }

    /// How many more cells would be zeros after the edit. Zeros are what makes a board easier.
    fn zeros_gained(&self, knowledge: &Knowledge, cells: &[Key], fill: bool) -> i32 {
        let was_mine = |key: Key| self.mine[usize::from(key)];
        let will_be_mine = |key: Key| if cells.contains(&key) { fill } else { was_mine(key) };
        let block = |key: Key| knowledge.around(key).chain([key]);
        let mut affected: ArrayVec<Key, 25> = ArrayVec::new();
        for key in cells.iter().filter(|&&key| was_mine(key) != fill).flat_map(|&key| block(key)) {
            if knowledge.state(key) != State::Outside && !affected.contains(&key) {
                affected.push(key);
            }
        }
        affected
            .into_iter()
            .map(|key| i32::from(block(key).any(was_mine)) - i32::from(block(key).any(will_be_mine)))
            .sum()
    }

    /// With no clue left, the unknown cells are walled in by mines: takes one out of the wall.
    fn open_wall(&mut self, knowledge: &mut Knowledge, cells: &[Key], rng: &mut impl Rng) -> bool {
        let touches = |key: Key, state: State| knowledge.around(key).any(|at| knowledge.state(at) == state);
        let in_wall = |&key: &Key| {
            knowledge.state(key) == State::Mine && touches(key, State::Unknown) && touches(key, State::Open)
        };
        let wall: Vec<Key> = self.mines(cells).filter(in_wall).collect();
        let Some(&key) = wall.choose(rng) else { return false };
        self.set(key, false);
        knowledge.reopen(key);
        true
    }

    fn restore_count(
        &mut self,
        cells: &[Key],
        rng: &mut impl Rng,
        budget: &mut Budget,
    ) -> Result<(), SolveError> {
        while let (true, Some(&key)) = (self.surplus != 0, cells.choose(rng)) {
            budget.spend(1)?;
            self.set(key, self.surplus < 0);
        }
        Ok(())
    }
}
