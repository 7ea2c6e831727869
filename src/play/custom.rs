//! The form for a custom board, checked as it is typed: a board to begin from in, a valid one out.

use leptos::{ev::SubmitEvent, prelude::*};
use minesweeper_core::{Board, BoardError, Grid, Shape};
use minesweeper_text::{Text, text};

use crate::{
    platform::events,
    ui::{Button, Switch, Words, say, t},
};

#[component]
pub fn Custom(from: Board, action: String, #[prop(into)] on_board: Callback<Board>) -> impl IntoView {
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
        <form class="custom" aria-label=t!("custom-label") on:submit=submit>
            <Switch label=t!("custom-shape")>
                <Button pressed=move || !is_hex.get() on_press=move || is_hex.set(false)>
                    {t!("custom-squares")}
                </Button>
                <Button pressed=move || is_hex.get() on_press=move || is_hex.set(true)>
                    {t!("custom-hexagons")}
                </Button>
            </Switch>
            <div class="fields">
                <Show when=move || is_hex.get()>
                    <Field label=t!("custom-radius") value=radius />
                </Show>
                <Show when=move || !is_hex.get()>
                    <Field label=t!("custom-columns") value=columns />
                    <Field label=t!("custom-rows") value=rows />
                </Show>
                <Field label=t!("custom-mines") value=mines />
            </div>
            <button tabindex="0" class="primary" disabled=move || board().is_err()>
                {action}
            </button>
            <div role="status">
                <p class=move || if board().is_ok() { "" } else { "warning" }>
                    <Words text=move || say(&describe(board())) />
                </p>
            </div>
        </form>
    }
    .into_any()
}

fn describe(board: Result<Board, BoardError>) -> Text {
    match board {
        Ok(board) => {
            let cells = u32::from(board.grid().cell_count());
            let mines = u32::from(board.mines());
            text!("custom-density", cells = cells, percent = (mines * 100 + cells / 2) / cells)
        }
        Err(BoardError::Notation) => text!("custom-needs-numbers"),
        Err(error) => error.text(),
    }
}

#[component]
fn Field(label: String, value: RwSignal<String>) -> impl IntoView {
    view! {
        <label>
            {label}
            <input
                inputmode="numeric"
                size="4"
                value=value.get_untracked()
                dir="ltr"
                on:input:target=move |event| value.set(in_western_digits(&event.target().value()))
                on:keydown=events::guard_composition
            />
        </label>
    }
    .into_any()
}

/// An input method types full-width digits, and an Arabic or a Persian keyboard its own.
fn in_western_digits(typed: &str) -> String {
    let western = |letter: char| {
        let digit = |zero: char| char::from_digit(u32::from(letter).checked_sub(zero.into())?, 10);
        ['０', '٠', '۰'].into_iter().find_map(digit).unwrap_or(letter)
    };
    typed.chars().map(western).collect()
}
