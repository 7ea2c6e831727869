//! Which part of the board is in view. It pans and zooms the scrolling frame, maps pointers to
//! cells, says which cells are worth drawing, and remembers the view between visits.

use leptos::{ev, html::Div, prelude::*};
use leptos_use_event_listener::use_event_listener;
use leptos_use_resize_observer::use_resize_observer;
use leptos_use_window::use_window;
use minesweeper_core::{Cell, Grid, Point};
use minesweeper_session::{
    input::geometry::{Rect, distance},
    storage::{BoardView, Storage},
};
use web_sys::{HtmlDivElement, HtmlElement};

use super::{
    faces::DRAWN_WHOLE,
    measures::{Measures, thousandths},
};
use crate::{
    platform::{dom, time},
    ui::{LongLivedSignal, rescue_focus, set_if_changed},
};

/// Zoom limits, as a cell's height in pixels. The least keeps the number of drawn cells modest.
const SMALLEST_OF_LARGE: f64 = 16.0;
const LARGEST: f64 = 120.0;

/// The part of the plane to draw, in whole cell heights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrawnArea {
    left: i16,
    top: i16,
    right: i16,
    bottom: i16,
}

impl DrawnArea {
    fn around(centre: Point, half: Point) -> Self {
        let low = |at: f64| (at / 2.0).floor() as i16 * 2 - 1;
        let high = |at: f64| (at / 2.0).ceil() as i16 * 2 + 1;
        Self {
            left: low(centre.x - half.x),
            top: low(centre.y - half.y),
            right: high(centre.x + half.x),
            bottom: high(centre.y + half.y),
        }
    }

    pub fn includes(self, Point { x, y }: Point) -> bool {
        (f64::from(self.left)..=f64::from(self.right)).contains(&x)
            && (f64::from(self.top)..=f64::from(self.bottom)).contains(&y)
    }
}

#[derive(Clone, Copy)]
pub struct Camera {
    pub grid: Grid,
    pub frame: NodeRef<Div>,
    pub cells: NodeRef<Div>,
    pub drawn_area: RwSignal<DrawnArea>,
    pub is_turned: LongLivedSignal<bool>,
    storage: StoredValue<Storage>,
    zoom: StoredValue<Option<f64>>,
    /// The point in the middle of the frame, if it has moved since the view was last stored.
    unsaved: StoredValue<Option<Point>>,
    /// How many redraws have yet to give the cursor the focus back.
    refocusing: StoredValue<u32>,
    /// As of the last refresh.
    measures: StoredValue<Option<Measures>>,
}

/// What changed when the view moved by itself, and not because the player moved it.
#[derive(Clone, Copy, Default)]
pub struct Shift {
    pub has_moved: bool,
    /// The previous frame, if it has changed.
    pub old_frame: Option<Rect>,
}

pub fn cell_has_focus() -> bool {
    dom::focus_is_on("[data-cell]")
}

/// For the style sheet. An empty value removes it. A zoom must be laid out before it is measured, so it cannot wait for a signal.
fn set_variable(element: &HtmlElement, name: &str, value: &str) {
    let _ = element.style().set_property(name, value);
}

impl Camera {
    pub fn new(grid: Grid, is_turned: LongLivedSignal<bool>) -> Self {
        let middle = Point { x: grid.extent().x / 2.0, y: grid.extent().y / 2.0 };
        // The server cannot know the window, so it sends the middle of a large board.
        let half = if grid.cell_count() > DRAWN_WHOLE { Point { x: 4.0, y: 4.0 } } else { middle };
        let drawn_area = RwSignal::new(DrawnArea::around(middle, half));
        Self {
            grid,
            frame: NodeRef::new(),
            cells: NodeRef::new(),
            drawn_area,
            is_turned,
            storage: StoredValue::new(expect_context()),
            zoom: StoredValue::new(None),
            unsaved: StoredValue::new(None),
            refocusing: StoredValue::new(0),
            measures: StoredValue::new(None),
        }
    }

