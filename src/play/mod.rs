//! The game on the page. [`Play`] wraps the session in signals and carries out its effects; the
//! components here draw those signals and hand it what the player does.

mod clock;
mod connection;
mod controls;
mod messages;
mod mine_selector;
mod result;
mod screen;
mod state;
mod status_bar;
mod task;

pub use connection::CONNECTION;
pub use result::RESULT;
pub use screen::PlayPage;
pub use state::Play;
pub use status_bar::{StatusBar, mood};
pub use task::{SOLVER, Task};
