//! Finds the 50/50s that a scene has, or may come to have, and gives the chance of each.
//!
//! A 50/50 is two sets of cells, of which one holds mines and the other none, where every cell that could tell
//! which is a mine itself. Half of such layouts are lost whatever is done.

use super::scene::{Scene, is_below};
use crate::{
    Budget, Shape, SolveError,
    solver::{frontier::Key, knowledge::State},
};

/// A trap that needs more unknown cells than this to be mines is too unlikely to matter.
const MOST_MISSING: usize = 2;

/// The share of a trap's loss that a guess in it is taken to save.
const RELIEF: f64 = 0.9;

type Steps = &'static [(i8, i8)];

pub(super) struct Trap {
    sides: [Vec<Key>; 2],
    /// The unknown cells that could tell the sides apart.
    missing: Vec<Key>,
    /// The chance that it is sprung, with the mines on the first side. The second has the same.
    loss: f64,
}

impl Trap {
    /// The cells that are mines only when the trap is sprung. They can never be safer, so one is best tried at once.
    pub fn forced(&self, scene: &Scene) -> impl Iterator<Item = Key> {
        self.sides.iter().flatten().copied().filter(|&key| !is_below(self.loss, scene.risk(key)))
    }
}

/// What surviving a guess at this cell is worth beside surviving one elsewhere, after which its traps remain.
pub(super) fn relief(traps: &[Trap], key: Key) -> f64 {
    let has_cell = |trap: &&Trap| trap.sides.iter().chain([&trap.missing]).any(|keys| keys.contains(&key));
    let loss: f64 = traps.iter().filter(has_cell).map(|trap| trap.loss).sum();
    1.0 / (1.0 - RELIEF * loss.min(0.5))
}

/// The likeliest kinds first, and as many as the budget allows.
pub(super) fn find(scene: &Scene, budget: &mut Budget) -> Vec<Trap> {
    let forms: &[[Steps; 2]] = match scene.shape {
        Shape::Square => {
            &[[&[(0, 0)], &[(1, 0)]], [&[(0, 0)], &[(0, 1)]], [&[(0, 0), (1, 1)], &[(1, 0), (0, 1)]]]
        }
        Shape::Hex => &[[&[(0, 0)], &[(1, 0)]], [&[(0, 0)], &[(0, 1)]], [&[(0, 0)], &[(-1, 1)]]],
    };
    let mut traps: Vec<Trap> = forms.iter().flat_map(|&form| places(scene, form)).collect();
    traps.sort_by_key(|trap| trap.missing.len());
    let weighed =
        traps.into_iter().map_while(|trap| Some(Trap { loss: loss(scene, &trap, budget).ok()?, ..trap }));
    weighed.filter(|trap| trap.loss > 0.0).collect()
}

/// Wherever a form could be a trap.
fn places(scene: &Scene, form: [Steps; 2]) -> impl Iterator<Item = Trap> {
    let touched = |side: Steps, (x, y): (i8, i8)| {
        side.iter().filter(|step| scene.shape.directions().contains(&(step.0 - x, step.1 - y))).count()
    };
    let near = (-1..=2).flat_map(|y| (-2..=2).map(move |x| (x, y)));
    let tells = |at: &(i8, i8)| !form.concat().contains(at) && touched(form[0], *at) != touched(form[1], *at);
    let (tellers, knowledge): (Vec<(i8, i8)>, _) = (near.filter(tells).collect(), scene.knowledge());
    knowledge.keys(State::Unknown).filter_map(move |origin| {
        let stride = scene.survey.frontier.stride as i16;
        let key = |&(x, y): &(i8, i8)| origin.wrapping_add_signed(i16::from(y) * stride + i16::from(x));
        let count = |steps: &[(i8, i8)], state: State| {
            steps.iter().filter(|step| knowledge.state(key(step)) == state).count()
        };
        let is_possible = count(&tellers, State::Unknown) <= MOST_MISSING
            && count(&tellers, State::Open) == 0
            && form.iter().all(|side| count(side, State::Unknown) == side.len());
        is_possible.then(|| Trap {
            sides: form.map(|side| side.iter().map(key).collect()),
            missing: tellers.iter().map(key).filter(|&at| knowledge.state(at) == State::Unknown).collect(),
            loss: 0.0,
        })
    })
}

fn loss(scene: &Scene, trap: &Trap, budget: &mut Budget) -> Result<f64, SolveError> {
    let mut sprung = scene.knowledge().clone();
    trap.missing.iter().chain(&trap.sides[0]).for_each(|&key| sprung.settle(key, true));
    trap.sides[1].iter().for_each(|&key| sprung.settle(key, false));
    Ok(scene.suppose(sprung, budget)?.map_or(0.0, |(_, chance)| chance))
}
