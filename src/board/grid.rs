//! The board: an ARIA grid of cells in a frame that pans and zooms. It draws the faces that it is
//! given and reports what the player does. It listens once, not on each cell.

use leptos::prelude::*;
use minesweeper_core::{Cell as Address, Grid, Point, Shape};

use super::{
    camera::Camera,
    cell::{Cell, cell_of, thousandths},
    faces::Faces,
    keyboard,
    labels::Labels,
    outline::{honeycomb_path, svg_for},
    pointer::Listener,
    surface::{Controls, Input, Surface},
};
use crate::{
    platform::{events::handler, time},
    ui::{Each, Handler, Keyed, Reader, Words, changes, effect, live},
};

#[component]
pub fn Board(
    faces: Faces,
    controls: RwSignal<Controls>,
    /// Without it the board can be moved and read, but not played.
    #[prop(optional, into)]
    on_input: Option<Handler<Input>>,
    /// Whether the faces are the real ones yet.
    #[prop(into, default = Reader::from(|| true))]
    ready: Reader<bool>,
) -> impl IntoView {
    // A region's text must change to be spoken, so a repeat gains or loses a space.
    let speech = move || {
        faces.speech.with(|(count, words)| format!("{words}{}", if count % 2 == 1 { "\u{a0}" } else { "" }))
    };
    let on_input = StoredValue::new(on_input);
    let frame = move || {
        let camera = Camera::new(faces.grid.get_untracked(), faces.is_turned);
        let (guard, ripple, dragged_from) = (expect_context(), RwSignal::new(None), RwSignal::new(None));
        let surface = Surface { faces, camera, controls, on_input, guard, ripple, dragged_from };
        view! { <Frame surface ready=ready.clone() /> }.into_any()
    };
    let key = |grid: Grid| u32::from_le_bytes([grid.columns(), grid.rows(), grid.shape() as u8, 0]);
    view! {
        <div class="board" data-hint-tiles=live(move || faces.hint_tiles.get())>
            <Keyed key=move || key(faces.grid.get())>{frame()}</Keyed>
            <div class="gauges"></div>
            <p class="unseen" aria-live="polite" aria-atomic="true" data-testid="announcement"><Words text=speech /></p>
        </div>
    }
    .into_any()
}

/// The grid's size, and a cell's outline with and without its gap, as variables for the style sheet.
fn measures(grid: Grid) -> String {
    let (whole, cell) = (grid.extent(), grid.shape().extent());
    let outline = |scale: f64| {
        let percent = |at: f64, size: f64| ((at / size * scale + 0.5) * 100.0).round() as i32;
        let corner = |at: Point| format!("{}% {}%", percent(at.x, cell.x), percent(at.y, cell.y));
        grid.shape().vertices().into_iter().map(corner).collect::<Vec<String>>().join(",")
    };
    let (w, h, cell_width) = (thousandths(whole.x), thousandths(whole.y), thousandths(cell.x));
    // Where the rows begin. A hex board has no cell there, and it lies above the board.
    let top = thousandths(grid.centre_of(Address::new(0, 0)).y - cell.y / 2.0);
    let (outline, face) = (outline(1.0), outline(0.92));
    format!(
        "--w:{w};--h:{h};--top:{top};--cell-w:{cell_width};--outline:polygon({outline});--face-outline:polygon({face})"
    )
}

