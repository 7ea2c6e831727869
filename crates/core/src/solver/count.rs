//! Counts the layouts through a graph under the total mine count. One pass forward counts the
//! ways to reach each node and one back the ways to finish; together they give each group's odds.

use super::{
    SolveError,
    graph::{Edge, Graph},
    wide_float::WideFloat,
};
use crate::Budget;

/// Bounds memory whatever the budget is: each count is 16 bytes and is kept twice.
const MAX_COUNTS: usize = 2_000_000;

/// The weight of the layouts in which a cell is a mine, and of those in which it is safe.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Odds {
    mine: WideFloat,
    safe: WideFloat,
}

pub(crate) struct Weights {
    pub groups: Vec<Odds>,
    /// For any cell that touches no clue, if there is one.
    pub interior: Option<Odds>,
    /// The layouts, counted in units of the ways to choose `unit.1` of `unit.0` cells.
    layouts: WideFloat,
    unit: (usize, usize),
}

impl Weights {
    /// How many layouts there are.
    pub fn layouts(&self) -> WideFloat {
        let (cells, mines) = self.unit;
        (1..=mines).fold(self.layouts, |ways, k| ways * WideFloat::new((cells + 1 - k) as f64 / k as f64))
    }
}

impl Odds {
    const NONE: Self = Self { mine: WideFloat::ZERO, safe: WideFloat::ZERO };

    /// Adds layouts in which `mines` of `cells` like cells are mines.
    fn add(&mut self, weight: WideFloat, mines: usize, cells: usize) {
        self.mine += weight * WideFloat::new(mines as f64);
        self.safe += weight * WideFloat::new((cells - mines) as f64);
    }

    /// Whether it is a mine, if every layout agrees. Weights are only ever added and multiplied,
    /// so one is zero exactly when no layout contributed to it.
    pub fn certain(self) -> Option<bool> {
        (self.mine.is_zero() || self.safe.is_zero()).then(|| self.safe.is_zero())
    }

    pub fn risk(self) -> f64 {
        match self.certain() {
            Some(mine) => f64::from(u8::from(mine)),
            None => self.mine.share_of(self.mine + self.safe).clamp(f64::MIN_POSITIVE, 1.0_f64.next_down()),
        }
    }
}

/// For each node, one count per number of mines in its span.
struct NodeCounts<'a> {
    graph: &'a Graph,
    starts: Vec<usize>,
}

impl NodeCounts<'_> {
    fn of(&self, node: u32) -> std::ops::Range<usize> {
        self.starts[node as usize]..self.starts[node as usize + 1]
    }

    /// Pairs each count of the edge's source with the count of its target that it leads to.
    fn across(&self, edge: Edge) -> impl Iterator<Item = (usize, usize)> {
        let (from, to) = (edge.from as usize, edge.to as usize);
        let shift = self.graph.spans[from].0 + u16::from(edge.mines) - self.graph.spans[to].0;
        self.of(edge.from).zip(self.starts[to] + usize::from(shift)..)
    }
}

