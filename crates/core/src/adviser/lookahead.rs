//! Rates guesses by looking ahead. For each number that a cell could show, it solves the position that would follow;
//! for the few best cells it then does so again for the next move. A solved position goes in, and the cell
//! with the best rating comes out. The ratings are estimates.

use super::{
    fifty_fifty::{self, FiftyFifty},
    heuristics::{self, CERTAIN},
    solved_position::{SolvedPosition, is_below},
};
use crate::{
    Budget, SolveError,
    solver::{frontier::Key, knowledge::State, solution::Solution},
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
pub(super) struct Rating {
    pub key: Key,
    /// Roughly the chance of surviving this move and the next few. Only those of one depth can be compared.
    pub score: f64,
    /// The chance that a cell is then certainly safe, if this one is.
    pub progress: f64,
    /// The factor in `score` for the 50/50s that it rules out.
    pub bonus: f64,
    /// Its number is known already.
    pub is_dead: bool,
}

pub(super) struct Lookahead<'a> {
    solved: &'a SolvedPosition,
    fifty_fifties: &'a [FiftyFifty],
    /// The cells found dead so far, which stay so whatever is opened.
    dead: Vec<Key>,
}

impl<'a> Lookahead<'a> {
    pub fn new(solved: &'a SolvedPosition, fifty_fifties: &'a [FiftyFifty]) -> Self {
        Self { solved, fifty_fifties, dead: Vec::new() }
    }

    /// The best of as many cells as the budget allows. `None` if none of them can give new information.
    pub fn best(&mut self, budget: &mut Budget) -> Option<Key> {
        let mut finalists = self.finalists(budget);
        if finalists.len() > 1 {
            let deeper = finalists.iter().map(|rating| self.rate(rating.key, Depth::Two, 0.0, budget));
            finalists = deeper.collect::<Result<Vec<Rating>, SolveError>>().unwrap_or(finalists);
        }
        let better = |best: Rating, next: Rating| if is_below(best.score, next.score) { next } else { best };
        finalists.into_iter().reduce(better).map(|best| best.key)
    }

    /// The best first.
    fn finalists(&mut self, budget: &mut Budget) -> Vec<Rating> {
        let (mut rated, mut floor) = (Vec::new(), 0.0_f64);
        for key in heuristics::candidates(self.solved, self.fifty_fifties) {
            let Ok(rating) = self.rate(key, Depth::One, floor, budget) else { break };
            if rating.is_dead {
                self.dead.push(key);
            } else {
                floor = floor.max(rating.score * (1.0 - WITHIN));
                rated.push(rating);
            }
        }
        rated.retain(|rating| rating.score >= floor);
        rated.sort_by(|a, b| b.score.total_cmp(&a.score));
        // Cells of just the same score are mirror images, as the corners often are.
        rated.dedup_by(|next, kept| !is_below(next.score, kept.score));
        rated.truncate(FINALISTS);
        rated
    }

    /// It stops short once the cell cannot score more than `floor`.
    pub fn rate(
        &self,
        key: Key,
        depth: Depth,
        floor: f64,
        budget: &mut Budget,
    ) -> Result<Rating, SolveError> {
        let (safety, bonus) = (1.0 - self.solved.risk(key), fifty_fifty::bonus_at(self.fifty_fifties, key));
        let mut rating = Rating { key, score: 0.0, progress: 0.0, bonus, is_dead: false };
        if bonus * safety * CERTAIN <= floor {
            return Ok(rating);
        }
        let (mut unseen, mut safe) = (safety, self.solved.knowledge().clone());
        if safe.state(key) == State::Unknown {
            safe.settle(key, false);
            safe.apply_basic();
        }
        for need in 0..=safe.unknown_around(key) {
            if unseen < 1e-9 || rating.score + bonus * unseen * CERTAIN <= floor {
                break;
            }
            let mut shown = safe.clone();
            shown.show(key, need);
            let Some((solution, chance)) = self.solved.suppose(shown, budget)? else { continue };
            let (score, has_safe_cell) = heuristics::evaluate(&solution, &self.dead);
            let score =
                if depth == Depth::Two { self.best_reply(solution, budget)?.unwrap_or(score) } else { score };
            rating.score += bonus * chance * score;
            rating.progress += if has_safe_cell { chance / safety } else { 0.0 };
            rating.is_dead = !is_below(chance, safety);
            unseen -= chance;
        }
        Ok(rating)
    }

    /// The score of the next move: a safe cell if one gives new information, or else the best of a few guesses.
    fn best_reply(&self, solution: Solution, budget: &mut Budget) -> Result<Option<f64>, SolveError> {
        let solved = SolvedPosition::after(solution, self.solved.shape, budget)?;
        let (next, mut scores) =
            (Lookahead { solved: &solved, fifty_fifties: &[], dead: self.dead.clone() }, Vec::new());
        let safe =
            solved.knowledge().keys(State::Safe).filter(|&key| !solved.knowledge().is_number_known(key));
        let guesses = heuristics::candidates(&solved, &[]).into_iter().filter(|key| !self.dead.contains(key));
        for key in safe.chain(guesses).take(REPLIES_TRIED) {
            let rating = next.rate(key, Depth::One, scores.iter().copied().fold(0.0, f64::max), budget)?;
            if !rating.is_dead {
                scores.push(rating.score);
                if scores.len() == REPLIES || solved.risk(key) == 0.0 {
                    break;
                }
            }
        }
        Ok(scores.into_iter().reduce(f64::max))
    }
}
