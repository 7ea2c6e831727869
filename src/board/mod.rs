//! The board: faces in, gestures out. It knows of no game, so a game, a review and anything else
//! with cells can each have one.

mod camera;
mod cell;
mod faces;
mod grid;
mod keyboard;
mod labels;
mod measures;
pub mod motion;
mod outline;
mod pointer;
mod surface;

pub use faces::Faces;
pub use grid::Board;
pub use outline::{tiles_path, view_box};
pub use surface::{Controls, Extras, Input};
