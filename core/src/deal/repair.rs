//! Makes a layout solvable by small edits, for boards where a random one hardly ever is. It takes
//! a random layout and gives one with as many mines that the prover has cleared from the start.
//!
//! Wherever the prover sticks, the clue that is closest to deciding its cells gets or loses the
//! mines that make it do so. An edit can undo an earlier deduction, so passes repeat until one
//! needs no edit.

use rand::{Rng, RngExt, seq::IndexedRandom};

use crate::{
    Budget, Logic, SolveError,
    solver::{
        frontier::Key,
        knowledge::{Knowledge, State},
        prover::Prover,
    },
};

/// A layout that resists this many passes is dropped for a new one.
const PASSES: u32 = 400;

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
            if !draft.free_a_clue(&mut prover.knowledge, rng)
                && !draft.breach(&mut prover.knowledge, cells, rng)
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
        let cheapest = knowledge.clues().min_by_key(|clue| {
            let edits = if fill { clue.cells.len() as u8 - clue.need } else { clue.need };
            (edits, rng.next_u32())
        });
        let Some(clue) = cheapest else { return false };
        for key in clue.cells {
            knowledge.hide(key, self.set(key, fill));
            knowledge.revisit(key);
        }
        true
    }

    /// With no clue left, the unknown cells are walled in by mines: takes one out of the wall.
    fn breach(&mut self, knowledge: &mut Knowledge, cells: &[Key], rng: &mut impl Rng) -> bool {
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
