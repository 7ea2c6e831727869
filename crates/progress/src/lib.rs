//! A browser's history of games. An [`Ask`] goes in, with the games that have ended since the last one;
//! figures, drills or a file come out. With the `worker` feature this crate is a web worker's own
//! WebAssembly, over IndexedDB. The page links only the types.
//!
//! It is internal to Minesweeper, and not an API.

mod archive;
mod calendar;
mod chart;
mod csv;
mod drills;
mod entry;
mod file;
mod judge;
mod ledger;
mod overview;
mod remark;
mod request;
mod store;
mod tally;
#[cfg(test)]
mod tests;
#[cfg(feature = "worker")]
mod worker;

pub use archive::{MOST_REPLAY_MB, MOST_REPLAYS};
pub use calendar::{Calendar, Day};
pub use chart::Scale;
pub use drills::{Due, Practice};
pub use entry::{Entry, Kind, Loss, Outcome};
pub use file::{Imported, LARGEST_MB};
pub use ledger::{Totals, Win};
pub use overview::{Listed, Overview, Sheet};
pub use request::{Ask, Reply, Request, Told, carry_out, take_in};
pub use store::{Store, Trouble};
pub use tally::Tally;
