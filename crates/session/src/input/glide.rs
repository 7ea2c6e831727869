//! A flung board's momentum: a finger's drag and frames in, distances to pan out.

use minesweeper_core::Point;

use super::geometry::{length, scaled};

/// Pixels per millisecond, below which the board stops.
const SLOWEST: f64 = 0.1;
/// A finger that rests this long before it lifts flings nothing.
const REST_MS: f64 = 60.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Glide {
    /// Pixels per millisecond.
    velocity: Point,
    /// When the finger last moved, or the last frame came.
    last_ms: f64,
    is_under_way: bool,
}

impl Glide {
    /// A finger has landed, or moved the board by this much.
    pub fn follow(&mut self, by: Point, now_ms: f64) {
        let velocity = scaled(by, 1.0 / (now_ms - self.last_ms).max(8.0));
        *self = Self { velocity, last_ms: now_ms, is_under_way: false };
    }

    /// Whether a finger that lifts now is still moving.
    pub fn is_flung(self, now_ms: f64) -> bool {
        now_ms - self.last_ms < REST_MS && length(self.velocity) > SLOWEST
    }

    /// The last finger has lifted. `room` gives the part of a velocity that the board can follow.
    pub fn release(&mut self, now_ms: f64, room: impl Fn(Point) -> Point) {
        self.is_under_way = self.is_flung(now_ms) && length(room(self.velocity)) > SLOWEST;
        self.last_ms = now_ms;
    }

    /// How far the board goes in this frame, if it is still gliding.
    pub fn advance(&mut self, now_ms: f64, room: impl Fn(Point) -> Point) -> Option<Point> {
        if !self.is_under_way {
            return None;
        }
        let (velocity, ms) = (room(self.velocity), (now_ms - self.last_ms).clamp(0.0, 50.0));
        let is_under_way = length(velocity) > SLOWEST;
        *self = Self { velocity: scaled(velocity, 1.0 - ms / 250.0), last_ms: now_ms, is_under_way };
        is_under_way.then(|| scaled(velocity, ms))
    }

    pub fn is_under_way(self) -> bool {
        self.is_under_way
    }
}
