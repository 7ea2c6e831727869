//! The adviser: a position in; the move most likely to win, and what it has over another, out.
//!
//! `choice` finds the move: by an exact search in a small `endgame`, or else a guess that can never be avoided, or
//! else by `lookahead`. `comparison` sets it beside another. `docs/solver.md` has the method.

mod advice;
mod autoplay;
mod choice;
mod comparison;
mod endgame;
mod lookahead;
mod outlook;
mod region;
mod scene;
mod traps;

pub use self::{
    advice::{Advice, Edge, Guess},
    autoplay::{Guessing, Playthrough},
};
use self::{choice::Choice, scene::Scene};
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
        let scene = Scene::of(self, budget)?;
        let Some(safest) = scene.safest() else { return Ok(None) };
        Ok(Some(Choice::of(&scene, safest, budget)?.against(safest, &scene, budget)?))
    }

    /// The same move as [`advise`](Self::advise) gives, compared with opening `cell`. `None` unless that is covered
    /// and may be safe.
    pub fn advise_against(&self, cell: Cell, budget: &mut Budget) -> Result<Option<Advice>, SolveError> {
        let scene = Scene::of(self, budget)?;
        let is_covered = self.tiles().get(cell).is_some_and(|tile| tile.is_covered());
        let other = is_covered.then(|| scene.knowledge().key(cell)).filter(|&key| scene.risk(key) < 1.0);
        let Some((safest, other)) = scene.safest().zip(other) else { return Ok(None) };
        Ok(Some(Choice::of(&scene, safest, budget)?.against(other, &scene, budget)?))
    }
}
