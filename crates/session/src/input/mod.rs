//! The input machines: buttons, fingers and keys in; gestures, commands and movements of the view
//! out. The page's `board` feeds them the browser's events.

pub mod gesture;
pub mod keys;
mod mouse;
pub mod pointer;
mod touch;
