//! Plays a layout by logic alone. It takes the mines and a start, opens only cells that the
//! numbers so far prove safe, and says how hard the reasoning had to be, or that it got stuck.

use super::{
    Logic, SolveError,
    frontier::Key,
    graph::Graph,
    knowledge::{Knowledge, State},
};
use crate::{Budget, Grid, Ground, Layout};

/// Reusable for any number of layouts on one grid.
pub(crate) struct Prover {
    blank: Knowledge,
    pub knowledge: Knowledge,
}

impl Prover {
    pub fn new(grid: Grid) -> Self {
        let blank = Knowledge::blank(grid);
        Self { knowledge: blank.clone(), blank }
    }

    /// Hides the mines and opens the start.
    pub fn begin(&mut self, mines: impl Iterator<Item = Key>, start: Key) {
        self.knowledge.reset(&self.blank);
        mines.for_each(|key| self.knowledge.hide(key, 1));
        self.knowledge.settle(start, false);
    }

    /// Goes as far as `limit` allows. Gives the hardest logic used if that clears the board.
    pub fn run(&mut self, limit: Logic, budget: &mut Budget) -> Result<Option<Logic>, SolveError> {
        let (mut hardest, unknown) = (Logic::Basic, self.knowledge.unknown_cells());
        let cleared = loop {
            self.knowledge.apply_basic();
            let used = if self.knowledge.is_cleared() {
                break true;
            } else if limit >= Logic::Pairs && self.knowledge.apply_pair() {
                Logic::Pairs
            } else if limit == Logic::Deep && self.apply_deep(budget)? {
                Logic::Deep
            } else {
                break false;
            };
            hardest = hardest.max(used);
        };
        let settled = unknown - self.knowledge.unknown_cells();
        budget.spend(2 * settled + self.knowledge.key_count() / 4)?;
        Ok(cleared.then_some(hardest))
    }

    /// Settles what all clues prove together or, failing that, with the mine count.
    fn apply_deep(&mut self, budget: &mut Budget) -> Result<bool, SolveError> {
        let knowledge = &mut self.knowledge;
        budget.spend(knowledge.key_count() / 16)?;
        let frontier = knowledge.frontier()?;
        let graph = Graph::build(&frontier, budget)?;
        let (interior, mines) = (knowledge.interior(&frontier), knowledge.mines_left()?);
        let mut groups: Vec<(u16, bool)> = graph.certain().collect();
        let mut inside = None;

        // The count says nothing while the interior can take up whatever the frontier leaves.
        let (fewest, most) = graph.span();
        if groups.is_empty() && (most >= mines || fewest + interior <= mines) {
            let weights = graph.count_layouts(interior, mines, budget)?;
            groups
                .extend((0..).zip(weights.groups).filter_map(|(group, odds)| Some((group, odds.certain()?))));
            inside = weights.interior.and_then(|odds| odds.certain());
        }

        let cells = |group: u16| frontier.groups[usize::from(group)].cells.iter().copied();
        let mut found: Vec<(Key, bool)> =
            groups.into_iter().flat_map(|(group, mine)| cells(group).map(move |key| (key, mine))).collect();
        if let Some(mine) = inside {
            let is_interior = |&key: &Key| {
                knowledge.state(key) == State::Unknown
                    && knowledge.around(key).all(|other| knowledge.state(other) != State::Open)
            };
            found.extend((0..knowledge.key_count() as Key).filter(is_interior).map(|key| (key, mine)));
        }
        found.iter().for_each(|&(key, mine)| knowledge.settle(key, mine));
        Ok(!found.is_empty())
    }
}

impl Layout {
    /// The hardest logic needed to clear the layout from its start, or `None` if that takes a
    /// guess or it has no start. Hint tiles count as ordinary safe cells.
    pub fn logic_needed(&self, budget: &mut Budget) -> Result<Option<Logic>, SolveError> {
        let Some(start) = self.start() else { return Ok(None) };
        let mut prover = Prover::new(self.board().grid());
        let mines: Vec<Key> = self.cells_with(Ground::Mine).map(|cell| prover.knowledge.key(cell)).collect();
        prover.begin(mines.into_iter(), prover.knowledge.key(start));
        prover.run(Logic::Deep, budget)
    }
}
