//! Draws ranked layouts from a cryptographic generator, and redraws those too easy to mean anything.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
};

use minesweeper_core::{Board, Budget, Cell, Deal, Layout, Logic};
use minesweeper_engine::seeded;

use crate::server::{
    error::{Error, Result},
    workers::Workers,
};

/// The least 3BV that competitive play accepts.
const CUSTOMARY: [(&str, u16); 3] = [("9x9/10", 2), ("16x16/40", 30), ("30x16/99", 100)];
/// Layouts sampled to find any other board's first percentile.
const SAMPLE: usize = 1000;
/// After this many redraws the hardest so far is taken, so the redraw ends from any cell.
const REDRAWS: usize = 100;
const STEPS: u64 = 50_000_000;

pub struct Dealer {
    workers: Workers,
    floors: Arc<Mutex<HashMap<(Board, bool), u16>>>,
}

fn deal(board: Board, no_guess: bool, start: Cell) -> Deal {
    Deal::new(board, start).no_guess(no_guess.then_some(Logic::Deep))
}

/// The sample is seeded, so every replica finds the same floor.
fn floor(board: Board, no_guess: bool) -> u16 {
    if let Some(&(_, floor)) = CUSTOMARY.iter().find(|(name, _)| *name == board.to_string()) {
        return floor;
    }
    let (deal, mut rng, mut budget) =
        (deal(board, no_guess, board.grid().centre()), seeded(0), Budget::new(STEPS));
    let draw = |_| Some(deal.draw(&mut rng, &mut budget).ok()?.difficulty().bbbv);
    let mut sample: Vec<u16> = (0..SAMPLE).map_while(draw).collect();
    sample.sort_unstable();
    sample.get(sample.len() / 100).copied().unwrap_or(0).max(2)
}

fn draw(deal: Deal, floor: u16) -> Option<Layout> {
    let (mut budget, mut hardest) = (Budget::new(STEPS), None::<(u16, Layout)>);
    for layout in (0..REDRAWS).map_while(|_| deal.draw(&mut rand::rng(), &mut budget).ok()) {
        let bbbv = layout.difficulty().bbbv;
        if bbbv >= floor {
            return Some(layout);
        }
        hardest = hardest.filter(|(most, _)| *most >= bbbv).or(Some((bbbv, layout)));
    }
    hardest.map(|(_, layout)| layout)
}

impl Dealer {
    pub fn new() -> Self {
        Self { workers: Workers::new(2), floors: Arc::default() }
    }

    pub async fn deal(&self, board: Board, no_guess: bool, start: Cell) -> Result<Layout> {
        let floors = self.floors.clone();
        let job = move || {
            let lock = || floors.lock().unwrap_or_else(PoisonError::into_inner);
            let known = lock().get(&(board, no_guess)).copied();
            let floor = known.unwrap_or_else(|| floor(board, no_guess));
            lock().insert((board, no_guess), floor);
            draw(deal(board, no_guess, start), floor)
        };
        self.workers.run(job).await?.ok_or(Error::NoLayout)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn easy_layouts_are_redrawn() {
        let board: Board = "10x10/10".parse().unwrap();
        let (floor, deal) = (floor(board, false), deal(board, false, board.grid().centre()));
        let mut rng = seeded(1);
        let too_easy = (0..4000)
            .filter(|_| deal.draw(&mut rng, &mut Budget::new(0)).unwrap().difficulty().bbbv < floor)
            .count();
        assert!((1..=60).contains(&too_easy), "{too_easy} under {floor}");
        assert!((0..2000).all(|_| draw(deal, floor).unwrap().difficulty().bbbv >= floor));
        assert_eq!(super::floor("30x16/99".parse().unwrap(), true), 100);
    }

    #[test]
    fn the_redraw_ends_when_no_layout_is_hard_enough() {
        let deal = deal("3x3/8".parse().unwrap(), false, Cell::new(1, 1));
        assert_eq!(draw(deal, 2).unwrap().difficulty().bbbv, 1);
    }
}
