//! The shapes of cells and boards as SVG paths: a grid and cells in, a path in thousandths of a cell out.

use minesweeper_core::{Cell, Grid, Point};

use super::measures::thousandths;

/// For an `<svg>` whose units are those of the paths.
pub fn view_box(grid: Grid) -> String {
    format!("0 0 {} {}", thousandths(grid.extent().x), thousandths(grid.extent().y))
}

fn command(letter: char, x: f64, y: f64) -> String {
    format!("{letter}{} {}", thousandths(x), thousandths(y))
}

/// The line from one of a cell's corners to the next.
fn edge(corners: &[Point], index: usize, scale: f64) -> String {
    let from = corners[index % corners.len()];
    let to = corners[(index + 1) % corners.len()];
    command('l', (to.x - from.x) * scale, (to.y - from.y) * scale)
}

/// Each cell's outline, scaled about its centre.
pub fn tiles_path(grid: Grid, cells: &[Cell], scale: f64) -> String {
    let corners = grid.shape().vertices();
    let edges: String = (0..corners.len() - 1).map(|index| edge(&corners, index, scale)).collect();
    let tile = |&cell: &Cell| {
        let centre = grid.centre_of(cell);
        command('M', centre.x + corners[0].x * scale, centre.y + corners[0].y * scale) + &edges + "z"
    };
    cells.iter().map(tile).collect()
}

/// The outline of a whole hex board. Each of its six sides is a zigzag of two of a cell's edges.
pub(super) fn honeycomb_path(grid: Grid) -> String {
    let corners = grid.shape().vertices();
    let radius = grid.centre().row();
    let first = grid.centre_of(Cell::new(2 * radius, radius));
    let mut path = command('M', first.x + corners[0].x, first.y + corners[0].y);
    for side in 0..corners.len() {
        let out = edge(&corners, side, 1.0);
        let back = edge(&corners, side + 1, 1.0);
        path += &((out.clone() + &back).repeat(radius.into()) + &out);
    }
    path + "z"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_honeycomb_goes_once_round_the_whole_board() {
        for grid in [1, 4, 49].map(|radius| Grid::hex(radius).unwrap()) {
            let mut at = (0, 0);
            let mut points = Vec::new();
            for step in honeycomb_path(grid).split(['M', 'l', 'z']).filter_map(|step| step.split_once(' ')) {
                at = (at.0 + step.0.parse::<i32>().unwrap(), at.1 + step.1.parse::<i32>().unwrap());
                points.push(at);
            }
            assert_eq!(points.first(), points.last());
            let (xs, ys): (Vec<i32>, Vec<i32>) = points.into_iter().unzip();
            for (values, whole) in [(xs, grid.extent().x), (ys, grid.extent().y)] {
                let least = values.iter().min().unwrap();
                let most = values.iter().max().unwrap();
                assert!(
                    least.abs() < 50 && (most - thousandths(whole)).abs() < 50,
                    "{grid}: {least} to {most}"
                );
            }
        }
    }
}
