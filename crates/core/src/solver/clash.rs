//! Says why a position is impossible: a position in; out come numbers that cannot all be right, of which none can
//! be left out.

use serde::{Deserialize, Serialize};

use super::{SolveError, graph::Graph, knowledge::Knowledge, solution::Solution};
use crate::{Budget, Cell, CellMap, Position};

/// Numbers that no layout fits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Clash {
    /// In reading order. There are none if the total alone is wrong.
    pub clues: Vec<Cell>,
    /// Whether they would fit with another total of mines.
    pub mine_count: bool,
}

impl Position {
    /// `None` if some layout fits the position.
    pub fn clash(&self, budget: &mut Budget) -> Result<Option<Clash>, SolveError> {
        let numbers = self.tiles().iter().filter(|(_, tile)| tile.number().is_some());
        let mut clues: Vec<Cell> = numbers.map(|(cell, _)| cell).collect();
        if self.fits(&clues, true, budget)? {
            return Ok(None);
        }
        let mine_count = self.fits(&clues, false, budget)?;
        // Most clues have no part in it, so they are dropped in runs, each half as long as the last.
        let mut run = clues.len().next_power_of_two();
        while run > 0 {
            let mut at = 0;
            while at < clues.len() {
                let fewer = [&clues[..at], clues.get(at + run..).unwrap_or_default()].concat();
                if self.fits(&fewer, mine_count, budget)? { at += run } else { clues = fewer }
            }
            run /= 2;
        }
        Ok(Some(Clash { clues, mine_count }))
    }

    fn fits(&self, clues: &[Cell], with_count: bool, budget: &mut Budget) -> Result<bool, SolveError> {
        budget.spend(self.grid().area())?;
        let mut is_clue = CellMap::filled(self.grid(), false);
        clues.iter().for_each(|&cell| is_clue[cell] = true);
        let solved =
            Knowledge::of_clues(self, &|cell| is_clue[cell]).and_then(|knowledge| match with_count {
                true => Solution::of(knowledge, budget).map(drop),
                false => Graph::build(&knowledge.frontier()?, budget).map(drop),
            });
        if solved == Err(SolveError::Impossible) { Ok(false) } else { solved.map(|()| true) }
    }
}
