//! One cell. It draws its own face signal as a single element and listens to nothing.

use std::sync::Arc;

use leptos::prelude::*;
use minesweeper_core::{Cell as Address, Grid, Tile};
use minesweeper_session::{effect::Mark, game::aids::NumberState};
use minesweeper_text::{Joint, Text, text};
use minesweeper_words as words;
use web_sys::Event;

use super::{faces::Face, measures::thousandths};
use crate::{platform::events, ui::say};

/// The cell that an event is aimed at.
pub fn cell_of(event: &Event) -> Option<Address> {
    events::target(event)?.get_attribute("data-cell")?.parse().ok()
}

/// Margins that take a column's cells from the start of their rows to their places, and give the
/// next cell the same start. They are the same in every row, so browsers reuse the style.
fn place(grid: Grid, column: u8) -> String {
    let start = grid.centre_of(Address::new(0, 0));
    let centre = grid.centre_of(Address::new(column, 0));
    let left = thousandths(centre.x - start.x);
    let top = thousandths(centre.y - start.y);
    if top == 0 {
        return format!("margin-left:calc(var(--cell)*{column})");
    }
    let cells = |length: i32| format!("calc(var(--cell)*{length}/1000)");
    // Chromium does not reuse a style whose shorthand holds a variable.
    format!("margin-left:{};margin-top:{};margin-bottom:{}", cells(left), cells(top), cells(-1000 - top))
}

fn state(tile: Tile) -> &'static str {
    match tile {
        Tile::Covered => "covered",
        Tile::Flagged => "flagged",
        Tile::Open { .. } => "open",
        Tile::Found | Tile::Mine => "mine",
        Tile::Exploded => "exploded",
        Tile::WrongFlag => "wrong-flag",
    }
}

/// Most cells of a large board have nothing to add to their tile, and cost one message and no list.
fn label(cell: Address, Face { tile, start, question, mark, number_state, risk, .. }: Face) -> Text {
    let label = words::label(cell, tile);
    let notes = [
        start.then_some(text!("cell-start")),
        question.then_some(text!("cell-question")),
        mark.map(Mark::label),
        (number_state == Some(NumberState::Overflagged)).then_some(text!("cell-overflagged")),
        risk.filter(|_| tile == Tile::Covered).map(|risk| text!("cell-risk", risk = risk)),
    ];
    if notes.iter().all(Option::is_none) {
        return label;
    }
    Text::list(Joint::Comma, [label].into_iter().chain(notes.into_iter().flatten()))
}

#[component]
pub fn Cell(grid: Grid, cell: Address, face: Arc<ArcRwSignal<Face>>) -> impl IntoView {
    let place = place(grid, cell.column());
    // One closure for the whole element means one effect per cell, not a dozen, and a board draws a thousand cells.
    move || {
        let face = face.get();
        let Face { tile, pressed, pending, cursor, start, question, planted, number_state, mark, risk } =
            face;
        let number = tile.number().filter(|&number| number > 0).map(|number| number.to_string());
        let risk = risk.filter(|_| tile == Tile::Covered).map(|risk| risk.to_string());
        let hinted = matches!(tile, Tile::Open { hinted: true, .. } | Tile::Found);
        let mark = mark.map(|mark| match mark {
            Mark::Clue => "clue",
            Mark::Mine => "mine",
            Mark::Safe => "safe",
            Mark::Guess => "guess",
            Mark::Played => "played",
            Mark::Supposed => "supposed",
        });
        let look = match number_state {
            Some(NumberState::Finished) => Some("finished"),
            Some(NumberState::Overflagged) => Some("overflagged"),
            None if question => Some("question"),
            None => planted.then_some("planted"),
        };
        let text = number
            .clone()
            .or(risk.as_ref().map(|risk| format!("{risk}<small>%</small>")))
            .unwrap_or_default();
        view! {
            <div
                role="gridcell"
                style=place.clone()
                data-cell=cell.to_string()
                aria-label=say(&label(cell, face))
                aria-colindex=cell.column() + 1
                data-state=state(tile)
                tabindex=if cursor { "0" } else { "-1" }
                data-number=number
                data-hinted=hinted
                data-hint-tile={matches!(tile, Tile::Open { hint_tile: true, .. })}
                data-pressed={(pressed || pending) && tile == Tile::Covered}
                data-mark=mark.or(start.then_some("start"))
                data-look=look
                data-cursor=cursor
                data-risk=risk
                inner_html=text
            ></div>
        }
    }
}
