//! The form for a custom board, checked as it is typed: a board to begin from in, a valid one out.

use leptos::{ev::SubmitEvent, prelude::*};
use minesweeper_core::{Board, BoardError, Grid, Shape};

use crate::ui::{Button, Switch, Words};

#[component]
pub fn Custom(from: Board, action: &'static str, #[prop(into)] on_board: Callback<Board>) -> impl IntoView {
    let grid = from.grid();
    let is_hex = RwSignal::new(grid.shape() == Shape::Hex);
    let sizes = [grid.columns(), grid.rows(), (grid.columns() / 2).min(Grid::MAX_RADIUS)];
    let [columns, rows, radius] = sizes.map(|size| RwSignal::new(size.to_string()));
    let mines = RwSignal::new(from.mines().to_string());
    let board = move || -> Result<Board, BoardError> {
        match is_hex.get() {
            true => format!("hex{}/{}", radius.get(), mines.get()).parse(),
            false => format!("{}x{}/{}", columns.get(), rows.get(), mines.get()).parse(),
        }
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Ok(board) = untrack(board) {
            on_board.run(board);
        }
    };
    view! {
        <form class="custom" aria-label="Custom" on:submit=submit>
            <Switch label="Shape">
                <Button pressed=move || !is_hex.get() on_press=move || is_hex.set(false)>
                    "Squares"
                </Button>
                <Button pressed=move || is_hex.get() on_press=move || is_hex.set(true)>
                    "Hexagons"
                </Button>
            </Switch>
            <div class="fields">
                <Show when=move || is_hex.get()>
                    <Field label="Radius" value=radius />
                </Show>
                <Show when=move || !is_hex.get()>
                    <Field label="Columns" value=columns />
                    <Field label="Rows" value=rows />
                </Show>
                <Field label="Mines" value=mines />
            </div>
            <button tabindex="0" class="primary" disabled=move || board().is_err()>
                {action}
            </button>
            <div role="status">
                <p class=move || if board().is_ok() { "" } else { "warning" }>
                    <Words text=move || describe(board()) />
                </p>
            </div>
        </form>
    }
    .into_any()
}

fn describe(board: Result<Board, BoardError>) -> String {
    match board {
        Ok(board) => {
            let cells = u32::from(board.grid().cell_count());
            let mines = u32::from(board.mines());
            format!("{cells} cells, {}% of them mines.", (mines * 100 + cells / 2) / cells)
        }
        Err(BoardError::Notation) => "Each box needs a whole number.".to_owned(),
        Err(error) => error.to_string(),
    }
}

#[component]
fn Field(label: &'static str, value: RwSignal<String>) -> impl IntoView {
    view! {
        <label>
            {label}<input inputmode="numeric" size="4" value=value.get_untracked() bind:value=value />
        </label>
    }
    .into_any()
}
