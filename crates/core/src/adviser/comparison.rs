//! Compares the best move with another, by the method that found it: the two cells in, the advice out.

use super::{
    advice::{Advice, Edge, Guess},
    best_move::{BestMove, ENDGAME_STEPS, LOOKAHEAD_STEPS, Reason, search},
    fifty_fifty,
    lookahead::{Depth, Lookahead, Rating},
    region::Region,
    solved_position::{SolvedPosition, is_below},
};
use crate::{Budget, budget::Exhausted, solver::frontier::Key};

/// Scores are estimates, so two that differ by less than this share count as equal.
const MARGIN: f64 = 0.005;

impl BestMove {
    pub fn against(
        self,
        other: Key,
        solved: &SolvedPosition,
        budget: &mut Budget,
    ) -> Result<Advice, Exhausted> {
        let Self { key, reason } = self;
        let by_risk = if is_below(solved.risk(key), solved.risk(other)) { Edge::Safer } else { Edge::Level };
        let by_search =
            |best: f64, other: Option<f64>| if other == Some(best) { Edge::Level } else { Edge::WinsMore };
        let (mut win, mut other_win) = (None, None);
        let edge = match reason {
            Reason::Endgame(mut endgame, best) => {
                let is_as_good = key == other || solved.risk(other) == 0.0;
                let try_other = |steps: &mut Budget| endgame.chance_after(other, steps).ok();
                (win, other_win) = (
                    Some(best),
                    if is_as_good { Some(best) } else { budget.with_sub_budget(ENDGAME_STEPS, try_other)? },
                );
                by_search(best, other_win)
            }
            _ if key == other => Edge::Level,
            Reason::Pocket(mut endgame, best) if endgame.has(other) => by_search(
                best,
                budget.with_sub_budget(ENDGAME_STEPS, |steps| endgame.chance_after(other, steps).ok())?,
            ),
            Reason::Pocket(..) | Reason::FiftyFifty => {
                if budget.with_sub_budget(ENDGAME_STEPS, |steps| is_unavoidable(other, solved, steps))? {
                    Edge::Level
                } else {
                    Edge::Unavoidable
                }
            }
            Reason::Lookahead(fifty_fifties) => {
                let lookahead = Lookahead::new(solved, &fifty_fifties);
                let mut rate = |key: Key| {
                    budget.with_sub_budget(LOOKAHEAD_STEPS, |steps| {
                        lookahead.rate(key, Depth::Two, 0.0, steps).ok()
                    })
                };
                rate(key)?.zip(rate(other)?).map_or(by_risk, |(best, other)| by_rating(best, other, by_risk))
            }
            Reason::LeastRisk => by_risk,
        };
        let guess = |key: Key, win: Option<f64>| Guess {
            cell: solved.knowledge().cell(key),
            risk: solved.risk(key),
            win,
        };
        Ok(Advice { best: guess(key, win), other: guess(other, other_win), edge })
    }
}

/// Whether the cell is a best one in a pocket, or is half of a 50/50. Such guesses may come in any order.
fn is_unavoidable(key: Key, solved: &SolvedPosition, budget: &mut Budget) -> bool {
    let is_best_in = |pocket: Region| {
        let (_, mut endgame, best) = search(solved, &pocket, budget)?;
        Some(endgame.chance_after(key, budget) == Ok(best))
    };
    let in_pocket = Region::pockets(solved).find(|pocket| pocket.keys.contains(&key)).and_then(is_best_in);
    in_pocket.unwrap_or_else(|| {
        fifty_fifty::find(solved, budget)
            .iter()
            .flat_map(|fifty_fifty| fifty_fifty.forced(solved))
            .any(|at| at == key)
    })
}

fn by_rating(best: Rating, other: Rating, by_risk: Edge) -> Edge {
    if other.is_dead {
        Edge::TellsMore
    } else if other.score >= best.score * (1.0 - MARGIN) {
        Edge::Level
    } else if best.bonus > other.bonus * (1.0 + 2.0 * MARGIN) {
        Edge::SparesFiftyFifty
    } else if is_below(other.progress, best.progress) {
        Edge::TellsMore
    } else if by_risk == Edge::Safer {
        Edge::Safer
    } else {
        Edge::SaferNext
    }
}
