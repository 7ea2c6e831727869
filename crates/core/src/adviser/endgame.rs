//! Searches every line of play in a region. Its layouts go in; out comes how many of them the best play wins,
//! and the cell to begin with.
//!
//! A state is the set of layouts that are still possible. Opening a cell drops those with a mine there, and
//! splits the rest by its number. A cell whose number is known already is never tried: leaving it to the end
//! wins the same layouts.

use std::{cmp::Reverse, collections::HashMap, iter};

use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;

use super::{
    region::{Cells, Region},
    solved_position::SolvedPosition,
};
use crate::{
    Budget,
    budget::Exhausted,
    solver::{frontier::Key, knowledge::State},
};

/// In place of a number.
const MINE: u8 = 9;

/// A layout's index in the list of all layouts.
type LayoutId = u16;
/// A cell's index in `Endgame::keys`.
type Probe = usize;

/// A number of wins, or else the most that there can be.
#[derive(Clone, Copy)]
struct Known {
    wins: u32,
    is_exact: bool,
}

pub(super) struct Endgame {
    /// The cells that may be opened.
    keys: Vec<Key>,
    /// For each of those, what it shows in each layout.
    shows: Vec<Vec<u8>>,
    /// A random number for each layout. Their sum is the hash of a set of layouts.
    tags: Vec<u64>,
    known: HashMap<u64, Known>,
}

impl Endgame {
    pub fn of(solved: &SolvedPosition, region: &Region, budget: &mut Budget) -> Result<Self, Exhausted> {
        let (knowledge, layouts) = (solved.knowledge(), region.layouts(solved, budget)?);
        let safe = knowledge.keys(State::Safe).filter(|&key| knowledge.unknown_around(key) > 0);
        let mut keys: Vec<Key> = safe.chain(region.keys.iter().copied()).collect();
        keys.sort_unstable();
        budget.spend(keys.len() * layouts.len() / 8)?;
        let shown_by = |&key: &Key| {
            let (own, around) = (region.cells(iter::once(key)), region.cells(knowledge.around(key)));
            let show =
                |mines: &Cells| if mines & own == 0 { (mines & around).count_ones() as u8 } else { MINE };
            layouts.iter().map(show).collect()
        };
        let mut random = SplitMix64::seed_from_u64(0);
        let tags = layouts.iter().map(|_| random.next_u64()).collect();
        Ok(Self { shows: keys.iter().map(shown_by).collect(), keys, tags, known: HashMap::new() })
    }

    /// The chance of winning with best play, and the safest cell that keeps it. That is `None` if no cell can
    /// give new information.
    pub fn best(&mut self, budget: &mut Budget) -> Result<(Option<Key>, f64), Exhausted> {
        let (layouts, probes) = self.initial_state();
        let (probe, wins) = self.choose(&layouts, &probes, 0, budget)?;
        Ok((probe.map(|probe| self.keys[probe]), f64::from(wins) / layouts.len() as f64))
    }

    pub fn has(&self, key: Key) -> bool {
        self.keys.contains(&key)
    }

    /// The chance of winning by opening one of the region's cells, and playing best from there.
    pub fn chance_after(&mut self, key: Key, budget: &mut Budget) -> Result<f64, Exhausted> {
        let (layouts, probes) = self.initial_state();
        let probe = self.keys.partition_point(|&other| other < key);
        Ok(f64::from(self.wins_after(probe, &layouts, &probes, 0, budget)?) / layouts.len() as f64)
    }

    fn initial_state(&self) -> (Vec<LayoutId>, Vec<Probe>) {
        ((0..self.tags.len() as LayoutId).collect(), (0..self.keys.len()).collect())
    }

