//! Proofs that take more than two clues, or the mine count. For a cell that is certain it gives
//! a step with a set of clues from which none can be dropped, checked by the exact counter.

use super::{
    deductions::Deductions,
    proof::{Claim, ClueCell, Consequence, Deduction, Kind, as_mines_or_safe},
};
use crate::{
    Budget, Cell, CellMap, SolveError,
    solver::{
        frontier::{Clue, Frontier, Key},
        graph::Graph,
    },
};

/// How many safe cells to compare in search of the shortest proof.
const TRIES: usize = 8;

pub(super) fn prove(
    deductions: &Deductions,
    targets: &[Cell],
    are_mines: bool,
    budget: &mut Budget,
) -> Result<(Cell, Deduction), SolveError> {
    let mut best: Option<Argument> = None;
    let mut tries = 0;
    for &cell in targets.iter().filter(|&&cell| !deductions.touching[cell].is_empty()) {
        let argument = Argument::new(deductions, cell, are_mines, false);
        if argument.holds(budget)? {
            let argument = argument.minimised(budget)?;
            best = best.filter(|best| best.clues.len() <= argument.clues.len()).or(Some(argument));
            tries += 1;
            if tries == TRIES {
                break;
            }
        }
    }
    let argument = match best {
        Some(argument) => argument,
        // A cell that touches no clue has the plainest argument from the count.
        None => {
            let cell = targets.iter().min_by_key(|&&cell| deductions.touching[cell].len());
            Argument::new(deductions, *cell.ok_or(SolveError::Impossible)?, are_mines, true)
                .minimised(budget)?
        }
    };
    Ok((argument.cell, argument.deduction()))
}

/// Some clues and known mines, and the claim that they make `cell` a mine, or safe.
struct Argument<'a> {
    deductions: &'a Deductions<'a>,
    cell: Cell,
    is_mine: bool,
    /// Nearest to `cell` first.
    clues: Vec<&'a ClueCell>,
    given: CellMap<bool>,
    mine_count: bool,
}

impl<'a> Argument<'a> {
    /// With the count, every clue; without it, those linked to the cell through unknown cells.
    fn new(deductions: &'a Deductions<'a>, cell: Cell, is_mine: bool, mine_count: bool) -> Self {
        let is_live = |clue: &&ClueCell| !clue.cells.iter().all(|&cell| deductions.is_mine(cell));
        let mut clues: Vec<&ClueCell> = Vec::new();
        if mine_count {
            clues.extend(deductions.clues.iter().filter(is_live));
        } else {
            let (mut taken, mut cells, mut next) = (vec![false; deductions.clues.len()], vec![cell], 0);
            while let Some(&from) = cells.get(next) {
                next += 1;
                for &index in &deductions.touching[from] {
                    if !std::mem::replace(&mut taken[index], true) {
                        clues.push(&deductions.clues[index]);
                        cells.extend(
                            deductions.clues[index].cells.iter().filter(|&&cell| !deductions.is_mine(cell)),
                        );
                    }
                }
            }
        }
        let given = CellMap::from_fn(deductions.position.grid(), |cell| deductions.is_mine(cell));
        Self { deductions, cell, is_mine, clues, given, mine_count }
    }

    /// The clue without the mines that are given.
    fn reduced(&self, clue: &ClueCell) -> (usize, Vec<Cell>) {
        let cells: Vec<Cell> = clue.cells.iter().copied().filter(|&cell| !self.given[cell]).collect();
        (clue.number.need - (clue.cells.len() - cells.len()), cells)
    }

    /// The covered cells and the mines among them, leaving out the mines that are given.
    fn unaccounted(&self) -> (usize, usize) {
        let position = self.deductions.position;
        let cells = position.tiles().iter().filter(|&(cell, tile)| tile.is_covered() && !self.given[cell]);
        let known = position.tiles().iter().filter(|&(cell, tile)| tile.symbol() == '*' || self.given[cell]);
        (cells.count(), usize::from(position.board().mines()) - known.count())
    }

