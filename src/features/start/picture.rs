//! A board in miniature: a grid and which cells to pick out in, an SVG out.

use leptos::prelude::*;
use minesweeper_core::{Board, Cell, CellMap};

use crate::board::thousandths;

/// A board's share of mines, spread by a fixed scramble.
pub fn scattered(board: Board) -> CellMap<bool> {
    let (grid, mut index) = (board.grid(), 0_u32);
    CellMap::from_fn(grid, |_| {
        index += 1;
        let scramble = (index * index).wrapping_mul(2_654_435_761) >> 16;
        scramble % u32::from(grid.cell_count()) < board.mines().into()
    })
}

#[component]
pub fn Picture(picked: CellMap<bool>) -> impl IntoView {
    let grid = picked.grid();
    let outline = |cell: Cell| -> String {
        let centre = grid.centre_of(cell);
        let corners = grid.shape().vertices().into_iter().map(|corner| {
            format!(
                "{} {} ",
                thousandths(centre.x + corner.x * 0.85),
                thousandths(centre.y + corner.y * 0.85)
            )
        });
        format!("M{}", corners.collect::<String>())
    };
    let path = |is_picked| -> String {
        grid.cells().filter(|&cell| picked[cell] == is_picked).map(outline).collect()
    };
    let (w, h) = (thousandths(grid.extent().x), thousandths(grid.extent().y));
    let svg = format!(
        "<svg viewBox=\"0 0 {w} {h}\"><path d=\"{}\"/><path d=\"{}\"/></svg>",
        path(false),
        path(true)
    );
    view! { <span class="picture" aria-hidden="true" inner_html=svg></span> }.into_any()
}
