//! Sets the chosen move beside another, by the means that chose it: the two cells in, the advice out.

use super::{
    advice::{Advice, Edge, Guess},
    choice::{Choice, ENDGAME_STEPS, Grounds, LOOKAHEAD_STEPS, search},
    lookahead::{Depth, Lookahead, Prospect},
    region::Region,
    scene::{Scene, is_below},
    traps,
};
use crate::{Budget, budget::Exhausted, solver::frontier::Key};

/// An estimate is not sure enough to part two guesses whose worths are within this share.
const MARGIN: f64 = 0.005;

impl Choice {
    pub fn against(self, other: Key, scene: &Scene, budget: &mut Budget) -> Result<Advice, Exhausted> {
        let Self { key, grounds } = self;
        let by_risk = if is_below(scene.risk(key), scene.risk(other)) { Edge::Safer } else { Edge::Level };
        let by_search =
            |best: f64, other: Option<f64>| if other == Some(best) { Edge::Level } else { Edge::WinsMore };
        let (mut win, mut other_win) = (None, None);
        let edge = match grounds {
            Grounds::Endgame(mut endgame, best) => {
                let is_as_good = key == other || scene.risk(other) == 0.0;
                let try_other = |steps: &mut Budget| endgame.chance_after(other, steps).ok();
                (win, other_win) = (
                    Some(best),
                    if is_as_good { Some(best) } else { budget.lend(ENDGAME_STEPS, try_other)? },
                );
                by_search(best, other_win)
            }
            _ if key == other => Edge::Level,
            Grounds::Pocket(mut endgame, best) if endgame.has(other) => {
                by_search(best, budget.lend(ENDGAME_STEPS, |steps| endgame.chance_after(other, steps).ok())?)
            }
            Grounds::Pocket(..) | Grounds::FiftyFifty => {
                if budget.lend(ENDGAME_STEPS, |steps| is_unavoidable(other, scene, steps))? {
                    Edge::Level
                } else {
                    Edge::Unavoidable
                }
            }
            Grounds::Lookahead(traps) => {
                let lookahead = Lookahead::new(scene, &traps);
                let mut rate = |key: Key| {
                    budget.lend(LOOKAHEAD_STEPS, |steps| lookahead.rate(key, Depth::Two, 0.0, steps).ok())
                };
                rate(key)?
                    .zip(rate(other)?)
                    .map_or(by_risk, |(best, other)| by_prospect(best, other, by_risk))
            }
            Grounds::LeastRisk => by_risk,
        };
        let guess = |key: Key, win: Option<f64>| Guess {
            cell: scene.knowledge().cell(key),
            risk: scene.risk(key),
            win,
        };
        Ok(Advice { best: guess(key, win), other: guess(other, other_win), edge })
    }
}

/// Whether the cell is a best one in a pocket, or is half of a 50/50. Such guesses may come in any order.
fn is_unavoidable(key: Key, scene: &Scene, budget: &mut Budget) -> bool {
    let is_best_in = |pocket: Region| {
        let (_, mut endgame, best) = search(scene, &pocket, budget)?;
        Some(endgame.chance_after(key, budget) == Ok(best))
    };
    let in_pocket = Region::pockets(scene).find(|pocket| pocket.keys.contains(&key)).and_then(is_best_in);
    in_pocket.unwrap_or_else(|| {
        traps::find(scene, budget).iter().flat_map(|trap| trap.forced(scene)).any(|at| at == key)
    })
}

fn by_prospect(best: Prospect, other: Prospect, by_risk: Edge) -> Edge {
    if other.is_dead {
        Edge::TellsMore
    } else if other.worth >= best.worth * (1.0 - MARGIN) {
        Edge::Level
    } else if best.relief > other.relief * (1.0 + 2.0 * MARGIN) {
        Edge::SparesFiftyFifty
    } else if is_below(other.progress, best.progress) {
        Edge::TellsMore
    } else if by_risk == Edge::Safer {
        Edge::Safer
    } else {
        Edge::SaferNext
    }
}
