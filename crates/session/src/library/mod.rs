//! The games that the browser keeps: unfinished ones to come back to, and ended ones that wait for Progress.

pub mod endings;
mod games;
mod one_slot;
pub mod saved;

pub(crate) use games::Library;
pub use games::MOST_WITH_BARELY_BEGUN;
