//! The lessons and their exercises, attempts at them, proofs as pages, and the tutorial.

mod attempts;
mod lessons;
mod pages;
mod tutorial;