    /// Whether it draws only the cells in view.
    pub fn is_partial(self) -> bool {
        self.grid.cell_count() > DRAWN_WHOLE
    }

    /// `None` before the board is on the page, and after it has gone.
    pub fn frame_element(self) -> Option<HtmlDivElement> {
        self.frame.try_get_untracked()?
    }

    pub fn cells_element(self) -> Option<HtmlDivElement> {
        self.cells.try_get_untracked()?
    }

    /// Keeps the view through changes of size, and stores it when the tab or the board goes.
    pub fn follow_window(
        self,
        cursor: LongLivedSignal<Cell>,
        on_resize: impl Fn(Shift) + 'static,
        on_turn: impl Fn() + 'static,
    ) {
        use_resize_observer(self.frame, move |_, _| on_resize(self.shift_since(self.last_measures())));
        // Only the height changes as a browser's bar slides.
        let last_width = StoredValue::new(0.0);
        Effect::new(move || last_width.set_value(dom::window_size().x));
        let _ = use_event_listener(use_window(), ev::resize, move |_| {
            let width = dom::window_size().x;
            if last_width.get_value() != width {
                last_width.set_value(width);
                on_turn();
                self.keep_place(cursor.get_untracked());
            }
        });
        let _ = use_event_listener(use_window(), ev::pagehide, move |_| self.remember());
        let _ = use_event_listener(use_window(), ev::visibilitychange, move |_| self.remember());
        on_cleanup(move || self.remember());
    }

    /// After a phone has turned: what was in the middle still is, and the last move stays in view if it was.
    fn keep_place(self, cursor: Cell) {
        let Some(before) = self.last_measures() else { return };
        self.pin(before.middle(), None);
        if cell_has_focus() && before.is_in_frame(self.grid.centre_of(cursor)) {
            self.reveal(&[cursor]);
        }
    }

    pub fn refocus_after_redraw(self, refocus: impl FnOnce() + 'static) {
        *self.refocusing.write_value() += 1;
        time::after(0, move || {
            self.refocusing.try_update_value(|count| *count -= 1);
            refocus();
        });
    }

    /// A quick key can come before the focus is back, and is still meant for the board.
    pub fn is_refocusing(self) -> bool {
        self.refocusing.get_value() > 0
    }

    pub fn element_of(self, cell: Cell) -> Option<HtmlElement> {
        dom::find_in(self.cells_element()?.as_ref(), &format!("[data-cell={cell}]"))
    }

    fn measure(self) -> Option<Measures> {
        let frame = self.frame_element()?;
        let board = frame.parent_element()?;
        let cells = self.cells_element()?;
        let labels = dom::inner_size(dom::find_in(&frame, ".column-labels")?.as_ref());
        Measures::new(
            self.grid,
            dom::rect(&frame),
            dom::rect(&board),
            dom::rect(&cells),
            labels.x.min(labels.y),
        )
    }

    /// The cell that is showing at a point of the window.
    pub fn cell_at(self, at: Point) -> Option<Cell> {
        let measures = self.measure()?;
        self.grid.cell_at(measures.on_plane(at)).filter(|_| measures.showing().contains(at))
    }

    /// The point of the plane under a point of the window, if that is within the board's bounds.
    pub fn point_at(self, at: Point) -> Option<Point> {
        let cells = dom::rect(self.cells_element()?.as_ref());
        Some(Measures { cells, ..self.last_measures()? }.on_plane(at)).filter(|_| cells.contains(at))
    }

    pub fn is_in_view(self, cell: Cell) -> bool {
        self.measure().is_some_and(|measures| measures.is_in_frame(self.grid.centre_of(cell)))
    }

    pub fn cell_size(self) -> f64 {
        self.measure().map_or(0.0, |measures| measures.size)
    }