#[component]
fn Frame(surface: Surface, ready: Reader<bool>) -> impl IntoView {
    let (Surface { faces, camera, controls, ripple, .. }, is_mounted) = (surface, RwSignal::new(false));
    let (grid, pointer) = (camera.grid, Listener::new(surface));
    effect(move || {
        camera.mount(faces.cursor, Box::new(move |shift| pointer.shifted(shift)));
        pointer.listen();
        keyboard::listen(surface);
        is_mounted.set(true);
    });
    effect(move || {
        let cells = faces.cells_to_reveal.get();
        if !cells.is_empty() {
            time::next_frame(move || pointer.shifted(camera.reveal(&cells)));
        }
    });
    let (messages_gone, refits) = (faces.messages_gone.get_untracked(), faces.refits.get_untracked());
    effect(move || {
        if faces.messages_gone.get() != messages_gone {
            pointer.shifted(camera.message_gone());
        }
    });
    effect(move || {
        if faces.refits.get() != refits {
            time::next_frame(move || camera.zoom(None, None));
        }
    });
    // What was last in motion must not play again on a board that is drawn afresh.
    faces.stop_motion();
    // Twice, for the rim and for the tray on it.
    let honeycomb = match grid.shape() {
        Shape::Hex => svg_for(grid) + &format!("<path d=\"{}\"/>", honeycomb_path(grid)).repeat(2) + "</svg>",
        Shape::Square => String::new(),
    };
    let follow_focus = handler(move |event| {
        if let Some(cell) = cell_of(&event) {
            faces.move_cursor(cell);
        }
    });
    let ring = move || {
        let Some(at) = ripple.get().map(|cell| grid.centre_of(cell)) else { return ().into_any() };
        let place = format!("--x:{};--y:{}", thousandths(at.x), thousandths(at.y));
        view! { <div class="ripple" style=place on:animationend=handler(move |_| ripple.set(None))></div> }
            .into_any()
    };
    view! {
        <div
            class="frame"
            style=measures(grid)
            data-shape=grid.shape().name()
            data-turns={is_wide(grid, 16.0) && !camera.is_partial()}
            data-broad={is_wide(grid, 9.0) || camera.is_partial()}
            data-large=camera.is_partial()
            data-keys=live(move || controls.read().by_keys)
            node_ref=camera.frame
            on:scroll=handler(move |_| {
                camera.refresh();
                pointer.scrolled();
            })
            on:wheel=handler(move |event| pointer.wheel(&event))
        >
            <div class="sheet">
                <div class="tray" aria-hidden="true" inner_html=honeycomb></div>
                <Labels grid />
                <div
                    role="grid"
                    aria-label="Minefield"
                    aria-rowcount=grid.rows().to_string()
                    aria-colcount=grid.columns().to_string()
                    data-ready=live(move || is_mounted.get() && ready.get())
                    node_ref=camera.cells
                    on:focusin=follow_focus
                >
                    <Rows faces camera />
                </div>
                <div class="overlay" aria-hidden="true">
                    <div class="veil" inner_html=live(move || faces.overlay_markup.get())></div>
                    <Keyed key=changes(move || ripple.get())>{ring()}</Keyed>
                </div>
            </div>
        </div>
    }
    .into_any()
}

/// The cells that are worth drawing.
#[component]
fn Rows(faces: Faces, camera: Camera) -> impl IntoView {
    let grid = camera.grid;
    // The cursor's cell is always drawn, so that the grid keeps its one tab stop.
    let columns = move |row: u8| -> Vec<u32> {
        let (drawn_area, cursor) = (camera.drawn_area.get(), camera.is_partial().then(|| faces.cursor.get()));
        let drawn = |cell: Address| Some(cell) == cursor || drawn_area.includes(grid.centre_of(cell));
        grid.columns_in(row).filter(|&column| drawn(Address::new(column, row))).map(u32::from).collect()
    };
    let rows = move || (0..grid.rows()).filter(|&row| !columns(row).is_empty()).map(u32::from).collect();
    let row = move |row: u32| {
        let cell = move |column: u32| {
            let cell = Address::new(column as u8, row as u8);
            view! { <Cell grid cell face=faces.watch(cell) /> }.into_any()
        };
        // The style sheet uses one of the two, by whether the board is turned.
        let offset = format!("calc(var(--cell)*{row})");
        view! {
            <div role="row" style=format!("top:{offset};right:{offset}") aria-rowindex=(row + 1).to_string()>
                <Each keys=move || columns(row as u8) draw=cell />
            </div>
        }
        .into_any()
    };
    view! { <Each keys=rows draw=row /> }
}

/// Whether a board is clearly wider than it is high, and wider than this many cells.
fn is_wide(grid: Grid, cells: f64) -> bool {
    grid.extent().x > (grid.extent().y * 1.25).max(cells)
}
