//! What there is to learn: the [`LESSONS`] as data, and a [`Recipe`] that draws an [`Exercise`] for
//! each from generated games. An [`Attempt`] judges the moves in one, a [`Query`] has a proof told a
//! [`Page`] at a time, and the [`Tutorial`] teaches the rules. No browser and no clock.
//!
//! It is internal to Minesweeper, and not an API.

mod analysis;
mod attempt;
mod economy;
mod exercise;
mod ladder;
mod lesson;
mod lessons;
mod recipe;
mod symmetry;
mod telling;
#[cfg(test)]
mod tests;
mod tutorial;

pub use analysis::analysis_of;
pub use attempt::{Attempt, Judgement};
pub use exercise::{Exercise, Question};
pub use ladder::rung;
pub use lesson::{Example, Lesson};
pub use lessons::{LESSONS, lesson_for, lesson_named};
pub use recipe::{Idea, Recipe};
pub use symmetry::Symmetry;
pub use telling::{Mark, Page, Query, Telling, of_guess};
pub use tutorial::{Hand, Tutorial};
