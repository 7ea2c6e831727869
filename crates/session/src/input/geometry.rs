//! Points and boxes in the window, in pixels.

use minesweeper_core::Point;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Rect {
    pub fn size(self) -> Point {
        Point { x: self.right - self.left, y: self.bottom - self.top }
    }

    pub fn middle(self) -> Point {
        Point { x: (self.left + self.right) / 2.0, y: (self.top + self.bottom) / 2.0 }
    }

    pub fn contains(self, Point { x, y }: Point) -> bool {
        (self.left..self.right).contains(&x) && (self.top..self.bottom).contains(&y)
    }
}

pub fn between(from: Point, to: Point) -> Point {
    Point { x: to.x - from.x, y: to.y - from.y }
}

pub fn scaled(point: Point, factor: f64) -> Point {
    Point { x: point.x * factor, y: point.y * factor }
}

pub fn length(Point { x, y }: Point) -> f64 {
    (x * x + y * y).sqrt()
}

pub fn distance(a: Point, b: Point) -> f64 {
    length(between(a, b))
}
