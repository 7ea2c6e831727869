//! Where a board lies in the window. Measured rectangles go in; points pass between the window's pixels
//! and the plane of cells, which the style sheet may have drawn a quarter turn clockwise.

use minesweeper_core::{Grid, Point};
use minesweeper_session::input::geometry::Rect;

/// A length in thousandths of a cell, as the style sheet takes it.
pub fn thousandths(length: f64) -> i32 {
    (length * 1000.0).round() as i32
}

#[derive(Clone, Copy)]
pub struct Measures {
    pub frame: Rect,
    /// The part of the frame that no message can cover.
    pub clear: Rect,
    pub cells: Rect,
    /// A cell's height in pixels.
    pub size: f64,
    /// The width of the label strips, which cover the cells that pan under them.
    pub strip: f64,
    pub is_turned: bool,
}

impl Measures {
    /// `None` for a board that is not laid out.
    pub fn new(grid: Grid, frame: Rect, clear: Rect, cells: Rect, strip: f64) -> Option<Self> {
        let is_turned = grid.columns() > grid.rows() && cells.size().y > cells.size().x;
        let size = cells.size().y / if is_turned { grid.extent().x } else { grid.extent().y };
        (size > 0.0).then_some(Self { frame, clear, cells, size, strip, is_turned })
    }

    /// A point of the window, in cell heights.
    pub fn on_plane(self, at: Point) -> Point {
        let Rect { left, top, right, .. } = self.cells;
        let (x, y) = if self.is_turned { (at.y - top, right - at.x) } else { (at.x - left, at.y - top) };
        Point { x: x / self.size, y: y / self.size }
    }

    pub fn in_window(self, point: Point) -> Point {
        let Rect { left, top, right, .. } = self.cells;
        let x = point.x * self.size;
        let y = point.y * self.size;
        if self.is_turned { Point { x: right - y, y: top + x } } else { Point { x: left + x, y: top + y } }
    }

    pub fn is_in_frame(self, point: Point) -> bool {
        self.frame.contains(self.in_window(point))
    }

    /// The point of the plane that is in the middle of the frame.
    pub fn middle(self) -> Point {
        self.on_plane(self.frame.middle())
    }

    /// The part of the frame in which cells can be seen.
    pub fn showing(self) -> Rect {
        Rect {
            left: self.frame.left + self.strip - 1.0,
            top: self.frame.top + self.strip - 1.0,
            ..self.frame
        }
    }

    /// The sides on which more of the board lies.
    pub fn hidden_sides(self) -> Vec<&'static str> {
        let cells = self.cells;
        let showing = self.showing();
        let sides = [
            ("left", showing.left - cells.left),
            ("right", cells.right - showing.right),
            ("top", showing.top - cells.top),
            ("bottom", cells.bottom - showing.bottom),
        ];
        sides.into_iter().filter_map(|(side, hidden)| (hidden > 2.0).then_some(side)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turned_board_has_its_first_cell_at_the_top_right() {
        let grid = Grid::square(30, 16).unwrap();
        let cells = Rect { left: 10.0, top: 50.0, right: 330.0, bottom: 650.0 };
        let frame = Rect { bottom: 400.0, ..cells };
        let measures = Measures::new(grid, frame, frame, cells, 0.0).unwrap();
        for (name, x, y) in [("A1", 320.0, 60.0), ("AD1", 320.0, 640.0), ("A16", 20.0, 60.0)] {
            let cell = name.parse().unwrap();
            assert_eq!(measures.in_window(grid.centre_of(cell)), Point { x, y });
            assert_eq!(grid.cell_at(measures.on_plane(Point { x, y })), Some(cell));
        }
        assert_eq!(measures.hidden_sides(), ["bottom"]);
    }
}
