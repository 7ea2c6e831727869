//! The browser's pointer events as plain values. Each time is when the player acted, which on a busy
//! page is well before the event is handled.

use minesweeper_core::{Cell, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Mouse,
    /// Or a pen.
    Finger,
    /// A touch with no width or height. VoiceOver on iOS sends these, with wrong coordinates.
    Sizeless,
}

/// A `PointerEvent`.
#[derive(Clone, Copy, Debug)]
pub struct PointerEvent {
    pub phase: Phase,
    pub device: Device,
    pub id: i32,
    pub is_primary: bool,
    pub at: Point,
    pub button: i16,
    pub buttons: u16,
    pub control: bool,
    pub shift: bool,
    /// Whether its target is within the board's frame.
    pub is_on_board: bool,
    pub time_ms: f64,
}

impl PointerEvent {
    /// Whether a button went down or up, or a finger landed or lifted. A mouse's second button
    /// arrives as a move with `button` set.
    pub(super) fn is_change(&self) -> bool {
        self.phase != Phase::Move || self.button >= 0
    }

    /// A Mac's tap-to-click reports no `buttons`, so they are read only where the phase cannot tell.
    pub(super) fn is_press(&self) -> bool {
        let bit = match self.button {
            0 => 1,
            1 => 4,
            2 => 2,
            _ => 0,
        };
        self.phase == Phase::Down || (self.phase == Phase::Move && self.buttons & bit != 0)
    }
}

/// A `click` or a `contextmenu`.
#[derive(Clone, Copy, Debug)]
pub struct Click {
    pub at: Point,
    /// Its target, if that is a cell of the board.
    pub cell: Option<Cell>,
    /// How many clicks in a row it is; 0 from a key, and from most screen readers.
    pub count: i32,
    pub is_on_board: bool,
    pub time_ms: f64,
}

/// A `WheelEvent`, in pixels. A trackpad's pinch is one with `control`.
#[derive(Clone, Copy, Debug)]
pub struct Wheel {
    pub at: Point,
    pub delta: Point,
    pub control: bool,
    pub time_ms: f64,
}
