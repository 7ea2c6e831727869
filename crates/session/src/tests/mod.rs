//! Whole sessions under test, in a pretend browser with a pretend server, and the input machines
//! together, on a pretend board.

mod assists;
mod browser;
mod choosing;
mod daily;
mod dealing;
mod devices;
mod ending;
mod interleaving;
mod keeping;
mod migrating;
mod page;
mod pressing;
mod racing;
mod ranking;
mod records;
mod recovery_code;
mod server;
mod speed;
