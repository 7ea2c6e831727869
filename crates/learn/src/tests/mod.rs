//! The lessons and their exercises, attempts at them, the telling of proofs, and the tutorial.

mod attempts;
mod lessons;
mod telling;
mod tutorial;
