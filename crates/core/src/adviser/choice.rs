//! Tries each way of finding the best move, the surest first: a scene in; a cell, and its grounds, out.

use super::{
    endgame::Endgame,
    lookahead::Lookahead,
    region::Region,
    scene::Scene,
    traps::{self, Trap},
};
use crate::{Budget, budget::Exhausted, solver::frontier::Key};

// The steps that each stage may take. They are fixed, so a position gets the same advice from any budget that
// can pay for it.
pub(super) const ENDGAME_STEPS: u64 = 500_000;
const POCKET_STEPS: u64 = 100_000;
const TRAP_STEPS: u64 = 200_000;
pub(super) const LOOKAHEAD_STEPS: u64 = 2_000_000;

pub(super) struct Choice {
    pub key: Key,
    pub grounds: Grounds,
}

pub(super) enum Grounds {
    /// The search of all that is left, and the chance of winning.
    Endgame(Endgame, f64),
    /// The search of a pocket, and the chance of clearing that.
    Pocket(Endgame, f64),
    FiftyFifty,
    Lookahead(Vec<Trap>),
    /// It is safe, or no cell can tell anything, or there was no time to look.
    LeastRisk,
}

impl Choice {
    pub fn of(scene: &Scene, safest: Key, budget: &mut Budget) -> Result<Self, Exhausted> {
        let is_safe = scene.risk(safest) == 0.0;
        let whole = budget.lend(ENDGAME_STEPS, |steps| search(scene, &Region::whole(scene)?, steps))?;
        if let Some((key, endgame, win)) = whole {
            let key = key.filter(|_| !is_safe).unwrap_or(safest);
            return Ok(Self { key, grounds: Grounds::Endgame(endgame, win) });
        } else if is_safe {
            return Ok(Self { key: safest, grounds: Grounds::LeastRisk });
        } else if let Some(choice) = budget.lend(POCKET_STEPS, |steps| Self::in_pocket(scene, steps))? {
            return Ok(choice);
        }
        let traps = budget.lend(TRAP_STEPS, |steps| traps::find(scene, steps))?;
        let forced = traps.iter().flat_map(|trap| trap.forced(scene)).next();
        if let Some(key) = forced {
            return Ok(Self { key, grounds: Grounds::FiftyFifty });
        }
        Ok(match budget.lend(LOOKAHEAD_STEPS, |steps| Lookahead::new(scene, &traps).best(steps))? {
            Some(key) => Self { key, grounds: Grounds::Lookahead(traps) },
            None => Self { key: safest, grounds: Grounds::LeastRisk },
        })
    }

    fn in_pocket(scene: &Scene, budget: &mut Budget) -> Option<Self> {
        Region::pockets(scene).find_map(|pocket| {
            let (key, endgame, chance) = search(scene, &pocket, budget)?;
            let key = key.or_else(|| scene.safest_of(pocket.keys.iter().copied()))?;
            Some(Self { key, grounds: Grounds::Pocket(endgame, chance) })
        })
    }
}

pub(super) fn search(
    scene: &Scene,
    region: &Region,
    budget: &mut Budget,
) -> Option<(Option<Key>, Endgame, f64)> {
    let mut endgame = Endgame::of(scene, region, budget).ok()?;
    let (key, chance) = endgame.best(budget).ok()?;
    Some((key, endgame, chance))
}
