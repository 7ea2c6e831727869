//! One file for each format of replay. Each turns its file into events for the [`Mouse`](crate::mouse::Mouse).

pub mod avf;
pub mod evf;
pub mod mvf;
pub mod rawvf;
pub mod rmv;

use minesweeper_core::Grid;

use crate::replay::{Point, Trace};

/// What our files give as their maker.
const PROGRAM: &str = "Minesweeper (Rust)";
/// The size of a cell wherever a format does not say.
const CELL_PX: u32 = 16;

/// Where a trace is written. Off the board is just past its far corner.
fn pixel_of(trace: &Trace, grid: Grid) -> (i16, i16) {
    let far = |cells: u8| u16::from(cells) * Point::PER_CELL;
    let Point { x, y } = trace.point.unwrap_or(Point { x: far(grid.columns()), y: far(grid.rows()) });
    (x as i16, y as i16)
}
