//! Draws the referee's layouts from a cryptographic generator, either for one player or as a board that
//! several will share.

use minesweeper_core::{Board, Budget, Cell, Deal, Layout, Logic, Template};
use minesweeper_protocol::floor::is_under_floor;

use crate::{
    error::{Error, Result},
    worker_pool::WorkerPool,
};

/// After this many redraws the hardest layout so far is taken, so that dealing ends whatever the first cell.
const REDRAWS: usize = 100;
const STEPS: u64 = 50_000_000;

/// What the players of a daily board or of a race's round get. It needs no guess from its marked start.
#[derive(Clone, Debug, PartialEq)]
pub enum SharedBoard {
    /// Each has a layout of their own.
    Matched(Template),
    Identical(Layout),
}

impl SharedBoard {
    pub fn is_matched(&self) -> bool {
        matches!(self, Self::Matched(_))
    }
}

pub struct Dealer {
    workers: WorkerPool,
}

/// Layouts that are too easy to mean anything are redrawn.
fn draw(deal: Deal) -> Option<Layout> {
    let (mut budget, mut too_easy) = (Budget::new(STEPS), Vec::new());
    for layout in (0..REDRAWS).map_while(|_| deal.draw(&mut rand::rng(), &mut budget).ok()) {
        if !is_under_floor(&layout) {
            return Some(layout);
        }
        too_easy.push(layout);
    }
    too_easy.into_iter().max_by_key(|layout| layout.difficulty().bbbv)
}

fn any_cell(board: Board) -> Cell {
    let grid = board.grid();
    grid.cells().nth(rand::random_range(0..grid.cell_count()).into()).unwrap_or(grid.centre())
}

impl Dealer {
    pub fn new() -> Self {
        Self { workers: WorkerPool::new(2) }
    }

    pub async fn deal(&self, board: Board, no_guess: bool, start: Cell) -> Result<Layout> {
        let deal = Deal::new(board, start).no_guess(no_guess.then_some(Logic::Deep));
        self.workers.run(move || draw(deal)).await?.ok_or(Error::NoLayout)
    }

    pub async fn template(&self, board: Board) -> Result<Template> {
        let job =
            move || Template::typical(board, any_cell(board), &mut rand::rng(), &mut Budget::new(STEPS));
        self.workers.run(job).await?.map_err(|_| Error::NoLayout)
    }

    pub async fn share(&self, board: Board, is_identical: bool) -> Result<SharedBoard> {
        if is_identical {
            self.deal(board, true, any_cell(board)).await.map(SharedBoard::Identical)
        } else {
            self.template(board).await.map(SharedBoard::Matched)
        }
    }

    /// A layout matched to this one. If none is found, it is any that needs no guess from the same start.
    pub async fn deal_like(&self, model: Layout) -> Result<Layout> {
        let job = move || {
            let (board, mut budget) = (model.board(), Budget::new(STEPS));
            let start = model.start().unwrap_or(board.grid().centre());
            let logic = model.logic_needed(&mut budget).ok().flatten().unwrap_or(Logic::Deep);
            let template = Template { board, start, bbbv: model.difficulty().bbbv, logic };
            let matched = template.draw(&mut rand::rng(), &mut budget).ok();
            matched.or_else(|| draw(Deal::new(board, start).no_guess(Some(Logic::Deep))))
        };
        self.workers.run(job).await?.ok_or(Error::NoLayout)
    }

    /// One player's layout.
    pub async fn deal_from(&self, shared: &SharedBoard) -> Result<Layout> {
        match *shared {
            SharedBoard::Identical(ref layout) => Ok(layout.clone()),
            SharedBoard::Matched(template) => {
                let job = move || template.draw(&mut rand::rng(), &mut Budget::new(STEPS));
                self.workers.run(job).await?.map_err(|_| Error::NoLayout)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn easy_layouts_are_redrawn() {
        let board: Board = "10x10/10".parse().unwrap();
        let deal = Deal::new(board, board.grid().centre());
        assert_eq!((0..2000).map(|_| draw(deal).unwrap().difficulty().bbbv).min(), Some(5));
    }

    #[test]
    fn the_redraw_ends_when_no_layout_is_hard_enough() {
        let deal = Deal::new("3x3/8".parse().unwrap(), Cell::new(1, 1));
        assert_eq!(draw(deal).unwrap().difficulty().bbbv, 1);
    }
}
