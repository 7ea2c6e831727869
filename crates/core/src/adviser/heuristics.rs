//! The adviser's quick estimates: a solved position in; its score, or the cells worth trying, out. The
//! weights were tuned on Expert, as `docs/solver.md` says.

use super::{
    fifty_fifty::{self, FiftyFifty},
    solved_position::SolvedPosition,
};
use crate::solver::{frontier::Key, knowledge::State, solution::Solution, wide_float::WideFloat};

/// What a safe cell counts for, where any other counts for its chance of being safe. The excess rewards progress.
pub(super) const CERTAIN: f64 = 1.04;
/// The weights of the four safest cells. One good cell seldom gets a player far.
const WEIGHTS: [f64; 4] = [0.5, 0.25, 0.15, 0.1];
/// So many of the cells that touch no clue are tried, and any other that has this large a 50/50 bonus.
const MOST_INTERIOR: usize = 12;
const NOTABLE_BONUS: f64 = 1.02;

/// A position's score by its safest cells that may give new information, and whether one of those is certainly safe.
pub(super) fn evaluate(solution: &Solution, dead: &[Key]) -> (f64, bool) {
    let (knowledge, risks, mut safest) = (&solution.knowledge, solution.risks(), [0.0; WEIGHTS.len()]);
    for key in knowledge.keys(State::Safe).chain(knowledge.keys(State::Unknown)) {
        let safety = 1.0 - risks[usize::from(key)];
        if safety > safest[WEIGHTS.len() - 1] && !knowledge.is_number_known(key) && !dead.contains(&key) {
            safest[WEIGHTS.len() - 1] = safety;
            safest.sort_unstable_by(|a, b| b.total_cmp(a));
        }
    }
    // With no cell that can give new information, just one of the layouts can be won.
    let Some(&last) = safest.iter().rfind(|&&safety| safety > 0.0) else {
        return (CERTAIN * WideFloat::ONE.share_of(solution.weights.layouts()), false);
    };
    let value = |safety: f64| if safety.max(last) == 1.0 { CERTAIN } else { safety.max(last) };
    (WEIGHTS.into_iter().zip(safest).map(|(weight, safety)| weight * value(safety)).sum(), safest[0] == 1.0)
}

/// The unknown cells worth rating, the most promising first.
pub(super) fn candidates(solved: &SolvedPosition, fifty_fifties: &[FiftyFifty]) -> Vec<Key> {
    let knowledge = solved.knowledge();
    let touches_clue = |key: Key| knowledge.around(key).any(|other| knowledge.state(other) == State::Open);
    let informative = knowledge.keys(State::Unknown).filter(|&key| !knowledge.is_number_known(key));
    let (frontier, mut interior): (Vec<Key>, Vec<Key>) = informative.partition(|&key| touches_clue(key));
    // A number says most where it has few neighbours of which nothing is known.
    interior.sort_by_cached_key(|&key| {
        let unknown = knowledge.around(key).filter(|&other| knowledge.state(other) == State::Unknown);
        unknown.map(|other| if touches_clue(other) { 1 } else { 3 }).sum::<u8>()
    });
    let (first, rest) = interior.split_at(interior.len().min(MOST_INTERIOR));
    let with_bonus = rest.iter().filter(|&&key| fifty_fifty::bonus_at(fifty_fifties, key) > NOTABLE_BONUS);
    let with_priority =
        |&key: &Key| (key, (1.0 - solved.risk(key)) * fifty_fifty::bonus_at(fifty_fifties, key));
    let mut candidates: Vec<(Key, f64)> =
        frontier.iter().chain(first).chain(with_bonus).map(with_priority).collect();
    candidates.sort_by(|a, b| b.1.total_cmp(&a.1));
    candidates.into_iter().map(|(key, _)| key).collect()
}
