//! Measures of a layout (3BV and openings) and of a game played on it.

use crate::{Cell, CellMap, Game, Layout};

/// How much work a layout is. Hint tiles count as ordinary safe cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difficulty {
    /// The openings, plus the numbered cells that touch none: the fewest opens that clear it.
    pub bbbv: u16,
    /// Connected areas of zeros.
    pub openings: u16,
}

/// How a game went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// From the first open to the latest move.
    pub time_ms: u32,
    /// All moves, wasted ones included.
    pub moves: u32,
    /// The layout's 3BV.
    pub bbbv: u16,
    /// The part of the 3BV that was cleared: all of it in a win.
    pub cleared: u16,
}

impl Layout {
    /// Its 3BV and openings.
    pub fn difficulty(&self) -> Difficulty {
        self.measure(|_| true)
    }

    /// Counts an opening or a lone number only if `counts` holds for all of its cells.
    fn measure(&self, counts: impl Fn(Cell) -> bool) -> Difficulty {
        let grid = self.board().grid();
        let zero = CellMap::from_fn(grid, |cell| !self.is_mine(cell) && self.number(cell) == 0);
        let mut swept = CellMap::filled(grid, false);
        let mut openings = 0;
        for first in grid.cells().filter(|&cell| zero[cell]) {
            if std::mem::replace(&mut swept[first], true) {
                continue;
            }
            let (mut stack, mut whole) = (vec![first], true);
            while let Some(cell) = stack.pop() {
                whole &= counts(cell);
                for other in grid.neighbours(cell) {
                    if !std::mem::replace(&mut swept[other], true) && zero[other] {
                        stack.push(other);
                    }
                }
            }
            openings += u16::from(whole);
        }
        let lone = grid.cells().filter(|&cell| !swept[cell] && !self.is_mine(cell) && counts(cell));
        Difficulty { bbbv: openings + lone.count() as u16, openings }
    }
}

impl Game {
    /// Its time, moves and 3BV so far.
    pub fn score(&self) -> Score {
        let is_open = |cell: Cell| self.position().tiles()[cell].number().is_some();
        Score {
            time_ms: self.elapsed_ms(),
            moves: self.moves().len() as u32,
            bbbv: self.layout().map_or(0, |layout| layout.difficulty().bbbv),
            cleared: self.layout().map_or(0, |layout| layout.measure(is_open).bbbv),
        }
    }
}

impl Score {
    /// 3BV cleared per second. A game shorter than a second counts as one, so the rate stays sane.
    pub fn bbbv_per_second(self) -> f64 {
        f64::from(self.cleared) * 1000.0 / f64::from(self.time_ms.max(1000))
    }

    /// 3BV cleared per move. Chording can take it past 1.
    pub fn efficiency(self) -> f64 {
        f64::from(self.cleared) / f64::from(self.moves.max(1))
    }
}
