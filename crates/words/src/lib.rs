//! What the page, the server and the commands all say: tiles, moves, verdicts and times, each as a [`Text`].

mod figures;
mod speech;
mod verdicts;

use minesweeper_text::{Text, text};

pub use crate::{
    figures::{clock, hundredths, moves, percentage, seconds, wait},
    speech::{after_move, chord_refused, counters, label, neighbours, row, safest, status},
    verdicts::{full_verdict, verdict},
};

pub const SEALED: Text = text!("game-replay-sealed");
pub const NO_RACES: Text = text!("game-no-races");
pub const NO_RANKED: Text = text!("game-no-ranked");
