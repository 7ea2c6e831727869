//! Adjacency and geometry on both shapes.

use minesweeper_core::*;
use proptest::prelude::*;

use crate::{oracle, support::*};

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn neighbours_are_the_cells_at_distance_one(grid in grids(12, 6)) {
        for a in grid.cells() {
            let touching = grid.cells().filter(|&b| oracle::touch(grid.shape(), oracle::at(a), oracle::at(b)));
            prop_assert!(grid.neighbours(a).eq(touching));
        }
    }

    #[test]
    fn points_just_inside_every_corner_and_edge_map_back(grid in grids(100, 49), along in 0.0..1.0) {
        let corners = grid.shape().vertices();
        for cell in grid.cells() {
            let centre = grid.centre_of(cell);
            for (a, b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                let out = |t: f64, scale: f64| Point {
                    x: centre.x + (a.x + (b.x - a.x) * t) * scale,
                    y: centre.y + (a.y + (b.y - a.y) * t) * scale,
                };
                prop_assert_eq!(grid.cell_at(out(0.0, 0.999)), Some(cell));
                prop_assert_eq!(grid.cell_at(out(along, 0.999)), Some(cell));
                prop_assert_ne!(grid.cell_at(out(along, 1.001)), Some(cell));
            }
        }
    }

    #[test]
    fn names_round_trip(grid in grids(100, 49)) {
        for cell in grid.cells().step_by(7) {
            prop_assert_eq!(cell.to_string().to_lowercase().parse(), Ok(cell));
        }
    }
}

#[test]
fn hex_centres_follow_the_axial_formula_at_the_largest_radius() {
    let grid = Grid::hex(49).unwrap();
    assert_eq!(grid.cell_count(), 3 * 49 * 50 + 1);
    let (origin, size) = (grid.centre_of(grid.centre()), Shape::Hex.extent().x / 2.0);
    for cell in grid.cells() {
        let (q, r) = (f64::from(cell.column()) - 49.0, f64::from(cell.row()) - 49.0);
        let at = grid.centre_of(cell);
        assert!((at.x - origin.x - size * 1.5 * q).abs() < 1e-12);
        assert!((at.y - origin.y - size * 3_f64.sqrt() * (r + q / 2.0)).abs() < 1e-12);
        assert!(at.x > size - 1e-9 && at.x < grid.extent().x && at.y > 0.49 && at.y < grid.extent().y);
    }
}

#[test]
fn points_off_the_grid_have_no_cell() {
    for grid in [Grid::square(3, 3).unwrap(), Grid::hex(2).unwrap()] {
        for x in [-0.01, 1e9, f64::NAN, f64::INFINITY] {
            assert_eq!(grid.cell_at(Point { x, y: 1.5 }), None);
        }
    }
}
