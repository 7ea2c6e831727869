//! What there is to learn: the [`LESSONS`] as data, and an [`ExerciseSpec`] that draws an [`Exercise`] for
//! each from generated games. An [`Attempt`] judges the moves in one, a [`Query`] gives a proof one
//! [`Page`] at a time, and the [`Tutorial`] teaches the rules. No browser and no clock.
//!
//! It is internal to Minesweeper, and not an API.

mod analysis;
mod attempt;
mod exercise;
mod exercise_spec;
mod fewest_moves;
mod lesson;
mod lessons;
mod levels;
mod marks;
mod mistake;
mod pages;
mod symmetry;
#[cfg(test)]
mod tests;
mod tutorial;

pub use analysis::analysis_of;
pub use attempt::{Attempt, Judgement};
pub use exercise::{Exercise, Question};
pub use exercise_spec::{ExerciseSpec, Idea};
pub use lesson::{Example, Lesson};
pub use lessons::{LESSONS, lesson_for, lesson_named};
pub use levels::puzzle_level;
pub use marks::{Mark, describe_marks};
pub use pages::{Page, Pager, Query, of_guess};
pub use symmetry::Symmetry;
pub use tutorial::{InputStyle, KeyNames, Tutorial};
