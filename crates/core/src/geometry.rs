//! Where cells lie on the plane: cell to centre and outline, and point back to cell.
//!
//! The unit is the height of a cell, and the origin is the top left of the grid's bounding box.

use crate::{Cell, Grid, Shape};

const SQRT_3: f64 = 1.732_050_807_568_877_2;
/// Centre to vertex, for a flat-topped hexagon one unit high.
const SIZE: f64 = 1.0 / SQRT_3;

/// A place or a size on the plane, in cell heights.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// Rightwards.
    pub x: f64,
    /// Downwards.
    pub y: f64,
}

impl Shape {
    /// The width and height of one cell.
    pub fn extent(self) -> Point {
        Point { x: if self == Self::Hex { 2.0 * SIZE } else { 1.0 }, y: 1.0 }
    }

    /// A cell's corners relative to its centre, clockwise.
    pub fn vertices(self) -> Vec<Point> {
        let half = SIZE / 2.0;
        let corners: &[(f64, f64)] = match self {
            Self::Square => &[(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)],
            Self::Hex => &[(SIZE, 0.0), (half, 0.5), (-half, 0.5), (-SIZE, 0.0), (-half, -0.5), (half, -0.5)],
        };
        corners.iter().map(|&(x, y)| Point { x, y }).collect()
    }
}

impl Grid {
    /// The width and height of the whole grid.
    pub fn extent(self) -> Point {
        let columns = f64::from(self.columns());
        let x = match self.shape() {
            Shape::Square => columns,
            Shape::Hex => SIZE * (1.5 * columns + 0.5),
        };
        Point { x, y: f64::from(self.rows()) }
    }

    /// The centre of a cell. Each is computed from its own coordinates, so no error builds up.
    pub fn centre_of(self, cell: Cell) -> Point {
        let (column, row) = (f64::from(cell.column()), f64::from(cell.row()));
        match self.shape() {
            Shape::Square => Point { x: column + 0.5, y: row + 0.5 },
            Shape::Hex => {
                let (radius, extent) = (f64::from(self.centre().row()), self.extent());
                let (q, r) = (column - radius, row - radius);
                Point {
                    x: extent.x / 2.0 + SIZE * 1.5 * q,
                    y: extent.y / 2.0 + SIZE * SQRT_3 * (r + q / 2.0),
                }
            }
        }
    }

    /// The cell under a point, or `None` off the grid.
    pub fn cell_at(self, point: Point) -> Option<Cell> {
        let (column, row) = match self.shape() {
            Shape::Square => (point.x.floor(), point.y.floor()),
            Shape::Hex => {
                let (radius, extent) = (f64::from(self.centre().row()), self.extent());
                let q = (point.x - extent.x / 2.0) / (SIZE * 1.5);
                let r = (point.y - extent.y / 2.0) / (SIZE * SQRT_3) - q / 2.0;
                let (q, r) = cube_round(q, r);
                (q + radius, r + radius)
            }
        };
        let inside = |n: f64| (0.0..=f64::from(u8::MAX)).contains(&n).then_some(n as u8);
        Some(Cell::new(inside(column)?, inside(row)?)).filter(|&cell| self.contains(cell))
    }
}

/// Rounds all three cube coordinates, then restores q + r + s = 0 on the one that moved most.
fn cube_round(q: f64, r: f64) -> (f64, f64) {
    let s = -q - r;
    let (round_q, round_r, round_s) = (q.round(), r.round(), s.round());
    let (error_q, error_r, error_s) = ((round_q - q).abs(), (round_r - r).abs(), (round_s - s).abs());
    if error_q > error_r && error_q > error_s {
        (-round_r - round_s, round_r)
    } else if error_r > error_s {
        (round_q, -round_q - round_s)
    } else {
        (round_q, round_r)
    }
}
