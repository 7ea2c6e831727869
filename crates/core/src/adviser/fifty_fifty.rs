//! Finds the 50/50s that a solved position has, or may come to have, and gives the chance of each.
//!
//! A 50/50 is two sets of cells, of which one holds mines and the other none, where every cell that could tell
//! which is a mine itself. Half of such layouts are lost whatever is done.

use super::solved_position::{SolvedPosition, is_below};
use crate::{
    Budget, Shape, SolveError,
    solver::{frontier::Key, knowledge::State},
};

/// A 50/50 that needs more unknown cells than this to be mines is too unlikely to matter.
const MOST_MISSING: usize = 2;

/// The share of a 50/50's loss that a guess in it is taken to save.
const SAVED_SHARE: f64 = 0.9;

type Steps = &'static [(i8, i8)];

pub(super) struct FiftyFifty {
    sides: [Vec<Key>; 2],
    /// The unknown cells that could tell the sides apart.
    missing: Vec<Key>,
    /// The chance that it is a real 50/50 with the mines on the first side. The second side has the same.
    loss: f64,
}

impl FiftyFifty {
    /// The cells that are mines only if this is a real 50/50. They never get safer, so one is best tried at once.
    pub fn forced(&self, solved: &SolvedPosition) -> impl Iterator<Item = Key> {
        self.sides.iter().flatten().copied().filter(|&key| !is_below(self.loss, solved.risk(key)))
    }
}

/// The factor by which surviving a guess at this cell beats surviving one elsewhere, which leaves its 50/50s.
pub(super) fn bonus_at(fifty_fifties: &[FiftyFifty], key: Key) -> f64 {
    let has_cell = |fifty_fifty: &&FiftyFifty| {
        fifty_fifty.sides.iter().chain([&fifty_fifty.missing]).any(|keys| keys.contains(&key))
    };
    let loss: f64 = fifty_fifties.iter().filter(has_cell).map(|fifty_fifty| fifty_fifty.loss).sum();
    1.0 / (1.0 - SAVED_SHARE * loss.min(0.5))
}

/// The likeliest kinds first, and as many as the budget allows.
pub(super) fn find(solved: &SolvedPosition, budget: &mut Budget) -> Vec<FiftyFifty> {
    let forms: &[[Steps; 2]] = match solved.shape {
        Shape::Square => {
            &[[&[(0, 0)], &[(1, 0)]], [&[(0, 0)], &[(0, 1)]], [&[(0, 0), (1, 1)], &[(1, 0), (0, 1)]]]
        }
        Shape::Hex => &[[&[(0, 0)], &[(1, 0)]], [&[(0, 0)], &[(0, 1)]], [&[(0, 0)], &[(-1, 1)]]],
    };
    let mut fifty_fifties: Vec<FiftyFifty> = forms.iter().flat_map(|&form| places(solved, form)).collect();
    fifty_fifties.sort_by_key(|fifty_fifty| fifty_fifty.missing.len());
    let with_loss = fifty_fifties.into_iter().map_while(|fifty_fifty| {
        Some(FiftyFifty { loss: loss(solved, &fifty_fifty, budget).ok()?, ..fifty_fifty })
    });
    with_loss.filter(|fifty_fifty| fifty_fifty.loss > 0.0).collect()
}

/// Wherever a form could be a 50/50.
fn places(solved: &SolvedPosition, form: [Steps; 2]) -> impl Iterator<Item = FiftyFifty> {
    let touched = |side: Steps, (x, y): (i8, i8)| {
        side.iter().filter(|step| solved.shape.directions().contains(&(step.0 - x, step.1 - y))).count()
    };
    let near = (-1..=2).flat_map(|y| (-2..=2).map(move |x| (x, y)));
    let distinguishes =
        |at: &(i8, i8)| !form.concat().contains(at) && touched(form[0], *at) != touched(form[1], *at);
    let (distinguishing, knowledge): (Vec<(i8, i8)>, _) =
        (near.filter(distinguishes).collect(), solved.knowledge());
    knowledge.keys(State::Unknown).filter_map(move |origin| {
        let stride = solved.solution.frontier.stride as i16;
        let key = |&(x, y): &(i8, i8)| origin.wrapping_add_signed(i16::from(y) * stride + i16::from(x));
        let count = |steps: &[(i8, i8)], state: State| {
            steps.iter().filter(|step| knowledge.state(key(step)) == state).count()
        };
        let is_possible = count(&distinguishing, State::Unknown) <= MOST_MISSING
            && count(&distinguishing, State::Open) == 0
            && form.iter().all(|side| count(side, State::Unknown) == side.len());
        is_possible.then(|| FiftyFifty {
            sides: form.map(|side| side.iter().map(key).collect()),
            missing: distinguishing
                .iter()
                .map(key)
                .filter(|&at| knowledge.state(at) == State::Unknown)
                .collect(),
            loss: 0.0,
        })
    })
}

fn loss(solved: &SolvedPosition, fifty_fifty: &FiftyFifty, budget: &mut Budget) -> Result<f64, SolveError> {
    let mut supposed = solved.knowledge().clone();
    fifty_fifty.missing.iter().chain(&fifty_fifty.sides[0]).for_each(|&key| supposed.settle(key, true));
    fifty_fifty.sides[1].iter().for_each(|&key| supposed.settle(key, false));
    Ok(solved.suppose(supposed, budget)?.map_or(0.0, |(_, chance)| chance))
}
