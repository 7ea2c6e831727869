//! Tests that run the real binary as a process and need no browser: its API, its commands and its
//! hosting. The binary is the one that `MINESWEEPER_BIN` names, or else the one that Cargo has just built.

#![cfg(unix)]
#![allow(clippy::unwrap_used, reason = "a helper that fails should fail its test")]

mod api;
mod commands;
mod hosting;
mod support;
