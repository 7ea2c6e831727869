//! Ranked play on the page: a game that the server referees, and the connection that takes its moves there.

pub mod connection;
pub mod game;
pub mod reply;
pub(crate) mod updates;
