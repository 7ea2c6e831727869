//! A board in miniature: a grid and which cells to pick out in, an SVG out.

use leptos::prelude::*;
use minesweeper_core::{Board, Cell, CellMap};

use crate::board::{tiles_path, view_box};

/// A board's share of mines, spread by a fixed scramble.
pub fn scattered(board: Board) -> CellMap<bool> {
    let grid = board.grid();
    let mut index = 0_u32;
    CellMap::from_fn(grid, |_| {
        index += 1;
        let scramble = (index * index).wrapping_mul(2_654_435_761) >> 16;
        scramble % u32::from(grid.cell_count()) < board.mines().into()
    })
}

#[component]
pub fn Picture(picked: CellMap<bool>) -> impl IntoView {
    let grid = picked.grid();
    let path = |is_picked| {
        tiles_path(grid, &grid.cells().filter(|&cell| picked[cell] == is_picked).collect::<Vec<Cell>>(), 0.85)
    };
    view! {
        <span class="picture" aria-hidden="true">
            <svg viewBox=view_box(grid)>
                <path d=path(false) />
                <path d=path(true) />
            </svg>
        </span>
    }
    .into_any()
}
