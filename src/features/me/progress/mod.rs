//! `/progress`: the player's history of games, its figures, and its export.

mod calendar;
mod chart;
mod data;
mod details;
mod games;
mod page;

use crate::{platform::chunk::chunk, ui::View};

chunk!(
    pub static PAGE: View = page::progress, in progress
);
