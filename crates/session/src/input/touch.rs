//! Fingers as a state machine: touches in; taps, long presses, pans and pinches out. Once a touch
//! has moved or a second finger has landed, nothing plays until every finger has lifted.

use minesweeper_core::{Cell, Point};

use super::geometry::distance;

/// How far a finger may wander, in pixels, and still be pressing.
const SLOP: f64 = 10.0;

/// How the view should follow the fingers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drag {
    pub from: Point,
    pub to: Point,
    pub scale: f64,
}

#[derive(Clone, Debug, Default)]
pub struct Touch {
    fingers: Vec<(i32, Point)>,
    /// Whether a lone finger has not moved, and may yet play.
    is_tapping: bool,
    /// The cell on which it landed.
    cell: Option<Cell>,
    dragging: bool,
}

impl Touch {
    pub fn land(&mut self, finger: i32, at: Point, may_play: bool, cell: Option<Cell>) {
        self.fingers.retain(|&(other, _)| other != finger);
        self.dragging = !self.fingers.is_empty();
        (self.is_tapping, self.cell) = (may_play && !self.dragging, cell);
        self.fingers.push((finger, at));
    }

    pub fn slide(&mut self, finger: i32, to: Point) -> Option<Drag> {
        let index = self.fingers.iter().position(|&(other, _)| other == finger)?;
        let from = self.fingers[index].1;
        if !self.dragging && distance(from, to) <= SLOP {
            return None;
        }
        (self.dragging, self.is_tapping, self.fingers[index].1) = (true, false, to);
        Some(match self.fingers.iter().find(|&&(other, _)| other != finger) {
            None => Drag { from, to, scale: 1.0 },
            Some(&(_, anchor)) => {
                let middle = |at: Point| Point { x: (at.x + anchor.x) / 2.0, y: (at.y + anchor.y) / 2.0 };
                let scale = distance(to, anchor).max(1.0) / distance(from, anchor).max(1.0);
                Drag { from: middle(from), to: middle(to), scale }
            }
        })
    }

    /// The long-press timer or a `contextmenu` event. Whichever comes second finds nothing to do.
    pub fn hold(&mut self) -> Option<Cell> {
        let cell = self.pressing();
        self.is_tapping = false;
        cell
    }

    /// Whether it was a tap. A quick swipe may be reported with no move before its end.
    pub fn lift(&mut self, finger: i32, at: Point) -> bool {
        self.slide(finger, at);
        self.fingers.retain(|&(other, _)| other != finger);
        std::mem::take(&mut self.is_tapping)
    }

    /// The cell that a lift would play.
    pub fn pressing(&self) -> Option<Cell> {
        self.cell.filter(|_| self.is_tapping)
    }

    pub fn has(&self, finger: i32) -> bool {
        self.fingers.iter().any(|&(other, _)| other == finger)
    }

    pub fn is_down(&self) -> bool {
        !self.fingers.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CELL: Cell = Cell::new(0, 0);

    fn at(x: f64) -> Point {
        Point { x, y: 0.0 }
    }

    fn touching() -> Touch {
        let mut touch = Touch::default();
        touch.land(1, at(0.0), true, Some(CELL));
        touch
    }

    #[test]
    fn a_wobbly_tap_still_taps() {
        let mut touch = touching();
        assert_eq!((touch.slide(1, at(8.0)), touch.lift(1, at(8.0))), (None, true));
    }

    #[test]
    fn a_long_press_acts_once() {
        let mut touch = touching();
        assert_eq!((touch.hold(), touch.hold(), touch.lift(1, at(0.0))), (Some(CELL), None, false));
    }

    #[test]
    fn a_drag_pans_and_never_plays_even_if_it_comes_back() {
        let mut touch = touching();
        assert_eq!(touch.slide(1, at(40.0)), Some(Drag { from: at(0.0), to: at(40.0), scale: 1.0 }));
        touch.slide(1, at(0.0));
        assert_eq!((touch.hold(), touch.lift(1, at(0.0))), (None, false));
    }

    #[test]
    fn a_second_finger_pinches_and_never_plays() {
        let mut touch = touching();
        touch.land(2, at(100.0), true, Some(CELL));
        assert_eq!(touch.slide(2, at(200.0)), Some(Drag { from: at(50.0), to: at(100.0), scale: 2.0 }));
        assert_eq!((touch.hold(), touch.lift(2, at(200.0)), touch.lift(1, at(0.0))), (None, false, false));
    }
}
