//! The board: an ARIA grid of cells in a frame that pans and zooms. It draws a board manager and,
//! given a game, sends it the player's moves. It listens once, not on each cell.

use std::time::Duration;

use leptos::prelude::*;
use minesweeper_core::{Cell as Address, Grid, Point, Status};

use super::{
    camera::Camera,
    cell::{Cell, thousandths},
    keyboard,
    labels::labels,
    pointer,
    widgets::{cell_has_focus, each, effect, focus_quietly, live, nothing, on_window, unsubscribing},
};
use crate::{
    input::Gesture,
    play::{Play, board_manager::BoardManager},
};

/// What the input listeners of one board share.
#[derive(Clone, Copy)]
pub(super) struct Surface {
    pub board: BoardManager,
    pub camera: Camera,
    pub play: Option<Play>,
    /// The cell of the latest long press, shown by a ring wider than the finger.
    pub ripple: RwSignal<Option<Address>>,
}

impl Surface {
    /// The game, while it takes moves.
    pub fn live_play(self) -> Option<Play> {
        self.play.filter(|play| play.status.get_untracked() == Status::Playing)
    }

    pub fn act(self, gesture: Gesture, cell: Address) {
        if let Some(play) = self.live_play() {
            play.make(
                self.board.position.with_value(|position| gesture.to_move(cell, position, play.habits())),
            );
        }
    }

    pub fn focus(self, cell: Address) {
        if cell == self.board.cursor.get_untracked() && cell_has_focus() {
            return;
        }
        self.board.move_cursor(cell);
        let focus = move || {
            let selector = format!("[data-cell={}]", self.board.cursor.try_get_untracked()?);
            focus_quietly(self.camera.cells.try_get_untracked()??.query_selector(&selector).ok()??)
        };
        // A far cell of a large board is not on the page until it has been drawn.
        if focus().is_none() {
            set_timeout(move || focus().unwrap_or_default(), Duration::ZERO);
        }
    }
}

#[component]
pub fn Board(
    board: BoardManager,
    #[prop(optional)] play: Option<Play>,
    ready: Signal<bool>,
) -> impl IntoView {
    // A region's text must change to be spoken, so a repeat gains or loses a space.
    let speech = move || {
        board.speech.with(|(count, words)| format!("{words}{}", if count % 2 == 1 { "\u{a0}" } else { "" }))
    };
    // A list of one, so that a new grid gets new elements rather than the old ones patched.
    let key = |grid: Grid| u32::from_le_bytes([grid.columns(), grid.rows(), grid.shape() as u8, 0]);
    let sheets = each(
        move || vec![key(board.grid.get())],
        move |_| sheet(board, board.grid.get_untracked(), play, ready),
    );
    view! {
        <div class="board" data-hint-tiles=unsubscribing(move || board.hint_tiles.get())>
            {sheets}
            <p class="unseen" aria-live="polite" aria-atomic="true" data-testid="announcement">{unsubscribing(speech)}</p>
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

fn sheet(board: BoardManager, grid: Grid, play: Option<Play>, ready: Signal<bool>) -> AnyView {
    let (camera, app, mounted) = (Camera::new(grid), expect_context::<Play>(), RwSignal::new(false));
    let surface = Surface { board, camera, play, ripple: RwSignal::new(None) };
    effect(move || {
        camera.recall();
        pointer::listen(surface);
        keyboard::listen(surface, app);
        camera.follow_size();
        // Turning a phone keeps the last move in view. Only the height changes as a browser's bar slides.
        let width = || window().inner_width().ok()?.as_f64();
        let last_width = std::cell::Cell::new(width());
        on_window("resize", move |_| {
            if last_width.replace(width()) != width() && cell_has_focus() {
                camera.reveal(board.cursor.get_untracked());
            }
        });
        for name in ["pagehide", "visibilitychange"] {
            on_window(name, move |_| camera.remember());
        }
        on_cleanup(move || camera.remember());
        mounted.set(true);
    });
    // It waits for the frame, since the message that comes with a highlight may shrink the board.
    effect(move || {
        if let Some(cell) = board.spotlight.get() {
            request_animation_frame(move || camera.reveal(cell).unwrap_or_default());
        }
    });

    // The cursor's cell is always drawn, so that the grid keeps its one tab stop.
    let columns = move |row: u8| -> Vec<u32> {
        let (sight, cursor) = (camera.sight.get(), camera.is_partial().then(|| board.cursor.get()));
        let drawn = |cell: Address| Some(cell) == cursor || sight.includes(grid.centre_of(cell));
        grid.columns_in(row).filter(|&column| drawn(Address::new(column, row))).map(u32::from).collect()
    };
    let rows = move || (0..grid.rows()).filter(|&row| !columns(row).is_empty()).map(u32::from).collect();
    let row = move |row: u32| {
        let cell = move |column: u32| {
            let cell = Address::new(column as u8, row as u8);
            view! { <Cell grid cell face=board.watch(cell) /> }.into_any()
        };
        view! {
            <div role="row" style=format!("top:calc(var(--cell)*{row})") aria-rowindex=(row + 1).to_string()>
                {each(move || columns(row as u8), cell)}
            </div>
        }
        .into_any()
    };
    let ripple = live(move || {
        let Some(at) = surface.ripple.get().map(|cell| grid.centre_of(cell)) else { return nothing() };
        let place = format!("--x:{};--y:{}", thousandths(at.x), thousandths(at.y));
        view! { <div class="ripple" style=place on:animationend=move |_| surface.ripple.set(None)></div> }
            .into_any()
    });
    let follow_focus = move |event: web_sys::FocusEvent| {
        let cell = event_target::<web_sys::Element>(&event)
            .get_attribute("data-cell")
            .and_then(|name| name.parse().ok());
        if let Some(cell) = cell.filter(|&cell| cell != board.cursor.get_untracked()) {
            board.move_cursor(cell);
        }
    };
    view! {
        <div
            class="frame"
            style=measures(grid)
            data-shape=grid.shape().name()
            data-wide={grid.columns() > 20}
            data-broad={grid.extent().x > 15.5}
            data-large=camera.is_partial()
            data-keys=unsubscribing(move || app.by_keys.get())
            node_ref=camera.frame
            on:scroll=move |_| camera.refresh().unwrap_or_default()
            on:wheel=move |event| pointer::wheel(surface, &event)
        >
            <div class="sheet">
                {labels(grid)}
                <div
                    role="grid"
                    aria-label="Minefield"
                    aria-rowcount=grid.rows().to_string()
                    aria-colcount=grid.columns().to_string()
                    data-ready=unsubscribing(move || mounted.get() && ready.get())
                    node_ref=camera.cells
                    on:focusin=follow_focus
                >
                    {each(rows, row)}
                </div>
                <div class="overlay">{ripple}</div>
            </div>
        </div>
    }
    .into_any()
}
