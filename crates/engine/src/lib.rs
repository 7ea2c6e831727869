//! The work that may be slow: no-guess dealing, proofs, odds, reviews and exercises. A [`Job`] goes in
//! and an [`Answer`] comes out, both plain data. With the `worker` feature this crate is the web worker's
//! own WebAssembly; the page links only the types, and so none of the solver.
//!
//! It is internal to Minesweeper, and not an API.

mod job;
mod packed;
mod seed;
#[cfg(feature = "worker")]
mod worker;

pub use job::{Answer, Job};
pub use packed::{PackedLayout, PackedPosition};
pub use seed::{Seed, seeded};
