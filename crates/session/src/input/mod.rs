//! The input machines: buttons, fingers and keys in; gestures, commands and movements of the view
//! out. The page's `board` and `ui` feed them the browser's events.
//!
//! They share one rule: a press counts only on something that has been in view, without moving, for
//! [`SEEN_MS`]. `controls` applies it to the page's controls, and `board_movement` to a board.

pub mod bindings;
mod board_movement;
pub mod controls;
pub mod event;
mod follow_up;
pub mod geometry;
pub mod gesture;
mod glide;
pub mod keys;
mod mouse;
mod mouse_drag;
pub mod pointer;
mod stroke;
pub mod surface;
mod touch;

/// Nobody aims at a new thing sooner than this, and the second tap of a double tap comes within it.
pub const SEEN_MS: u32 = 350;