    pub fn can_pan(self) -> bool {
        self.frame_element()
            .map(|frame| dom::overflow(&frame))
            .is_some_and(|hidden| hidden.x.max(hidden.y) > 1.0)
    }

    /// The part of a movement, or of a velocity, that does not run into an edge at once.
    pub fn room_for(self, movement: Point) -> Point {
        let Some(frame) = self.frame_element() else { return Point::default() };
        let before = dom::scrolled(&frame);
        let hidden = dom::overflow(&frame);
        let within = |movement: f64, before: f64, hidden: f64| {
            let room = if movement > 0.0 { before } else { hidden - before };
            if room > 1.0 { movement } else { 0.0 }
        };
        Point { x: within(movement.x, before.x, hidden.x), y: within(movement.y, before.y, hidden.y) }
    }

    /// Moves the board by this many pixels.
    pub fn pan(self, x: f64, y: f64) {
        if let Some(frame) = self.frame_element() {
            frame.scroll_by_with_x_and_y(-x, -y);
        }
    }

    /// Pans so that a point of the plane lies at a point of the window, or in the middle.
    fn pin(self, point: Point, at: Option<Point>) {
        let Some(measures) = self.measure() else { return };
        let from = measures.in_window(point);
        let to = at.unwrap_or(measures.frame.middle());
        self.pan(to.x - from.x, to.y - from.y);
    }

    /// Scales about a point of the window, or about the middle. With no factor it fits again.
    pub fn zoom(self, factor: Option<f64>, about: Option<Point>) {
        let Some(measures) = self.measure() else { return };
        let Measures { frame, clear, cells, size, strip, .. } = measures;
        let room = Point { x: clear.size().x - strip, y: clear.size().y - strip };
        let about = about.unwrap_or(frame.middle());
        let whole = size * (room.x / cells.size().x).min(room.y / cells.size().y);
        let least = if self.is_partial() { whole.max(SMALLEST_OF_LARGE) } else { whole };
        let zoom = factor.map(|factor| (size * factor).min(LARGEST).max(least.min(size)));
        self.set_zoom(zoom);
        self.pin(measures.on_plane(about), Some(about));
        self.refresh();
    }

    /// The whole screen is told, since a wide one fits its layout to the board.
    fn set_zoom(self, zoom: Option<f64>) {
        self.zoom.set_value(zoom);
        let length = zoom.map(|size| format!("calc({}px/1000)", thousandths(size)));
        if let Some(screen) = dom::find(".game") {
            set_variable(&screen, "--zoom", &length.unwrap_or_default());
        }
    }

    /// Pans no more than it takes to show each cell and a margin around it. The last matters most.
    pub fn reveal(self, cells: &[Cell]) -> Shift {
        let Some(measures @ Measures { clear, size, strip, .. }) = self.measure() else {
            return Shift::default();
        };
        let shift =
            |at: f64, low: f64, high: f64| (low + strip + size - at).max(0.0) + (high - size - at).min(0.0);
        let mut by = Point::default();
        for &cell in cells {
            let Point { x, y } = measures.in_window(self.grid.centre_of(cell));
            by.x += shift(x + by.x, clear.left, clear.right);
            by.y += shift(y + by.y, clear.top, clear.bottom);
        }
        self.pan(by.x, by.y);
        self.shift_since(Some(measures))
    }

    /// A message over the board has gone. That counts as if the frame had grown into its place.
    pub fn message_gone(self) -> Shift {
        Shift { has_moved: false, old_frame: self.last_measures().map(|measures| measures.clear) }
    }

    fn last_measures(self) -> Option<Measures> {
        self.measures.try_get_value()?
    }

    /// Refreshes, and compares.
    fn shift_since(self, before: Option<Measures>) -> Shift {
        self.refresh();
        let Some((before, now)) = before.zip(self.last_measures()) else { return Shift::default() };
        Shift {
            has_moved: distance(before.cells.middle(), now.cells.middle()) > 2.0
                || (before.size - now.size).abs() > 0.1,
            old_frame: Some(before.frame).filter(|&frame| frame != now.frame),
        }
    }