    /// Whether the clues are impossible to meet once the cell is supposed to be what it is not.
    fn holds(&self, budget: &mut Budget) -> Result<bool, SolveError> {
        let grid = self.deductions.position.grid();
        budget.spend(self.clues.len() * 8 + if self.mine_count { grid.area() / 2 } else { 0 })?;
        let key = |cell: Cell| grid.index(cell) as Key;
        let clues = self
            .clues
            .iter()
            .map(|clue| self.reduced(clue))
            .chain([(usize::from(!self.is_mine), vec![self.cell])]);
        let clues =
            clues.map(|(need, cells)| Clue { need: need as u8, cells: cells.into_iter().map(key).collect() });
        let count = || {
            let frontier = Frontier::new(clues, grid.columns().into())?;
            let graph = Graph::build(&frontier, budget)?;
            if self.mine_count {
                let (cells, mines) = self.unaccounted();
                graph.count_layouts(cells - frontier.cell_count(), mines, budget)?;
            }
            Ok(())
        };
        match count() {
            Err(SolveError::Impossible) => Ok(true),
            other => other.map(|()| false),
        }
    }

    /// Drops every clue, farthest first, and then every given mine that the claim can do without.
    fn minimised(mut self, budget: &mut Budget) -> Result<Self, SolveError> {
        while !self.mine_count && self.clues.len() > 8 {
            let far = self.clues.split_off(self.clues.len() / 2);
            if !self.holds(budget)? {
                self.clues.extend(far);
                break;
            }
        }
        for index in (0..self.clues.len()).rev() {
            let clue = self.clues.remove(index);
            if !self.holds(budget)? {
                self.clues.insert(index, clue);
            }
        }
        if !self.mine_count {
            let grid = self.deductions.position.grid();
            self.given = CellMap::filled(grid, false);
            let near = self.clues.iter().flat_map(|clue| clue.cells.iter().copied());
            let mines: Vec<Cell> = near.filter(|&cell| self.deductions.is_mine(cell)).collect();
            mines.iter().for_each(|&mine| self.given[mine] = true);
            for mine in mines {
                self.given[mine] = false;
                self.given[mine] = !self.holds(budget)?;
            }
        }
        Ok(self)
    }

    /// What the contrary of the claim would force, one clue at a time, if that ends in a contradiction.
    fn consequences(&self) -> Option<Vec<Consequence>> {
        let mut supposed = CellMap::filled(self.deductions.position.grid(), None);
        supposed[self.cell] = Some(!self.is_mine);
        let mut chain = Vec::new();
        loop {
            let mut forced = None;
            for &clue in &self.clues {
                let (need, cells) = self.reduced(clue);
                let mines = cells.iter().filter(|&&cell| supposed[cell] == Some(true)).count();
                let open: Vec<Cell> = cells.into_iter().filter(|&cell| supposed[cell].is_none()).collect();
                if mines > need || mines + open.len() < need {
                    chain.push(Consequence { number: clue.number, cells: Vec::new(), mine: mines > need });
                    return Some(chain);
                } else if forced.is_none()
                    && !open.is_empty()
                    && (mines == need || mines + open.len() == need)
                {
                    forced = Some(Consequence { number: clue.number, cells: open, mine: mines < need });
                }
            }
            let forced = forced?;
            forced.cells.iter().for_each(|&cell| supposed[cell] = Some(forced.mine));
            chain.push(forced);
        }
    }

    fn deduction(&self) -> Deduction {
        let claim = Claim { cell: self.cell, is_mine: self.is_mine };
        let numbers = self.clues.iter().map(|clue| clue.number).collect();
        let kind = if self.mine_count {
            let touches_a_number = self.clues.iter().any(|clue| clue.cells.contains(&self.cell));
            Kind::MineCount { claim, numbers, left: self.unaccounted().1, touches_a_number }
        } else if let Some(chain) = self.consequences() {
            Kind::Contradiction(claim, chain)
        } else {
            Kind::EveryWay(claim, numbers)
        };
        let (mines, safe) = as_mines_or_safe(vec![self.cell], self.is_mine);
        Deduction {
            clues: self.clues.iter().map(|clue| clue.number.at).collect(),
            given: self.given.iter().filter(|(_, given)| **given).map(|(cell, _)| cell).collect(),
            mines,
            safe,
            kind,
        }
    }
}
