//! Whole sessions under test, in a pretend browser with a pretend server.

mod browser;
mod dealing;
mod interleaving;
mod keeping;
mod migrating;
mod ranking;
mod server;
