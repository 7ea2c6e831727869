//! The speed panel's figures: a position, its clicks and its time in; 3BV/s, efficiency and the projected time out.
//!
//! A layout's 3BV tells of its covered cells, and so does the part that is cleared: a number counts only if no blank
//! lies beside it. So until a game ends, these are estimated from the position alone.

use minesweeper_core::{Cell, CellMap, Position, Score};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pace {
    pub clicks: u32,
    /// The 3BV that is cleared.
    pub cleared: u32,
    pub time_ms: u32,
    /// For the whole board at this pace, once anything is cleared.
    pub projected_ms: Option<u32>,
}

fn project(time_ms: u32, done: u16, whole: u16) -> Option<u32> {
    (u64::from(time_ms) * u64::from(whole))
        .checked_div(done.into())
        .map(|ms| ms.try_into().unwrap_or(u32::MAX))
}

/// The open areas of blanks, and the open numbers that touch no open blank.
fn cleared_in_view(position: &Position) -> u32 {
    let grid = position.grid();
    let is_blank = |cell: &Cell| position.tiles()[*cell].number() == Some(0);
    let mut is_counted = CellMap::filled(grid, false);
    let mut areas = 0;
    for first in grid.cells().filter(is_blank) {
        areas += u32::from(!is_counted[first]);
        let mut due = vec![first];
        while let Some(cell) = due.pop() {
            if !std::mem::replace(&mut is_counted[cell], true) && is_blank(&cell) {
                due.extend(grid.neighbours(cell));
            }
        }
    }
    let is_lone_number = |&cell: &Cell| position.tiles()[cell].number().is_some() && !is_counted[cell];
    areas + grid.cells().filter(is_lone_number).count() as u32
}

impl Pace {
    pub fn in_play(position: &Position, clicks: u32, time_ms: u32) -> Self {
        let opened = position.opened() as u16;
        let projected_ms = project(time_ms, opened, position.board().safe_cells());
        Self { clicks, cleared: cleared_in_view(position), time_ms, projected_ms }
    }

    pub fn at_end(score: Score) -> Self {
        let projected_ms = project(score.time_ms, score.cleared, score.bbbv);
        Self { clicks: score.moves, cleared: score.cleared.into(), time_ms: score.time_ms, projected_ms }
    }

    /// As in a [`Score`], a game under a second counts as one second.
    pub fn bbbv_per_second(self) -> f64 {
        f64::from(self.cleared) * 1000.0 / f64::from(self.time_ms.max(1000))
    }

    pub fn efficiency(self) -> f64 {
        f64::from(self.cleared) / f64::from(self.clicks.max(1))
    }
}

#[cfg(test)]
mod tests {
    use minesweeper_core::{Action, Deal, Game, Ground};
    use minesweeper_engine::seeded;

    use super::*;

    #[test]
    fn the_estimate_is_never_under_the_truth_and_meets_it_at_a_win() {
        for (seed, board) in (0..40).zip(["16x16/40", "hex5/14"].into_iter().cycle()) {
            let deal = Deal::new(board.parse().unwrap(), "F6".parse().unwrap());
            let layout = deal.draw_ordinary(&mut seeded(seed)).unwrap();
            let mut game = Game::with_layout(layout.clone());
            for cell in layout.cells_with(Ground::Safe) {
                let _ = game.play(Action::Open.at(cell), seed as u32 * 100);
                assert!(cleared_in_view(game.position()) >= game.score().cleared.into());
            }
            let score = game.score();
            assert_eq!(Pace::in_play(game.position(), score.moves, score.time_ms), Pace::at_end(score));
        }
    }
}
