//! Tries each way of finding the best move, the surest first: a solved position in; a cell and the reason out.

use super::{
    endgame::Endgame,
    fifty_fifty::{self, FiftyFifty},
    lookahead::Lookahead,
    region::Region,
    solved_position::SolvedPosition,
};
use crate::{Budget, budget::Exhausted, solver::frontier::Key};

// The steps that each stage may take. They are fixed, so a position gets the same advice from any budget that
// can pay for it.
pub(super) const ENDGAME_STEPS: u64 = 500_000;
const POCKET_STEPS: u64 = 100_000;
const FIFTY_FIFTY_STEPS: u64 = 200_000;
pub(super) const LOOKAHEAD_STEPS: u64 = 2_000_000;

pub(super) struct BestMove {
    pub key: Key,
    pub reason: Reason,
}

pub(super) enum Reason {
    /// The search of all that is left, and the chance of winning.
    Endgame(Endgame, f64),
    /// The search of a pocket, and the chance of clearing that.
    Pocket(Endgame, f64),
    FiftyFifty,
    Lookahead(Vec<FiftyFifty>),
    /// It is safe, or no cell can give new information, or the lookahead ran out of steps.
    LeastRisk,
}

impl BestMove {
    pub fn of(solved: &SolvedPosition, safest: Key, budget: &mut Budget) -> Result<Self, Exhausted> {
        let is_safe = solved.risk(safest) == 0.0;
        let whole =
            budget.with_sub_budget(ENDGAME_STEPS, |steps| search(solved, &Region::whole(solved)?, steps))?;
        if let Some((key, endgame, win)) = whole {
            let key = key.filter(|_| !is_safe).unwrap_or(safest);
            return Ok(Self { key, reason: Reason::Endgame(endgame, win) });
        } else if is_safe {
            return Ok(Self { key: safest, reason: Reason::LeastRisk });
        } else if let Some(best_move) =
            budget.with_sub_budget(POCKET_STEPS, |steps| Self::in_pocket(solved, steps))?
        {
            return Ok(best_move);
        }
        let fifty_fifties =
            budget.with_sub_budget(FIFTY_FIFTY_STEPS, |steps| fifty_fifty::find(solved, steps))?;
        let forced = fifty_fifties.iter().flat_map(|fifty_fifty| fifty_fifty.forced(solved)).next();
        if let Some(key) = forced {
            return Ok(Self { key, reason: Reason::FiftyFifty });
        }
        let look_ahead = |steps: &mut Budget| Lookahead::new(solved, &fifty_fifties).best(steps);
        let best = budget.with_sub_budget(LOOKAHEAD_STEPS, look_ahead)?;
        Ok(match best {
            Some(key) => Self { key, reason: Reason::Lookahead(fifty_fifties) },
            None => Self { key: safest, reason: Reason::LeastRisk },
        })
    }

    fn in_pocket(solved: &SolvedPosition, budget: &mut Budget) -> Option<Self> {
        Region::pockets(solved).find_map(|pocket| {
            let (key, endgame, chance) = search(solved, &pocket, budget)?;
            let key = key.or_else(|| solved.safest_of(pocket.keys.iter().copied()))?;
            Some(Self { key, reason: Reason::Pocket(endgame, chance) })
        })
    }
}

pub(super) fn search(
    solved: &SolvedPosition,
    region: &Region,
    budget: &mut Budget,
) -> Option<(Option<Key>, Endgame, f64)> {
    let mut endgame = Endgame::of(solved, region, budget).ok()?;
    let (key, chance) = endgame.best(budget).ok()?;
    Some((key, endgame, chance))
}
