//! Finds one layout that fits a position, with a chosen cell a mine or safe. It decides one cell at a
//! time, and counts again after each, so it never has to go back.

use super::{
    SolveError,
    frontier::Key,
    graph::Graph,
    knowledge::{Knowledge, State},
};
use crate::{Budget, Cell, CellMap, Ground, Layout, Position};

impl Position {
    /// A layout that fits every number and the mine count, in which `cell` is a mine or is not.
    /// `None` if there is no such layout. It is always the same one, not a random one.
    pub fn layout_with(
        &self,
        cell: Cell,
        is_mine: bool,
        budget: &mut Budget,
    ) -> Result<Option<Layout>, SolveError> {
        if !self.grid().contains(cell) {
            return Ok(None);
        }
        let mut knowledge = Knowledge::of_position(self)?;
        let key = knowledge.key(cell);
        match knowledge.state(key) {
            State::Unknown => knowledge.settle(key, is_mine),
            state if (state == State::Mine) != is_mine => return Ok(None),
            _ => {}
        }
        match decide_frontier(&mut knowledge, budget) {
            Err(SolveError::Impossible) => return Ok(None),
            other => other?,
        }
        // The mines that are left touch no clue, and are spread evenly.
        let (mines, cells, mut seen) = (knowledge.mines_left()?, knowledge.unknown_cells(), 0);
        let ground = CellMap::from_fn(self.grid(), |cell| match knowledge.state(knowledge.key(cell)) {
            State::Mine => Ground::Mine,
            State::Unknown => {
                seen += 1;
                if seen * mines / cells > (seen - 1) * mines / cells { Ground::Mine } else { Ground::Safe }
            }
            _ => Ground::Safe,
        });
        Ok(Layout::new(ground).ok())
    }
}

fn decide_frontier(knowledge: &mut Knowledge, budget: &mut Budget) -> Result<(), SolveError> {
    loop {
        budget.spend(knowledge.key_count() / 16)?;
        knowledge.apply_basic();
        let frontier = knowledge.frontier()?;
        let graph = Graph::build(&frontier, budget)?;
        let odds =
            graph.count_layouts(knowledge.interior(&frontier), knowledge.mines_left()?, budget)?.groups;
        let mut decided: Vec<(Key, bool)> = Vec::new();
        for (group, odds) in frontier.groups.iter().zip(&odds) {
            if let Some(is_mine) = odds.certain() {
                decided.extend(group.cells.iter().map(|&key| (key, is_mine)));
            }
        }
        if decided.is_empty() {
            let Some((group, odds)) = frontier.groups.first().zip(odds.first()) else { return Ok(()) };
            decided.push((group.cells[0], odds.risk() >= 0.5));
        }
        decided.into_iter().for_each(|(key, is_mine)| knowledge.settle(key, is_mine));
    }
}
