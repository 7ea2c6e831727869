//! Whether a board has been at rest long enough to aim at: its movements in, a yes or no for a press
//! out. A drag, a pinch and the keys are not counted, since the board then goes where the player puts it.

use minesweeper_core::Point;

use super::{SEEN_MS, geometry::Rect};

/// The player expects a board to move under the wheel, and has an eye on it as it slows.
const AFTER_WHEEL_MS: f64 = 150.0;
/// How long a browser goes on scrolling smoothly after a turn of the wheel.
const SMOOTH_SCROLL_MS: f64 = 250.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct BoardMovement {
    still_from_ms: f64,
    wheel_until_ms: f64,
    /// What lies outside this box has only just become part of the board.
    old_frame: Rect,
    whole_from_ms: f64,
}

impl BoardMovement {
    /// The cells have moved, by a glide or by the page's own doing.
    pub fn moved(&mut self, now_ms: f64) {
        self.still_from_ms = self.still_from_ms.max(now_ms + f64::from(SEEN_MS));
    }

    pub fn wheel_turned(&mut self, now_ms: f64) {
        self.wheel_until_ms = now_ms + SMOOTH_SCROLL_MS;
    }

    /// Says whether the wheel did it. A screen reader also scrolls, to the cell that it then clicks.
    pub fn scrolled(&mut self, now_ms: f64) -> bool {
        let is_by_wheel = now_ms < self.wheel_until_ms;
        if is_by_wheel {
            self.still_from_ms = self.still_from_ms.max(now_ms + AFTER_WHEEL_MS);
        }
        is_by_wheel
    }

    /// The frame has changed from `before`, as when a notice gives its room back to the board.
    pub fn reframed(&mut self, before: Rect, now_ms: f64) {
        let old = if now_ms < self.whole_from_ms { self.old_frame } else { before };
        self.old_frame = Rect {
            left: old.left.max(before.left),
            top: old.top.max(before.top),
            right: old.right.min(before.right),
            bottom: old.bottom.min(before.bottom),
        };
        self.whole_from_ms = now_ms + f64::from(SEEN_MS);
    }

    pub fn admits(&self, at: Point, now_ms: f64) -> bool {
        now_ms >= self.still_from_ms && (now_ms >= self.whole_from_ms || self.old_frame.contains(at))
    }
}