    /// How many of the layouts best play wins. Here and below, a result that is not over `floor` only says that
    /// there are no more than that, which saves most of the search.
    fn wins(
        &mut self,
        layouts: &[LayoutId],
        probes: &[Probe],
        floor: u32,
        budget: &mut Budget,
    ) -> Result<u32, Exhausted> {
        if layouts.len() as u32 <= floor.max(1) {
            return Ok(layouts.len() as u32);
        }
        let hash =
            layouts.iter().fold(0_u64, |sum, &layout| sum.wrapping_add(self.tags[usize::from(layout)]));
        if let Some(known) = self.known.get(&hash).filter(|known| known.is_exact || known.wins <= floor) {
            return Ok(known.wins);
        }
        let (_, wins) = self.choose(layouts, probes, floor, budget)?;
        self.known.insert(hash, Known { wins, is_exact: wins > floor });
        Ok(wins)
    }

    fn choose(
        &mut self,
        layouts: &[LayoutId],
        probes: &[Probe],
        floor: u32,
        budget: &mut Budget,
    ) -> Result<(Option<Probe>, u32), Exhausted> {
        budget.spend(8 + (4 + layouts.len()) * probes.len() / 32)?;
        // Each with the number of layouts in which it is safe.
        let mut informative: Vec<(Probe, u32)> = Vec::with_capacity(probes.len());
        for (place, &probe) in probes.iter().enumerate() {
            let (mut seen, mut safe, shows) = (0_u16, 0, &self.shows[probe]);
            for &layout in layouts {
                seen |= 1 << shows[usize::from(layout)];
                safe += u32::from(shows[usize::from(layout)] != MINE);
            }
            if (seen & !(1 << MINE)).count_ones() < 2 {
                continue;
            } else if seen & 1 << MINE == 0 {
                // A safe cell costs nothing, so no other need be tried.
                let rest: Vec<Probe> = informative
                    .iter()
                    .map(|&(probe, _)| probe)
                    .chain(probes[place + 1..].iter().copied())
                    .collect();
                return Ok((Some(probe), self.wins_after(probe, layouts, &rest, floor, budget)?));
            }
            informative.push((probe, safe));
        }
        if informative.is_empty() {
            return Ok((None, 1));
        }
        informative.sort_by_key(|&(_, safe)| Reverse(safe));
        let rest: Vec<Probe> = informative.iter().map(|&(probe, _)| probe).collect();
        let mut best = (None, floor);
        for (probe, safe) in informative {
            if safe <= best.1 {
                break;
            }
            let wins = self.wins_after(probe, layouts, &rest, best.1, budget)?;
            if wins > best.1 {
                best = (Some(probe), wins);
            }
        }
        Ok(best)
    }

    fn wins_after(
        &mut self,
        probe: Probe,
        layouts: &[LayoutId],
        probes: &[Probe],
        floor: u32,
        budget: &mut Budget,
    ) -> Result<u32, Exhausted> {
        budget.spend(4 + layouts.len() / 4)?;
        let (sorted, mut parts) = self.partition_by_number(probe, layouts);
        parts.sort_unstable_by_key(|part| (Reverse(part.len()), part.start));
        // An upper bound, which falls to the true number as each part is searched.
        let mut most: u32 = parts.iter().map(|part| part.len() as u32).sum();
        for part in parts {
            if most <= floor || part.len() < 2 {
                break;
            }
            let others = most - part.len() as u32;
            most = others + self.wins(&sorted[part], probes, floor.saturating_sub(others), budget)?;
        }
        Ok(most)
    }

    /// The layouts in the order of what the cell shows, and where those with each number stand.
    fn partition_by_number(
        &self,
        probe: Probe,
        layouts: &[LayoutId],
    ) -> (Vec<LayoutId>, [std::ops::Range<usize>; MINE as usize]) {
        let shown = |layout: LayoutId| usize::from(self.shows[probe][usize::from(layout)]);
        let mut ends = [0; MINE as usize + 2];
        layouts.iter().for_each(|&layout| ends[shown(layout) + 1] += 1);
        (1..ends.len()).for_each(|at| ends[at] += ends[at - 1]);
        let (parts, mut sorted) = (std::array::from_fn(|at| ends[at]..ends[at + 1]), vec![0; layouts.len()]);
        for &layout in layouts {
            sorted[ends[shown(layout)]] = layout;
            ends[shown(layout)] += 1;
        }
        (sorted, parts)
    }
}
