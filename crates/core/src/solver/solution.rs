//! One run of the solver's stages: real or supposed knowledge in; the odds, and the result of each stage, out.

use super::{
    SolveError,
    count::{Odds, Weights},
    frontier::Frontier,
    graph::Graph,
    knowledge::{Knowledge, State},
};
use crate::Budget;

pub(crate) struct Solution {
    pub knowledge: Knowledge,
    pub frontier: Frontier,
    pub graph: Graph,
    pub weights: Weights,
}

impl Solution {
    pub fn of(mut knowledge: Knowledge, budget: &mut Budget) -> Result<Self, SolveError> {
        knowledge.apply_basic();
        while knowledge.apply_pair() {
            knowledge.apply_basic();
        }
        let frontier = knowledge.frontier()?;
        let graph = Graph::build(&frontier, budget)?;
        let weights = graph.count_layouts(knowledge.interior(&frontier), knowledge.mines_left()?, budget)?;
        Ok(Self { knowledge, frontier, graph, weights })
    }

    /// The chance of a mine, by key.
    pub fn risks(&self) -> Vec<f64> {
        let interior = self.weights.interior.map_or(0.0, Odds::risk);
        let by_state = |key: usize| match self.knowledge.state(key as u16) {
            State::Unknown => interior,
            State::Mine => 1.0,
            State::Safe | State::Open | State::Outside => 0.0,
        };
        let mut risks: Vec<f64> = (0..self.knowledge.key_count()).map(by_state).collect();
        for (group, odds) in self.frontier.groups.iter().zip(&self.weights.groups) {
            let risk = odds.risk();
            group.cells.iter().for_each(|&key| risks[usize::from(key)] = risk);
        }
        risks
    }
}
