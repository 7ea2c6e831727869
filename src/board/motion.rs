//! The board's animations, drawn as an SVG overlay. The cells beneath are correct at once and the overlay
//! takes no press, so no animation can delay a move. `motion.css` has the timing.

use leptos::prelude::*;
use minesweeper_core::{Cell, Grid};
use minesweeper_session::input::geometry::distance;

use super::{
    faces::Faces,
    measures::thousandths,
    outline::{tiles_path, view_box},
};

/// A wave has at most this many rings, each one animation, however many cells it crosses.
const RINGS: usize = 14;
/// In cells. What lies further off is out of view, or too far to follow.
const REACH: f64 = 32.0;

/// A cascade, or a win's flags: the cells look covered until a wave from `origin` reaches them.
pub fn ripple(faces: Faces, origin: Cell, cells: &[Cell]) {
    draw(faces, |grid| format!("<g class=\"wave\">{}</g>", rings(grid, origin, cells)));
}

/// A blast at the mine that was hit, and a slower wave through the others.
pub fn explode(faces: Faces, hit: Cell, others: &[Cell]) {
    draw(faces, |grid| {
        let (x, y) = (thousandths(grid.centre_of(hit).x), thousandths(grid.centre_of(hit).y));
        let blast = format!("<circle class=\"blast\" cx=\"{x}\" cy=\"{y}\" r=\"2400\"/>");
        format!("<g class=\"wave slow\">{}</g>{blast}", rings(grid, hit, others))
    });
}

/// Flashes a number, and the neighbours for which its chord cannot fire.
pub fn flash_refused_chord(faces: Faces, cell: Cell, neighbours: &[Cell]) {
    draw(faces, |grid| {
        let number = tiles_path(grid, &[cell], 0.86);
        let around = tiles_path(grid, neighbours, 0.86);
        format!("<g class=\"refused-chord\"><path d=\"{around}\"/><path d=\"{number}\"/></g>")
    });
}

fn draw(faces: Faces, shapes: impl FnOnce(Grid) -> String) {
    let grid = faces.grid.get_untracked();
    // The same markup would not be drawn again, so a repeat gains or loses a space.
    let space = if faces.overlay_markup.read_untracked().ends_with(' ') { "" } else { " " };
    faces.overlay_markup.set(format!("<svg viewBox=\"{}\">{}</svg>{space}", view_box(grid), shapes(grid)));
}

fn rings(grid: Grid, origin: Cell, cells: &[Cell]) -> String {
    let away = |cell: Cell| distance(grid.centre_of(origin), grid.centre_of(cell));
    let near = || cells.iter().copied().filter(|&cell| cell != origin && away(cell) <= REACH);
    let width = (near().map(away).fold(0.0, f64::max) / RINGS as f64).max(1.0);
    let mut rings = vec![Vec::new(); RINGS + 1];
    for cell in near() {
        rings[(away(cell) / width).round() as usize].push(cell);
    }
    let ring = |(index, cells): (usize, &Vec<Cell>)| {
        format!("<path style=\"--ring:{index}\" d=\"{}\"/>", tiles_path(grid, cells, 0.8))
    };
    rings.iter().enumerate().filter(|(_, cells)| !cells.is_empty()).map(ring).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wave_over_the_largest_board_has_few_rings_and_only_the_cells_in_reach() {
        let grid = Grid::square(100, 100).unwrap();
        let markup = rings(grid, Cell::new(0, 0), &grid.cells().collect::<Vec<Cell>>());
        assert_eq!(markup.matches("<path").count(), RINGS + 1);
        assert!((800..900).contains(&markup.matches('M').count()));
    }
}
