//! The input machines: buttons, fingers and keys in; gestures, commands and movements of the view
//! out. The page's `board` and `ui` feed them the browser's events.
//!
//! One rule runs through them: a press counts only on something that was there, and still, for
//! [`SEEN_MS`]. `controls` holds the page's controls to it, and `stillness` a board.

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
mod stillness;
pub mod surface;
mod touch;

/// Nobody aims at a new thing sooner than this, and the second tap of a double tap comes within it.
pub const SEEN_MS: u32 = 350;
