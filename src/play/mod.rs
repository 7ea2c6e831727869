//! The game on the page. [`Play`] wraps the session in signals and carries out its effects; the
//! components here draw those signals and hand it what the player does.

pub mod archive;
mod board_controls;
mod clock;
mod confetti;
mod connection;
mod controls;
mod custom;
mod day;
mod figures;
mod idle;
pub mod imported;
mod me;
mod messages;
mod mine_selector;
mod motion_and_sound;
mod pause;
mod race_seat;
mod ranked_links;
mod result;
mod result_card;
mod screen;
mod share;
mod sounds;
mod speed_panel;
mod state;
mod status_bar;
mod sync;
mod task;

pub use clock::Clock;
pub use confetti::Confetti;
pub use connection::{CONNECTION, connect};
pub use controls::Tools;
pub use custom::Custom;
pub use figures::FigureList;
pub use me::Whoami;
pub use race_seat::{RaceSeat, Seat};
pub use screen::PlayPage;
pub use state::Play;
pub use status_bar::{StatusBar, status_class};
pub use sync::{AccountSync, Standing};
pub use task::Task;
