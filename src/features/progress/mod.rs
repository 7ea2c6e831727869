//! `/progress`: this browser's history of games, its figures, and its export.

mod calendar;
mod chart;
mod data;
mod details;
mod games;
mod page;

use crate::{platform::chunk::chunk, ui::View};

chunk!(
    pub static PROGRESS: View = page::progress, in progress,
    style = concat!(include_str!("../../ui/icons.css"), include_str!("../../ui/form.css"), include_str!("style.css"))
);
