//! The order in which to sweep a frontier's groups. The work grows exponentially with the number
//! of clues that are half-finished at once, so this keeps that number low.

use super::frontier::Frontier;
use crate::{Budget, budget::Exhausted};

/// A component at most this wide is cheap in any order.
const NARROW: usize = 9;

/// Every group once, with the groups of each connected component together.
pub(super) fn sweep_order(frontier: &Frontier, budget: &mut Budget) -> Result<Vec<u16>, Exhausted> {
    let mut order = Vec::with_capacity(frontier.groups.len());
    let mut builder = OrderBuilder::new(frontier);
    for seed in 0..frontier.groups.len() as u16 {
        if builder.placed[usize::from(seed)] {
            continue;
        }
        let from = order.len();
        if builder.greedy(seed, &mut order, budget)? > NARROW {
            let best = best_order(frontier, &order[from..], budget)?;
            order[from..].copy_from_slice(&best);
        }
    }
    Ok(order)
}

/// Tries straight sweeps by rows and by columns, and greedy walks from several places.
fn best_order(frontier: &Frontier, greedy: &[u16], budget: &mut Budget) -> Result<Vec<u16>, Exhausted> {
    let sorted = |by_column: bool| {
        let place = |group: u16| {
            let key = usize::from(frontier.groups[usize::from(group)].cells[0]);
            let column = if by_column { key % frontier.stride } else { 0 };
            (column as u64) << 32 | (key as u64) << 16 | u64::from(group)
        };
        let mut places: Vec<u64> = greedy.iter().map(|&group| place(group)).collect();
        places.sort_unstable();
        places.into_iter().map(|place| place as u16).collect::<Vec<u16>>()
    };
    let (by_rows, by_columns) = (sorted(false), sorted(true));
    let last = greedy.len() - 1;
    let seeds = [by_columns[0], by_columns[last], by_rows[last], greedy[last]];
    let mut orders = vec![by_rows, by_columns];
    for seed in seeds {
        let mut order = Vec::new();
        OrderBuilder::new(frontier).greedy(seed, &mut order, budget)?;
        orders.push(order);
    }
    budget.spend(orders.len() * frontier.groups.len())?;
    let best = orders.iter().map(Vec::as_slice).chain([greedy]).min_by_key(|order| cost(frontier, order));
    Ok(best.unwrap_or(greedy).to_vec())
}

/// A guess at the states an order needs: each half-finished clue doubles them.
fn cost(frontier: &Frontier, order: &[u16]) -> u64 {
    let mut builder = OrderBuilder::new(frontier);
    let states = |&group: &u16| {
        builder.place(group);
        1_u64 << builder.open.len().min(48)
    };
    order.iter().map(states).sum()
}

struct OrderBuilder<'a> {
    frontier: &'a Frontier,
    placed: Vec<bool>,
    /// Per clue, its groups that are not placed yet.
    left: Vec<u8>,
    /// The half-finished clues, oldest first.
    open: Vec<u16>,
}

impl<'a> OrderBuilder<'a> {
    fn new(frontier: &'a Frontier) -> Self {
        let left = frontier.sums.iter().map(|sum| sum.groups.len() as u8).collect();
        Self { frontier, placed: vec![false; frontier.groups.len()], left, open: Vec::with_capacity(16) }
    }

    /// Appends the seed's component to `order`, and gives the most clues that were open at once.
    fn greedy(&mut self, seed: u16, order: &mut Vec<u16>, budget: &mut Budget) -> Result<usize, Exhausted> {
        let (mut next, mut width) = (Some(seed), 0);
        while let Some(group) = next {
            order.push(group);
            self.place(group);
            width = width.max(self.open.len());
            budget.spend(1 + self.open.len())?;
            let beside = self.open.iter().flat_map(|&clue| &self.frontier.sums[usize::from(clue)].groups);
            let unplaced = beside.copied().filter(|&group| !self.placed[usize::from(group)]);
            next = unplaced.min_by_key(|&group| self.growth(group));
        }
        Ok(width)
    }

    /// How many clues placing the group would begin, less those it would finish.
    fn growth(&self, group: u16) -> i32 {
        let change = |&clue: &u16| {
            let left = self.left[usize::from(clue)];
            let untouched = usize::from(left) == self.frontier.sums[usize::from(clue)].groups.len();
            i32::from(untouched) - i32::from(left == 1)
        };
        self.frontier.groups[usize::from(group)].clues.iter().map(change).sum()
    }

    fn place(&mut self, group: u16) {
        self.placed[usize::from(group)] = true;
        for &clue in &self.frontier.groups[usize::from(group)].clues {
            let left = &mut self.left[usize::from(clue)];
            if usize::from(*left) == self.frontier.sums[usize::from(clue)].groups.len() {
                self.open.push(clue);
            }
            *left -= 1;
        }
        self.open.retain(|&clue| self.left[usize::from(clue)] > 0);
    }
}
