//! All the ways to fill a frontier, as a layered graph. A node is what the half-finished clues
//! still need, an edge puts some mines in one group, and each path through a component is one way.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::{SolveError, frontier::Frontier, order::sweep_order};
use crate::Budget;

/// Bounds memory whatever the budget is.
const MAX_EDGES: usize = 2_000_000;

/// What each half-finished clue still needs, four bits to a clue.
type Needs = u128;

#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub from: u32,
    pub to: u32,
    pub mines: u8,
}

/// The choices for one group.
#[derive(Debug)]
pub(super) struct Layer {
    pub group: u16,
    pub size: u8,
    pub edges: Range<usize>,
}

/// Groups that are linked by clues. Its nodes run from `first` to `last`.
#[derive(Debug)]
pub(super) struct Component {
    pub layers: Range<usize>,
    pub first: u32,
    pub last: u32,
}

/// Every edge in it lies on a complete path.
#[derive(Debug, Default)]
pub(crate) struct Graph {
    pub(super) edges: Vec<Edge>,
    pub(super) layers: Vec<Layer>,
    pub(super) components: Vec<Component>,
    /// Per node, the fewest and most mines placed in its component on the way to it.
    pub(super) spans: Vec<(u16, u16)>,
}

impl Graph {
    pub fn build(frontier: &Frontier, budget: &mut Budget) -> Result<Self, SolveError> {
        let order = sweep_order(frontier, budget)?;
        let mut graph = Self::default();
        graph.edges.reserve(order.len() * 4);
        graph.layers.reserve(order.len());
        let mut slots = Slots::new(frontier);
        let (mut nodes, mut next_nodes): (Vec<Needs>, Vec<Needs>) = (vec![0], Vec::new());
        let mut table = Vec::new();
        let (mut first_layer, mut first_node, mut base) = (0, 0, 0);

        for group in order {
            let size = frontier.groups[usize::from(group)].cells.len() as u8;
            let step = slots.advance(frontier, group)?;
            let (first_edge, next_base) = (graph.edges.len(), base + nodes.len() as u32);
            let most = nodes.len() * (usize::from(size) + 1);
            budget.spend(most + 4)?;
            if first_edge + most > MAX_EDGES {
                return Err(SolveError::GaveUp);
            }
            table.clear();
            table.resize((most * 2).next_power_of_two(), u32::MAX);
            for (from, needs) in (base..).zip(nodes.drain(..)) {
                let needs = needs + step.begun;
                for mines in step.choices(needs, size) {
                    let node = intern(needs - step.ones * Needs::from(mines), &mut next_nodes, &mut table);
                    graph.edges.push(Edge { from, to: next_base + node, mines });
                }
            }
            if next_nodes.is_empty() {
                return Err(SolveError::Impossible);
            }
            graph.layers.push(Layer { group, size, edges: first_edge..graph.edges.len() });
            std::mem::swap(&mut nodes, &mut next_nodes);
            base = next_base;
            if slots.taken == 0 {
                let layers = first_layer..graph.layers.len();
                graph.components.push(Component { layers, first: first_node, last: base });
                base += 1;
                (first_layer, first_node) = (graph.layers.len(), base);
            }
        }
        graph.trim(base as usize);
        Ok(graph)
    }

    /// Drops the edges that lead to a dead end, and works out the spans.
    fn trim(&mut self, node_count: usize) {
        let mut alive = vec![false; node_count];
        self.spans = vec![(u16::MAX, 0); node_count];
        for component in &self.components {
            alive[component.last as usize] = true;
            self.spans[component.first as usize] = (0, 0);
        }
        for edge in self.edges.iter().rev() {
            alive[edge.from as usize] |= alive[edge.to as usize];
        }
        let mut kept = 0;
        for layer in &mut self.layers {
            let first = kept;
            for index in layer.edges.clone() {
                let edge = self.edges[index];
                if alive[edge.to as usize] {
                    let (fewest, most) = self.spans[edge.from as usize];
                    let span = &mut self.spans[edge.to as usize];
                    let mines = u16::from(edge.mines);
                    *span = (span.0.min(fewest + mines), span.1.max(most + mines));
                    self.edges[kept] = edge;
                    kept += 1;
                }
            }
            layer.edges = first..kept;
        }
        self.edges.truncate(kept);
    }

