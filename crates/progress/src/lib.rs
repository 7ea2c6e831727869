//! A browser's history of games. A [`RequestEnvelope`] goes in, with the games that have ended since the last one;
//! figures, drills or a file come out. With the `worker` feature this crate is a web worker's own
//! WebAssembly, over IndexedDB. The page links only the types. The worker has no catalogue, so what it has to say
//! travels as a [`Text`](minesweeper_text::Text).
//!
//! It is internal to Minesweeper, and not an API.

mod archive;
mod calendar;
mod chart;
mod csv;
mod drills;
mod entry;
mod file;
mod games_list;
mod kept_replay;
mod outbox;
mod overview;
mod request;
mod review;
pub mod round;
mod running_totals;
mod store;
mod sync;
mod tally;
#[cfg(test)]
mod tests;
mod win_message;
#[cfg(feature = "worker")]
mod worker;

pub use archive::MOST_REPLAY_MB;
pub use calendar::{Calendar, Day};
pub use chart::Scale;
pub use drills::{Due, Practice};
pub use entry::{Entry, GameOutcome, Kind, Loss};
pub use file::{File, Imported, LARGEST_MB};
pub use games_list::{GameOrder, GamesPage, GamesQuery};
pub use kept_replay::KeptReplay;
pub use overview::{KindDetails, Overview};
pub use request::{
    Reply, Request, RequestEnvelope, Response, hand_over, handle_request, store_ended_games, take_over,
};
pub use running_totals::{Totals, Win};
pub use store::{StorageError, Store};
pub use tally::Tally;
