//! The board: an ARIA grid of cells in a frame that pans and zooms. It draws the faces that it is
//! given and reports what the player does. It listens once, not on each cell.

use std::cell::RefCell;

use leptos::{ev::FocusEvent, prelude::*};
use minesweeper_core::{Cell as Address, Grid, Point, Shape};

use minesweeper_session::input::bindings;
use minesweeper_text::Text;

use super::{
    camera::Camera,
    cell::{Cell, cell_of},
    faces::Faces,
    keyboard,
    labels::Labels,
    measures::thousandths,
    outline::{honeycomb_path, view_box},
    pointer::Listener,
    surface::{Controls, Extras, Input, Surface},
};
use crate::{
    platform::dom,
    ui::{Guard, Words, say, t},
};

#[component]
pub fn Board(
    faces: Faces,
    controls: Signal<Controls>,
    /// Without it the board can be moved and read, but not played.
    #[prop(optional, into)]
    on_input: Option<Callback<Input>>,
    /// Whether the faces are the real ones yet.
    #[prop(into, default = true.into())]
    ready: Signal<bool>,
    #[prop(optional)] extras: Extras,
) -> impl IntoView {
    // A region's text must change to be spoken, so a repeat gains or loses a space.
    let speech =
        move || faces.speech.with(|(count, words)| say(words) + if count % 2 == 1 { "\u{a0}" } else { "" });
    let keys = Memo::new(move |_| controls.read().keys.clone());
    let introduction = move || bindings::introduction(&keys.read(), extras.is_practice.get());
    // Orca leaves out the description of a grid whose cell takes the focus, so a page says it once as well.
    let introduce = move |_| {
        thread_local!(static SAID: RefCell<Text> = RefCell::default());
        if controls.read_untracked().by_keys {
            let words = untrack(introduction);
            if SAID.replace(words.clone()) != words {
                faces.say(words);
            }
        }
    };
    view! {
        <div class="board" on:focusin=introduce data-hint-tiles=move || faces.hint_tiles.get()>
            <For each=move || [faces.grid.get()] key=|grid| *grid let:grid>
                <Frame grid faces controls on_input ready extras />
            </For>
            <div class="gauges"></div>
            <div id="board-keys" hidden>
                <Words text=move || say(&introduction()) />
            </div>
            <p class="unseen" aria-live="polite" aria-atomic="true" data-testid="announcement">
                <Words text=speech />
            </p>
        </div>
    }
    .into_any()
}

/// The grid's size, and a cell's outline with and without its gap, as variables for the style sheet.
fn measures(grid: Grid) -> String {
    let whole = grid.extent();
    let cell = grid.shape().extent();
    let outline = |scale: f64| {
        let percent = |at: f64, size: f64| ((at / size * scale + 0.5) * 100.0).round() as i32;
        let corner = |at: Point| format!("{}% {}%", percent(at.x, cell.x), percent(at.y, cell.y));
        grid.shape().vertices().into_iter().map(corner).collect::<Vec<String>>().join(",")
    };
    let w = thousandths(whole.x);
    let h = thousandths(whole.y);
    let cell_width = thousandths(cell.x);
    // Where the rows begin. A hex board has no cell there, and it lies above the board.
    let top = thousandths(grid.centre_of(Address::new(0, 0)).y - cell.y / 2.0);
    let (outline, face) = (outline(1.0), outline(0.92));
    format!(
        "--w:{w};--h:{h};--top:{top};--cell-w:{cell_width};--outline:polygon({outline});--face-outline:polygon({face})"
    )
}

