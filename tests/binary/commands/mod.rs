//! The terminal commands, run as a user runs them: arguments and input in, text and a status out.

mod convert;
mod input;
mod sites;
mod solving;

use std::fs;

use serde_json::Value;

use crate::support::{CommandOutput, command, run_command_with_input};

/// Runs in an empty folder with these files.
fn run_with(files: &[(&str, &[u8])], arguments: &[&str], input: &str) -> CommandOutput {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    run_command_with_input(command(folder.path()).args(arguments), input)
}

/// Takes arguments with a space between each and the next.
fn run_line(arguments: &str, input: &str) -> CommandOutput {
    run_with(&[], &arguments.split(' ').collect::<Vec<_>>(), input)
}

fn lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