    /// The groups that the clues decide without the mine count, and whether they are mines.
    pub fn certain(&self) -> impl Iterator<Item = (u16, bool)> {
        self.layers.iter().filter_map(|layer| {
            let always = |mines: u8| self.edges[layer.edges.clone()].iter().all(|edge| edge.mines == mines);
            if always(0) {
                Some((layer.group, false))
            } else {
                always(layer.size).then_some((layer.group, true))
            }
        })
    }

    /// Each component's groups in the order of the sweep, and its mines if the clues fix their number.
    pub fn parts(&self) -> impl Iterator<Item = (Vec<u16>, Option<u16>)> {
        self.components.iter().map(|component| {
            let (fewest, most) = self.spans[component.last as usize];
            let groups = self.layers[component.layers.clone()].iter().map(|layer| layer.group).collect();
            (groups, (fewest == most).then_some(most))
        })
    }

    /// The fewest and the most mines that the whole frontier can hold.
    pub fn span(&self) -> (usize, usize) {
        let spans = self.components.iter().map(|component| self.spans[component.last as usize]);
        spans.fold((0, 0), |sum, span| (sum.0 + usize::from(span.0), sum.1 + usize::from(span.1)))
    }
}

/// The index of `needs` in `nodes`, added if new. `table` is an open-addressed index of `nodes`,
/// which unlike a `HashMap` can shrink for a small layer without allocating.
fn intern(needs: Needs, nodes: &mut Vec<Needs>, table: &mut [u32]) -> u32 {
    const MIX: u64 = 0x9E37_79B9_7F4A_7C15;
    let hash = ((needs >> 64) as u64).wrapping_mul(MIX) ^ needs as u64;
    let mut at = (hash.wrapping_mul(MIX) >> (64 - table.len().ilog2())) as usize;
    loop {
        match table[at] {
            u32::MAX => {
                table[at] = nodes.len() as u32;
                nodes.push(needs);
                return table[at];
            }
            node if nodes[node as usize] == needs => return node,
            _ => at = (at + 1) & (table.len() - 1),
        }
    }
}

/// Assigns each half-finished clue four bits of [`Needs`].
struct Slots {
    taken: u32,
    /// Per clue, its slot and how many of its cells are still to come.
    clues: Vec<(u8, u8)>,
}

/// What placing one group does to a node.
struct Step {
    /// The needs of the clues that begin here.
    begun: Needs,
    /// A one in the slot of each clue that the group touches.
    ones: Needs,
    /// Those clues' shifts, and the room they have left afterwards.
    limits: ArrayVec<(u8, u8), 8>,
}

impl Slots {
    fn new(frontier: &Frontier) -> Self {
        Self { taken: 0, clues: frontier.sums.iter().map(|sum| (0, sum.size)).collect() }
    }

    fn advance(&mut self, frontier: &Frontier, group: u16) -> Result<Step, SolveError> {
        let group = &frontier.groups[usize::from(group)];
        let (mut step, mut finished) = (Step { begun: 0, ones: 0, limits: ArrayVec::new() }, 0);
        for &clue in &group.clues {
            let (sum, (slot, room)) = (&frontier.sums[usize::from(clue)], &mut self.clues[usize::from(clue)]);
            if *room == sum.size {
                *slot = self.taken.trailing_ones() as u8;
                self.taken |= 1_u32.checked_shl((*slot).into()).ok_or(SolveError::GaveUp)?;
                step.begun |= Needs::from(sum.need) << (*slot * 4);
            }
            *room -= group.cells.len() as u8;
            finished |= u32::from(*room == 0) << *slot;
            step.ones |= 1 << (*slot * 4);
            step.limits.push((*slot * 4, *room));
        }
        self.taken &= !finished;
        Ok(step)
    }
}

impl Step {
    /// How many mines the group may take and still leave every clue a way to be met.
    fn choices(&self, needs: Needs, size: u8) -> Range<u8> {
        self.limits.iter().fold(0..size + 1, |range, &(shift, room)| {
            let need = (needs >> shift) as u8 & 15;
            range.start.max(need.saturating_sub(room))..range.end.min(need + 1)
        })
    }
}
