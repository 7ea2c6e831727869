//! What the tests share. Whatever a machine may lack comes as an `Option`: on `None` the reason has been
//! printed, and the test returns.

mod checks;
mod client;
mod command;
mod files;
mod game;
mod postgres;
mod relay;
mod server;
mod system;
mod threads;

pub use checks::{assert_contains, assert_has, assert_match, capture, captures, merged};
pub use client::{Client, FORM, PASSWORD, Reply, read_status};
pub use command::{
    CommandOutput, binary, command, command_under, is_release, run, run_command, run_command_with_input,
};
pub use files::{FORMAT_1, FORMAT_4, file_names, paths_under, set_mode};
pub use game::{Game, tiny_beginner};
pub use postgres::Database;
pub use relay::Relay;
pub use server::{Server, free_port};
pub use system::{SmallDisk, WallClock, another_machine, in_namespace, skip, skip_unless_ci};
pub use threads::{at_once, wait_until};
