//! The replay that was last opened from a file, on its way from the analysis page to the viewer. It lasts as long as
//! the tab does, and never reaches the session, so it counts for nothing.

use std::sync::{Mutex, PoisonError};

use minesweeper_formats::Replay;

pub const PATH: &str = "/analyse/replay";

static LATEST: Mutex<Option<Replay>> = Mutex::new(None);

pub fn keep(replay: Replay) {
    *LATEST.lock().unwrap_or_else(PoisonError::into_inner) = Some(replay);
}

pub fn latest() -> Option<Replay> {
    LATEST.lock().unwrap_or_else(PoisonError::into_inner).clone()
}
