//! Whole sessions under test, in a pretend browser with a pretend server, and the input machines
//! together, on a pretend board.

mod browser;
mod choosing;
mod daily;
mod dealing;
mod desk;
mod devices;
mod ending;
mod interleaving;
mod keeping;
mod kindness;
mod migrating;
mod pressing;
mod racing;
mod ranking;
mod records;
mod server;
