//! One file for each format of replay. Each turns its file into events for the [`Mouse`](crate::mouse::Mouse).

pub mod avf;
pub mod evf;
pub mod mvf;
pub mod rawvf;
pub mod rmv;

use minesweeper_core::Grid;

use crate::{
    mouse::events_of,
    replay::{Point, Replay, Trace},
};

/// What our files give as their maker.
const PROGRAM: &str = "Minesweeper (Rust)";
/// The size of a cell wherever a format does not say.
const CELL_PX: u32 = 16;

/// ms_toollib cannot read a replay that has no event.
const NO_EVENTS: &[Trace] = &[Trace { at_ms: 0, point: None, click: None }];

/// The events to write, each with its trace. A `step` over 1 shortens them: of the traces that are no click, only one
/// in so many is kept, and the last, which gives the time.
fn events(replay: &Replay, step: usize) -> impl Iterator<Item = (Trace, usize)> {
    let trail = if replay.trail.is_empty() { NO_EVENTS } else { replay.trail.as_slice() };
    let kept = trail.iter().copied().enumerate().filter(move |&(index, trace)| {
        trace.click.is_some() || index.is_multiple_of(step) || index + 1 == trail.len()
    });
    kept.flat_map(move |(_, trace)| events_of(&trace, step > 1).iter().map(move |&event| (trace, event)))
}

/// Where a trace is written. One that is off the board goes just past the far corner.
fn pixel_of(trace: &Trace, grid: Grid) -> (i16, i16) {
    let far = |cells: u8| u16::from(cells) * Point::PER_CELL;
    let Point { x, y } = trace.point.unwrap_or(Point { x: far(grid.columns()), y: far(grid.rows()) });
    (x as i16, y as i16)
}
