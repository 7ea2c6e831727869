//! Rates guesses by looking ahead. For each number that a cell could show, it solves the position that would follow;
//! for the few best cells it then does so again for the next move. A scene goes in, and the cell with the best
//! prospect comes out. The ratings are estimates.

use super::{
    outlook::{self, CERTAIN},
    scene::{Scene, is_below},
    traps::{self, Trap},
};
use crate::{
    Budget, SolveError,
    solver::{frontier::Key, knowledge::State, survey::Survey},
};

/// So many cells are looked at two moves ahead, if after one they are within this share of the best.
const FINALISTS: usize = 4;
const WITHIN: f64 = 0.03;
/// For the second move, so many cells are rated, of no more than so many tried.
const REPLIES: usize = 4;
const REPLIES_TRIED: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Depth {
    One,
    Two,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Prospect {
    pub key: Key,
    /// Roughly the chance of surviving this move and the next few. Only those of one depth can be compared.
    pub worth: f64,
    /// The chance that a cell is then certainly safe, if this one is.
    pub progress: f64,
    /// The factor in `worth` for the 50/50s that it rules out.
    pub relief: f64,
    /// Its number is known already.
    pub is_dead: bool,
}

pub(super) struct Lookahead<'a> {
    scene: &'a Scene,
    traps: &'a [Trap],
    /// The cells found dead so far, which stay so whatever is opened.
    dead: Vec<Key>,
}

impl<'a> Lookahead<'a> {
    pub fn new(scene: &'a Scene, traps: &'a [Trap]) -> Self {
        Self { scene, traps, dead: Vec::new() }
    }

    /// The best of as many cells as the budget allows. `None` if none of them can tell anything.
    pub fn best(&mut self, budget: &mut Budget) -> Option<Key> {
        let mut finalists = self.finalists(budget);
        if finalists.len() > 1 {
            let deeper = finalists.iter().map(|prospect| self.rate(prospect.key, Depth::Two, 0.0, budget));
            finalists = deeper.collect::<Result<Vec<Prospect>, SolveError>>().unwrap_or(finalists);
        }
        let better =
            |best: Prospect, next: Prospect| if is_below(best.worth, next.worth) { next } else { best };
        finalists.into_iter().reduce(better).map(|best| best.key)
    }

    /// The best first.
    fn finalists(&mut self, budget: &mut Budget) -> Vec<Prospect> {
        let (mut rated, mut floor) = (Vec::new(), 0.0_f64);
        for key in outlook::candidates(self.scene, self.traps) {
            let Ok(prospect) = self.rate(key, Depth::One, floor, budget) else { break };
            if prospect.is_dead {
                self.dead.push(key);
            } else {
                floor = floor.max(prospect.worth * (1.0 - WITHIN));
                rated.push(prospect);
            }
        }
        rated.retain(|prospect| prospect.worth >= floor);
        rated.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        // Cells of just the same worth are mirror images, as the corners often are.
        rated.dedup_by(|next, kept| !is_below(next.worth, kept.worth));
        rated.truncate(FINALISTS);
        rated
    }

    /// It stops short once the cell cannot be worth more than `floor`.
    pub fn rate(
        &self,
        key: Key,
        depth: Depth,
        floor: f64,
        budget: &mut Budget,
    ) -> Result<Prospect, SolveError> {
        let (safety, relief) = (1.0 - self.scene.risk(key), traps::relief(self.traps, key));
        let mut prospect = Prospect { key, worth: 0.0, progress: 0.0, relief, is_dead: false };
        if relief * safety * CERTAIN <= floor {
            return Ok(prospect);
        }
        let (mut unseen, mut safe) = (safety, self.scene.knowledge().clone());
        if safe.state(key) == State::Unknown {
            safe.settle(key, false);
            safe.apply_basic();
        }
        for need in 0..=safe.unknown_around(key) {
            if unseen < 1e-9 || prospect.worth + relief * unseen * CERTAIN <= floor {
                break;
            }
            let mut shown = safe.clone();
            shown.show(key, need);
            let Some((survey, chance)) = self.scene.suppose(shown, budget)? else { continue };
            let (worth, has_safe_cell) = outlook::of(&survey, &self.dead);
            let worth =
                if depth == Depth::Two { self.best_reply(survey, budget)?.unwrap_or(worth) } else { worth };
            prospect.worth += relief * chance * worth;
            prospect.progress += if has_safe_cell { chance / safety } else { 0.0 };
            prospect.is_dead = !is_below(chance, safety);
            unseen -= chance;
        }
        Ok(prospect)
    }

    /// The worth of the next move: a safe cell if one can tell anything, or else the best of a few guesses.
    fn best_reply(&self, survey: Survey, budget: &mut Budget) -> Result<Option<f64>, SolveError> {
        let scene = Scene::after(survey, self.scene.shape, budget)?;
        let (next, mut worths) =
            (Lookahead { scene: &scene, traps: &[], dead: self.dead.clone() }, Vec::new());
        let safe = scene.knowledge().keys(State::Safe).filter(|&key| !scene.knowledge().is_foregone(key));
        let guesses = outlook::candidates(&scene, &[]).into_iter().filter(|key| !self.dead.contains(key));
        for key in safe.chain(guesses).take(REPLIES_TRIED) {
            let prospect = next.rate(key, Depth::One, worths.iter().copied().fold(0.0, f64::max), budget)?;
            if !prospect.is_dead {
                worths.push(prospect.worth);
                if worths.len() == REPLIES || scene.risk(key) == 0.0 {
                    break;
                }
            }
        }
        Ok(worths.into_iter().reduce(f64::max))
    }
}