    /// Scrolls the page as well, which a very short window needs.
    pub fn reveal_in_window(self, cell: Cell) {
        self.reveal(&[cell]);
        let Some(measures @ Measures { size, .. }) = self.measure() else { return };
        let y = measures.in_window(self.grid.centre_of(cell)).y;
        window()
            .scroll_by_with_x_and_y(0.0, (y + size - dom::window_size().y).max(0.0) + (y - size).min(0.0));
    }

    /// Catches up with a scroll, a zoom or a resize.
    pub fn refresh(self) {
        let (Some(measures), Some(element)) = (self.measure(), self.frame_element()) else { return };
        let Measures { frame, cells, size, is_turned, .. } = measures;
        self.measures.set_value(Some(measures));
        set_if_changed(self.is_turned, is_turned);
        let middle = measures.middle();
        self.unsaved.set_value(Some(middle));
        let drawn_area = DrawnArea::around(
            middle,
            Point { x: frame.size().x / size / 2.0, y: frame.size().y / size / 2.0 },
        );
        if self.is_partial() && drawn_area != self.drawn_area.get_untracked() {
            self.drawn_area.set(drawn_area);
            // Redrawing may move the focused cell's element, which drops the focus.
            if cell_has_focus() {
                self.refocus_after_redraw(rescue_focus);
            }
        }
        let Some(board) = element.parent_element() else { return };
        let _ = board.set_attribute("data-more", &measures.hidden_sides().join(" "));
        let scrolled = dom::scrolled(&element);
        for (strip, length) in [(".row-labels", scrolled.x), (".column-labels", scrolled.y)] {
            if let Some(labels) = dom::find_in(&board, strip) {
                set_variable(&labels, "--scrolled", &thousandths(length / size).to_string());
            }
        }
        if let Some(gauges) = dom::find_in(&board, ".gauges") {
            let showing = measures.showing();
            let whole = cells.size();
            for (name, hidden) in [
                ("--left", (showing.left - cells.left) / whole.x),
                ("--right", (cells.right - showing.right) / whole.x),
                ("--above", (showing.top - cells.top) / whole.y),
                ("--below", (cells.bottom - showing.bottom) / whole.y),
            ] {
                set_variable(&gauges, name, &thousandths(hidden.max(0.0)).to_string());
            }
        }
    }

    fn remember(self) {
        if let Some(Point { x, y }) = self.unsaved.try_update_value(Option::take).flatten() {
            let grid = self.grid.to_string();
            let zoom = self.zoom.get_value().map(thousandths);
            let view = BoardView { grid, zoom, x: thousandths(x), y: thousandths(y) };
            self.storage.read_value().set_board_view(&view);
        }
    }

    /// Goes back to the remembered view of this grid, or to its middle. Call it once the board is on the page.
    pub fn recall(self) {
        let whole = |thousandths: i32| f64::from(thousandths) / 1000.0;
        self.set_zoom(None);
        let saved = self.storage.read_value().board_view();
        if let Some(BoardView { zoom, x, y, .. }) = saved.filter(|saved| saved.grid == self.grid.to_string())
        {
            if let Some(zoom) = zoom {
                self.zoom(Some(whole(zoom) / self.cell_size()), None);
            }
            self.pin(Point { x: whole(x), y: whole(y) }, None);
        } else if let Some((frame, measures)) = self.frame_element().zip(self.measure()) {
            // Exactly where `boot.js` put it, so that nothing shifts.
            let hidden = dom::overflow(&frame);
            let beneath = (measures.frame.bottom - measures.clear.bottom).round();
            frame.scroll_to_with_x_and_y(hidden.x / 2.0, (hidden.y - beneath) / 2.0);
        }
        self.refresh();
        // A board that only stands in for a saved game must not displace that game's view.
        self.unsaved.set_value(None);
    }
}
