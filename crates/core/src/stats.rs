//! Measures of a layout (3BV and openings) and of a game played on it.

use crate::{Action, Cell, CellMap, Game, Layout, Tile, bbbv::BbbvCounter};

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

/// What one move achieved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stride {
    /// The 3BV that is cleared after it.
    pub cleared: u16,
    /// Whether it opened a safe cell, was a chord that opened anything, or was the first flag on a mine.
    pub is_effective: bool,
}

impl Layout {
    /// Its 3BV and openings.
    pub fn difficulty(&self) -> Difficulty {
        let mut counter = BbbvCounter::of(self);
        Difficulty {
            bbbv: counter.clear(self.board().grid().cells()),
            openings: counter.openings.len() as u16,
        }
    }
}

impl Game {
    /// Its time, moves and 3BV so far.
    pub fn score(&self) -> Score {
        let open =
            self.position().tiles().iter().filter(|(_, tile)| tile.number().is_some()).map(|(cell, _)| cell);
        Score {
            time_ms: self.elapsed_ms(),
            moves: self.moves().len() as u32,
            bbbv: self.layout().map_or(0, |layout| layout.difficulty().bbbv),
            cleared: self.layout().map_or(0, |layout| BbbvCounter::of(layout).clear(open)),
        }
    }

    /// What each move achieved. It is empty until the game has a layout.
    pub fn strides(&self) -> Vec<Stride> {
        let Some(layout) = self.layout() else { return Vec::new() };
        let (mut game, mut counter, mut cleared) =
            (Self::with_layout(layout.clone()), BbbvCounter::of(layout), 0);
        let mut was_flagged = CellMap::filled(self.board().grid(), false);
        let mut strides = Vec::with_capacity(self.moves().len());
        for timed in self.moves() {
            let changes = game.play(timed.play, timed.at_ms).unwrap_or_default();
            let opened: Vec<Cell> = changes
                .iter()
                .filter(|change| change.tile.number().is_some())
                .map(|change| change.cell)
                .collect();
            let cell = timed.play.cell;
            let is_effective = match timed.play.action {
                Action::Open => !opened.is_empty(),
                Action::Chord => !changes.is_empty(),
                Action::Flag => {
                    let is_right = layout.is_mine(cell) && game.position().tiles()[cell] == Tile::Flagged;
                    is_right && !std::mem::replace(&mut was_flagged[cell], true)
                }
            };
            cleared += counter.clear(opened.into_iter());
            strides.push(Stride { cleared, is_effective });
        }
        strides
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
