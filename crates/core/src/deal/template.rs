//! Matched layouts, for a board that many people play: a [`Template`] in, a layout of its own for each out.
//!
//! Each begins as a fresh no-guess layout, whose mines are then moved one at a time towards the template's 3BV.
//! Redrawing until one happens to match would take seconds on a dense or a large board.

use rand::{Rng, seq::IndexedRandom};

use super::dealer::{Deal, DealError};
use crate::{Board, Budget, Cell, Ground, Layout, Logic};

/// Layouts drawn to find what is typical of a board.
const SAMPLE: usize = 15;
/// Mines moved in one layout before another is drawn, since a small board can have no way on.
const MOVES: usize = 3000;

/// What matched layouts have in common. None of them needs a guess.
///
/// ```
/// use minesweeper_core::{Board, Budget, Template};
/// use rand::SeedableRng;
///
/// let board: Board = "16x16/40".parse()?;
/// let (mut rng, mut budget) = (rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(7), Budget::default());
/// let template = Template::typical(board, board.grid().centre(), &mut rng, &mut budget)?;
/// let (one, other) = (template.draw(&mut rng, &mut budget)?, template.draw(&mut rng, &mut budget)?);
/// assert_ne!(one, other);
/// assert_eq!(one.difficulty().bbbv, other.difficulty().bbbv);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Template {
    /// The grid and the number of mines.
    pub board: Board,
    /// The cell to begin on.
    pub start: Cell,
    /// The 3BV.
    pub bbbv: u16,
    /// The hardest reasoning that is needed.
    pub logic: Logic,
}

impl Template {
    /// The level that the board most often needs, with a middling 3BV for that level.
    pub fn typical(
        board: Board,
        start: Cell,
        rng: &mut impl Rng,
        budget: &mut Budget,
    ) -> Result<Self, DealError> {
        let deal = Deal::new(board, start).no_guess(Some(Logic::Deep));
        let mut sample = Vec::new();
        for _ in 0..SAMPLE {
            match deal.draw(rng, budget).and_then(|layout| Ok((logic_of(&layout, budget)?, layout))) {
                Ok((logic, layout)) => sample.extend(logic.map(|logic| (logic, layout.difficulty().bbbv))),
                Err(error) if sample.is_empty() => return Err(error),
                Err(_) => break,
            }
        }
        sample.sort_unstable();
        let usual = sample.chunk_by(|a, b| a.0 == b.0).max_by_key(|alike| alike.len());
        let (logic, bbbv) = usual.map(|alike| alike[alike.len() / 2]).ok_or(DealError::NotFound)?;
        Ok(Self { board, start, bbbv, logic })
    }

    /// Draws a layout that matches. It tells nothing of any other that does.
    pub fn draw(self, rng: &mut impl Rng, budget: &mut Budget) -> Result<Layout, DealError> {
        let deal = Deal::new(self.board, self.start).no_guess(Some(self.logic)).min_logic(Some(self.logic));
        loop {
            let layout = deal.draw(rng, budget)?;
            if let Some(layout) = self.adjust(deal, layout, rng, budget)? {
                return Ok(layout);
            }
        }
    }

    /// Keeps each move of a mine that leaves the level as it is, and the 3BV no further off.
    fn adjust(
        self,
        deal: Deal,
        mut layout: Layout,
        rng: &mut impl Rng,
        budget: &mut Budget,
    ) -> Result<Option<Layout>, DealError> {
        let gap_of = |layout: &Layout| layout.difficulty().bbbv.abs_diff(self.bbbv);
        let (cells, mut gap) = (deal.open_to_mines()?, gap_of(&layout));
        for _ in 0..MOVES {
            if gap == 0 {
                return Ok(Some(layout));
            }
            budget.spend(cells.len()).map_err(|_| DealError::NotFound)?;
            let mines: Vec<Cell> = layout.cells_with(Ground::Mine).collect();
            let Some((&from, &to)) = mines.choose(rng).zip(cells.choose(rng)) else { break };
            if layout.is_mine(to) {
                continue;
            }
            let moved: Vec<Cell> =
                mines.into_iter().map(|cell| if cell == from { to } else { cell }).collect();
            let moved = deal.layout_with_mines(&moved, rng);
            let new_gap = gap_of(&moved);
            // The 3BV is much cheaper to find than the level.
            if new_gap <= gap && logic_of(&moved, budget)? == Some(self.logic) {
                (layout, gap) = (moved, new_gap);
            }
        }
        Ok(None)
    }
}

fn logic_of(layout: &Layout, budget: &mut Budget) -> Result<Option<Logic>, DealError> {
    layout.logic_needed(budget).map_err(|_| DealError::NotFound)
}
