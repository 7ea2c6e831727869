//! The column letters and row numbers, in strips that stay in view while the board pans. Screen
//! readers skip them, since each cell says its own name.

use leptos::prelude::*;
use minesweeper_core::{Cell, Grid, Shape};

use super::measures::thousandths;

#[component]
pub fn Labels(grid: Grid) -> impl IntoView {
    // On a hex board a letter stands over its column's first cell, and on the left over a row's number too.
    let column = |column| {
        let x = thousandths(grid.centre_of(Cell::new(column, 0)).x);
        let first = Cell::new(column, grid.centre().row().saturating_sub(column));
        let place = match grid.shape() {
            Shape::Square => format!("--x:{x}"),
            Shape::Hex => format!("--x:{x};--y:{}", thousandths(grid.centre_of(first).y)),
        };
        view! {
            <b style=place data-left={grid.shape() == Shape::Hex && first.row() > 0}>
                {Cell::column_name(column)}
            </b>
        }
    };
    // A hex row slopes, so its label follows the row to wherever it enters the view.
    let row = |row| {
        let first = grid.centre_of(Cell::new(grid.columns_in(row).start, row));
        let place = (grid.shape() == Shape::Hex)
            .then(|| format!("--x:{};--y:{}", thousandths(first.x), thousandths(first.y)));
        view! { <b style=place>{row + 1}</b> }
    };
    view! {
        <div class="column-labels" aria-hidden="true" translate="no">
            {(0..grid.columns()).map(column).collect_view()}
        </div>
        <div class="row-labels" aria-hidden="true">
            {(0..grid.rows()).map(row).collect_view()}
        </div>
    }
}
