//! The start screen: the games to continue, and the boards and options for a new one.

mod daily;
mod picture;
mod screen;
mod unfinished;

use crate::{platform::chunk::chunk, ui::View};

chunk!(
    pub static START: View = screen::start_screen, in start
);
