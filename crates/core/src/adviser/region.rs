//! The parts of a position that are small enough to play out: the whole of it, or a pocket that is cut off from
//! the rest. A solved position goes in, and every layout of such a part comes out.

use super::solved_position::SolvedPosition;
use crate::{
    Budget,
    budget::Exhausted,
    solver::{frontier::Key, knowledge::State, wide_float::WideFloat},
};

/// A set of a region's cells, with a bit for each.
pub(super) type Cells = u128;

/// Searching up to 20,000 takes four times as long, and wins no more games.
const MOST_LAYOUTS: usize = 3000;

/// Unknown cells whose number of mines is known.
pub(super) struct Region {
    /// Those that share clues stand together, so that a wrong start is soon seen.
    pub keys: Vec<Key>,
    mines: u32,
}

impl Region {
    pub fn whole(solved: &SolvedPosition) -> Option<Self> {
        let (knowledge, groups) = (solved.knowledge(), &solved.solution.frontier.groups);
        let most = WideFloat::new(MOST_LAYOUTS as f64);
        if knowledge.unknown_cells() > Cells::BITS as usize
            || solved.layouts.share_of(solved.layouts + most) > 0.5
        {
            return None;
        }
        let swept = solved.solution.graph.parts().flat_map(|(groups, _)| groups);
        let mut keys: Vec<Key> = swept.flat_map(|group| groups[usize::from(group)].cells.clone()).collect();
        let interior: Vec<Key> = knowledge.keys(State::Unknown).filter(|key| !keys.contains(key)).collect();
        keys.extend(interior);
        Some(Self { keys, mines: knowledge.mines_left().ok()? as u32 })
    }

    /// A pocket is independent: no number outside it says anything about it, nor the other way round.
    pub fn pockets(solved: &SolvedPosition) -> impl Iterator<Item = Self> {
        solved.solution.graph.parts().filter_map(|(groups, mines)| {
            let cells = |group: u16| solved.solution.frontier.groups[usize::from(group)].cells.clone();
            let (keys, mines): (Vec<Key>, u16) = (groups.into_iter().flat_map(cells).collect(), mines?);
            let knowledge = solved.knowledge();
            let is_outside = |key: Key| knowledge.state(key) == State::Unknown && !keys.contains(&key);
            let is_pocket = keys.len() <= Cells::BITS as usize
                && !keys.iter().any(|&key| knowledge.around(key).any(is_outside));
            is_pocket.then_some(Self { keys, mines: mines.into() })
        })
    }

    /// Those of `keys` that are in the region.
    pub fn cells(&self, keys: impl Iterator<Item = Key>) -> Cells {
        keys.filter_map(|key| self.keys.iter().position(|&own| own == key)).map(|bit| 1 << bit).sum()
    }

    /// The mines of each layout that fits the clues.
    pub fn layouts(&self, solved: &SolvedPosition, budget: &mut Budget) -> Result<Vec<Cells>, Exhausted> {
        let mut sums: Vec<(Cells, u32)> = solved
            .knowledge()
            .clues()
            .map(|clue| (self.cells(clue.cells.into_iter()), clue.need.into()))
            .collect();
        sums.push((self.cells(self.keys.iter().copied()), self.mines));
        let mut begun: Vec<Cells> = vec![0];
        for bit in 0..self.keys.len() {
            let own: Vec<&(Cells, u32)> = sums.iter().filter(|sum| sum.0 >> bit & 1 == 1).collect();
            let fits = |mines: &Cells| {
                own.iter().all(|&&(cells, need)| {
                    let placed = (cells & mines).count_ones();
                    (placed..=placed + (cells >> bit >> 1).count_ones()).contains(&need)
                })
            };
            budget.spend(begun.len() + sums.len())?;
            begun = begun.into_iter().flat_map(|mines| [mines, mines | 1 << bit]).filter(fits).collect();
        }
        if begun.len() > MOST_LAYOUTS { Err(Exhausted) } else { Ok(begun) }
    }
}
