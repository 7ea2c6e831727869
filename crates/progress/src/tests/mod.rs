//! The archive in a store in memory, fed by real sessions and by made-up histories.

mod figures;
mod files;
pub mod harness;
mod playing;
mod sync;