impl Graph {
    /// The odds when `mines` mines lie in the frontier and in `interior` cells that touch no clue.
    pub fn count_layouts(
        &self,
        interior: usize,
        mines: usize,
        budget: &mut Budget,
    ) -> Result<Weights, SolveError> {
        let mut starts = Vec::with_capacity(self.spans.len() + 1);
        let mut total = 0;
        starts.push(0);
        for &(fewest, most) in &self.spans {
            total += usize::from((most + 1).saturating_sub(fewest));
            starts.push(total);
        }
        let (fewest, most) = self.span();
        if total.max(self.components.len() * (most - fewest) / 2) > MAX_COUNTS {
            return Err(SolveError::GaveUp);
        }
        budget.spend(total)?;
        let counts = NodeCounts { graph: self, starts };
        let reach = self.forward(&counts, total);

        // before[i][k]: the ways for the components before i to hold k mines over their fewest.
        let mut before = vec![vec![WideFloat::ONE]];
        for (i, component) in self.components.iter().enumerate() {
            let own = &reach[counts.of(component.last)];
            budget.spend(own.len() * before[i].len())?;
            let mut joined = vec![WideFloat::ZERO; before[i].len() + own.len() - 1];
            for (j, &ways) in own.iter().enumerate() {
                joined[j..].iter_mut().zip(&before[i]).for_each(|(sum, &earlier)| *sum += earlier * ways);
            }
            before.push(joined);
        }

        // after[k]: the ways to finish once the components so far hold k mines over their fewest.
        let spare = mines.checked_sub(fewest).ok_or(SolveError::Impossible)?;
        let mut after = interior_ways(interior, spare, most - fewest);
        let (mut inside, mut layouts) = (Odds::NONE, WideFloat::ZERO);
        for (k, (&ways, &rest)) in before[self.components.len()].iter().zip(&after).enumerate() {
            if !rest.is_zero() {
                layouts += ways * rest;
                inside.add(ways * rest, spare - k, interior);
            }
        }
        if layouts.is_zero() {
            return Err(SolveError::Impossible);
        }

        let mut finish = vec![WideFloat::ZERO; total];
        for (component, before) in self.components.iter().zip(&before).rev() {
            let own = counts.of(component.last);
            for (j, at) in own.clone().enumerate() {
                finish[at] = dot(before, &after[j..]);
            }
            after = (0..before.len()).map(|k| dot(&reach[own.clone()], &after[k..])).collect();
        }
        let groups = self.backward(&counts, &reach, finish);
        Ok(Weights {
            groups,
            interior: (interior > 0).then_some(inside),
            layouts,
            unit: (interior, spare.min(interior)),
        })
    }

    fn forward(&self, counts: &NodeCounts, total: usize) -> Vec<WideFloat> {
        let mut reach = vec![WideFloat::ZERO; total];
        for component in &self.components {
            reach[counts.of(component.first).start] = WideFloat::ONE;
        }
        for layer in &self.layers {
            for &edge in &self.edges[layer.edges.clone()] {
                let ways = choose(layer.size, edge.mines);
                for (from, to) in counts.across(edge) {
                    reach[to] = reach[to] + reach[from] * ways;
                }
            }
        }
        reach
    }

    fn backward(&self, counts: &NodeCounts, reach: &[WideFloat], mut finish: Vec<WideFloat>) -> Vec<Odds> {
        let mut groups = vec![Odds::NONE; self.layers.len()];
        for layer in self.components.iter().flat_map(|part| self.layers[part.layers.clone()].iter().rev()) {
            for &edge in &self.edges[layer.edges.clone()] {
                let (ways, mut through) = (choose(layer.size, edge.mines), WideFloat::ZERO);
                for (from, to) in counts.across(edge) {
                    let onward = finish[to] * ways;
                    finish[from] += onward;
                    through += reach[from] * onward;
                }
                groups[usize::from(layer.group)].add(through, edge.mines.into(), layer.size.into());
            }
        }
        groups
    }
}

fn dot(a: &[WideFloat], b: &[WideFloat]) -> WideFloat {
    a.iter().zip(b).fold(WideFloat::ZERO, |sum, (&a, &b)| sum + a * b)
}

fn choose(cells: u8, mines: u8) -> WideFloat {
    const PASCAL: [[u8; 9]; 9] = {
        let mut rows = [[1, 0, 0, 0, 0, 0, 0, 0, 0]; 9];
        let mut i = 0;
        while i < 64 {
            let (n, k) = (i / 8 + 1, i % 8 + 1);
            rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
            i += 1;
        }
        rows
    };
    WideFloat::new(PASCAL[usize::from(cells)][usize::from(mines)].into())
}

/// For k in `0..=range`, the ways to put `spare - k` mines in the interior, up to a common factor.
fn interior_ways(interior: usize, spare: usize, range: usize) -> Vec<WideFloat> {
    let mut ways = vec![WideFloat::ZERO; range + 1];
    let mut weight = WideFloat::ONE;
    for (k, slot) in ways.iter_mut().enumerate().take(spare + 1).skip(spare.saturating_sub(interior)) {
        *slot = weight;
        let mines = spare - k;
        weight = weight * WideFloat::new(mines as f64 / (interior - mines + 1) as f64);
    }
    ways
}