#[component]
fn Frame(
    grid: Grid,
    faces: Faces,
    controls: Signal<Controls>,
    on_input: Option<Callback<Input>>,
    ready: Signal<bool>,
    extras: Extras,
) -> impl IntoView {
    let camera = Camera::new(grid, faces.is_turned);
    let guard = expect_context::<Guard>();
    let ripple = RwSignal::new(None);
    let surface = Surface {
        extras,
        faces,
        camera,
        controls,
        on_input,
        guard,
        ripple,
        dragged_from: RwSignal::new(None),
    };
    let pointer = Listener::new(surface);
    camera.follow_window(faces.cursor, move |shift| pointer.shifted(shift), move || pointer.turned());
    pointer.listen();
    keyboard::listen(surface);
    let is_mounted = RwSignal::new(false);
    Effect::new(move || {
        camera.recall();
        guard.board_appeared();
        is_mounted.set(true);
    });
    Effect::new(move || {
        let cells = faces.cells_to_reveal.get();
        if !cells.is_empty() {
            request_animation_frame(move || pointer.shifted(camera.reveal(&cells)));
        }
    });
    Effect::new(move || {
        if let Some(start) = faces.start_cell.get() {
            faces.move_cursor(start);
            request_animation_frame(move || {
                if camera.frame_element().is_some() && !dom::focus_is_on("dialog *, select") {
                    surface.focus(start);
                }
            });
        }
    });
    Effect::watch(
        move || faces.messages_gone.track(),
        move |_, _, _| pointer.shifted(camera.message_gone()),
        false,
    );
    Effect::watch(
        move || faces.refits.track(),
        move |_, _, _| request_animation_frame(move || camera.zoom(None, None)),
        false,
    );
    // What was last in motion must not play again on a board that is drawn afresh.
    faces.stop_motion();
    let honeycomb = (grid.shape() == Shape::Hex).then(|| {
        let outline = honeycomb_path(grid);
        // Twice, for the rim and for the tray on it.
        view! {
            <svg viewBox=view_box(grid)>
                <path d=outline.clone() />
                <path d=outline />
            </svg>
        }
    });
    let follow_focus = move |event: FocusEvent| {
        if let Some(cell) = cell_of(&event) {
            faces.move_cursor(cell);
        }
    };
    let ring = move |cell| {
        let at = grid.centre_of(cell);
        let place = format!("--x:{};--y:{}", thousandths(at.x), thousandths(at.y));
        view! { <div class="ripple" style=place on:animationend=move |_| ripple.set(None)></div> }
    };
    view! {
        <div
            class="frame"
            style=measures(grid)
            data-shape=grid.shape().name()
            data-turns={is_wide(grid, 16.0) && !camera.is_partial()}
            data-broad={is_wide(grid, 9.0) || camera.is_partial()}
            data-large=camera.is_partial()
            data-hidden=move || extras.is_hidden.get()
            data-keys=move || controls.read().by_keys
            node_ref=camera.frame
            on:scroll=move |_| {
                camera.refresh();
                pointer.scrolled();
            }
            on:wheel=move |event| pointer.wheel(&event)
        >
            <div class="sheet">
                <div class="tray" aria-hidden="true">
                    {honeycomb}
                </div>
                <Labels grid />
                <div
                    role="grid"
                    aria-label=t!("game-minefield")
                    aria-describedby=format!("{} board-keys", extras.task_id).trim_start().to_owned()
                    aria-rowcount=grid.rows()
                    aria-colcount=grid.columns()
                    data-ready=move || is_mounted.get() && ready.get()
                    node_ref=camera.cells
                    on:focusin=follow_focus
                >
                    <Rows faces camera />
                </div>
                <div class="overlay" aria-hidden="true">
                    <div class="veil" inner_html=move || faces.overlay_markup.get()></div>
                    <For each=move || ripple.get() key=|cell| *cell children=ring />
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
    let cells_in = move |row: u8| -> Vec<Address> {
        let drawn_area = camera.drawn_area.get();
        let cursor = camera.is_partial().then(|| faces.cursor.get());
        let is_drawn = |&cell: &Address| Some(cell) == cursor || drawn_area.includes(grid.centre_of(cell));
        grid.columns_in(row).map(|column| Address::new(column, row)).filter(is_drawn).collect()
    };
    let rows = move || (0..grid.rows()).filter(|&row| !cells_in(row).is_empty()).collect::<Vec<u8>>();
    let row = move |row: u8| {
        // The style sheet uses one of the two, by whether the board is turned.
        let offset = format!("calc(var(--cell)*{row})");
        view! {
            <div role="row" style=format!("top:{offset};right:{offset}") aria-rowindex=row + 1>
                <For each=move || cells_in(row) key=|cell| *cell let:cell>
                    <Cell grid cell face=faces.watch(cell) />
                </For>
            </div>
        }
    };
    view! { <For each=rows key=|row| *row children=row /> }
}

/// Whether a board is clearly wider than it is high, and wider than this many cells.
fn is_wide(grid: Grid, cells: f64) -> bool {
    grid.extent().x > (grid.extent().y * 1.25).max(cells)
}
