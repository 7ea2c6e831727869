//! The exact solver. It takes a position, ignores its flags, and gives every covered cell's
//! chance of being a mine, or says that the position is impossible or too much work.
//!
//! `knowledge` applies the one- and two-clue rules. What is left becomes a `frontier`, is put in
//! `order` and swept into a `graph`, whose paths `count` counts. `docs/solver.md` has the method.

mod analysis;
mod clash;
pub(crate) mod count;
mod error;
mod fitting_layout;
pub(crate) mod frontier;
pub(crate) mod graph;
pub(crate) mod knowledge;
mod logic;
mod order;
pub(crate) mod prover;
pub(crate) mod solution;
pub(crate) mod wide_float;

pub use self::{
    analysis::Analysis,
    clash::Clash,
    error::SolveError,
    logic::{Logic, ParseLogicError},
};
