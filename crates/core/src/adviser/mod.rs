//! The adviser: a position in; out come the move most likely to win, and why it beats another.
//!
//! `best_move` finds the move: by an exact search in a small `endgame`, or else a guess that can never be
//! avoided, or else by `lookahead`. `comparison` compares it with another. `docs/solver.md` has the method.

mod advice;
mod autoplay;
mod best_move;
mod comparison;
mod endgame;
mod fifty_fifty;
mod heuristics;
mod lookahead;
mod region;
mod solved_position;

pub use self::{
    advice::{Advice, Edge, Guess},
    autoplay::{Guessing, Playthrough},
};
use self::{best_move::BestMove, solved_position::SolvedPosition};
use crate::{Budget, Cell, Position, SolveError};

impl Position {
    /// The move most likely to win, compared with the least risky one. `None` if every covered cell is a mine.
    ///
    /// ```
    /// use minesweeper_core::{Budget, Position, Shape};
    ///
    /// let position = Position::from_rows(Shape::Square, 1, &["1#", "1#"])?;
    /// let advice = position.advise(&mut Budget::default())?.expect("a cell is safe");
    /// assert_eq!((advice.best.risk, advice.best.win), (0.5, Some(0.5)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn advise(&self, budget: &mut Budget) -> Result<Option<Advice>, SolveError> {
        let solved = SolvedPosition::of(self, budget)?;
        let Some(safest) = solved.safest() else { return Ok(None) };
        Ok(Some(BestMove::of(&solved, safest, budget)?.against(safest, &solved, budget)?))
    }

    /// The same move as [`advise`](Self::advise) gives, compared with opening `cell`. `None` unless that is covered
    /// and may be safe.
    pub fn advise_against(&self, cell: Cell, budget: &mut Budget) -> Result<Option<Advice>, SolveError> {
        let solved = SolvedPosition::of(self, budget)?;
        let is_covered = self.tiles().get(cell).is_some_and(|tile| tile.is_covered());
        let other = is_covered.then(|| solved.knowledge().key(cell)).filter(|&key| solved.risk(key) < 1.0);
        let Some((safest, other)) = solved.safest().zip(other) else { return Ok(None) };
        Ok(Some(BestMove::of(&solved, safest, budget)?.against(other, &solved, budget)?))
    }
}
