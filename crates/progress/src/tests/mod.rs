//! The archive in a store in memory, fed by real sessions and by made-up histories.

mod bench;
mod figures;
mod files;
mod playing;
