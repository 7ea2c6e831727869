//! Shorthands and seeded generators of grids, layouts and positions.

use minesweeper_core::*;
use proptest::{prelude::*, test_runner::RngSeed};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

pub fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

pub fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

pub fn layout(rows: &[&str]) -> Layout {
    Layout::from_rows(Shape::Square, rows).unwrap()
}

pub fn position(mines: u32, rows: &[&str]) -> Position {
    Position::from_rows(Shape::Square, mines, rows).unwrap()
}

/// Plays moves such as `oA1 fB2 cC3`, a second apart.
pub fn played(layout: Layout, moves: &str) -> Game {
    let timed = |(i, text)| format!("{}{text}", i * 1000).parse().unwrap();
    let moves: Vec<TimedMove> = moves.split_whitespace().enumerate().map(timed).collect();
    Game::replay(layout.board(), Some(layout), &moves).unwrap()
}

pub fn grids(side: u32, radius: u32) -> impl Strategy<Value = Grid> {
    prop_oneof![
        (2..=side, 2..=side).prop_map(|(columns, rows)| Grid::square(columns, rows).unwrap()),
        (1..=radius).prop_map(|radius| Grid::hex(radius).unwrap()),
    ]
}

/// Layouts made without the dealer, with a safe start.
pub fn layouts(side: u32, radius: u32, hint_share: f64) -> impl Strategy<Value = Layout> {
    (grids(side, radius), 0.05..0.35, any::<u64>()).prop_map(move |(grid, density, seed)| {
        let mut rng = rng(seed);
        let mut ground = CellMap::from_fn(grid, |_| match rng.random::<f64>() {
            roll if roll < density => Ground::Mine,
            roll if roll < density + hint_share => Ground::Hint,
            _ => Ground::Safe,
        });
        let cells: Vec<Cell> = grid.cells().collect();
        let start = rng.random_range(0..cells.len());
        ground[cells[start]] = Ground::Safe;
        ground[cells[(start + rng.random_range(1..cells.len())) % cells.len()]] = Ground::Mine;
        Layout::new(ground).unwrap().with_start(Some(cells[start])).unwrap()
    })
}

/// Shows a share of the layout's cells at random, and scatters flags that mean nothing.
pub fn scatter(layout: &Layout, share: f64, seed: u64) -> Position {
    let (mut rng, mut position) = (rng(seed), Position::covered(layout.board()));
    for cell in layout.board().grid().cells() {
        let tile = match layout.is_mine(cell) {
            false if rng.random_bool(share) => {
                Tile::Open { number: layout.number(cell), hinted: false, hint_tile: false }
            }
            true if rng.random_bool(0.1) => Tile::Found,
            _ if rng.random_bool(0.05) => Tile::Flagged,
            _ => Tile::Covered,
        };
        position.apply(Change { cell, tile });
    }
    position
}
