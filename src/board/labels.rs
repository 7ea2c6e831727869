//! The column letters and row numbers, in strips that stay in view while the board pans. Screen
//! readers skip them, since each cell says its own name.

use leptos::prelude::*;
use minesweeper_core::{Cell, Grid, Shape};

use super::cell::thousandths;

/// Letters and digits only, so they are written as markup: that is much quicker to hydrate.
#[component]
pub fn Labels(grid: Grid) -> impl IntoView {
    let column = |column| {
        let x = thousandths(grid.centre_of(Cell::new(column, 0)).x);
        format!("<b style=\"--x:{x}\">{}</b>", Cell::column_name(column))
    };
    // A hex row slopes, so its label follows the row to wherever it enters the view.
    let row = |row| {
        if grid.shape() == Shape::Square {
            return format!("<b>{}</b>", row + 1);
        }
        let first = grid.centre_of(Cell::new(grid.columns_in(row).start, row));
        format!("<b style=\"--x:{};--y:{}\">{}</b>", thousandths(first.x), thousandths(first.y), row + 1)
    };
    view! {
        <div class="column-labels" aria-hidden="true" translate="no" inner_html={(0..grid.columns()).map(column).collect::<String>()}></div>
        <div class="row-labels" aria-hidden="true" inner_html={(0..grid.rows()).map(row).collect::<String>()}></div>
    }
    .into_any()
}
