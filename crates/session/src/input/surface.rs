//! The pointer machine's side of a board: what it may ask, and what it tells the board to do.

use minesweeper_core::{Cell, Point};

use super::gesture::Gesture;

/// What the machine may ask of the board. Each answer can cost a layout, so it asks only what it needs.
pub trait Surface {
    /// The cell that is showing at a point of the window.
    fn cell_at(&self, at: Point) -> Option<Cell>;
    fn is_covered(&self, cell: Cell) -> bool;
    /// A cell's height in pixels.
    fn cell_size(&self) -> f64;
    fn can_pan(&self) -> bool;
    /// Whether a drag with one finger or the left button paints, and does not pan.
    fn takes_strokes(&self) -> bool;
    /// The part of a glide's velocity that the board has room to follow.
    fn room_to_glide(&self, velocity: Point) -> Point;
    /// See [`RecentPresses::is_repeat_press`](super::controls::RecentPresses::is_repeat_press).
    fn is_repeat_press(&self, at: Point, now_ms: f64) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reaction {
    Gesture(Gesture, Cell),
    /// What a release would do now.
    Preview(Option<(Gesture, Cell)>),
    /// A drag has crossed this cell.
    Stroke {
        cell: Cell,
        is_first: bool,
    },
    /// Move the board by this many pixels.
    Pan(Point),
    Zoom {
        factor: f64,
        about: Point,
    },
    /// Keep this finger's events coming, even if the cell under it leaves the page.
    Capture(i32),
    /// Call `Pointer::hold` after the long-press time, in place of any earlier call.
    AwaitHold,
    /// Call `Pointer::glide` on the next frame.
    AwaitFrame,
}

pub(super) fn gestures(gesture: Option<(Gesture, Cell)>) -> Vec<Reaction> {
    gesture.map(|(gesture, cell)| Reaction::Gesture(gesture, cell)).into_iter().collect()
}
