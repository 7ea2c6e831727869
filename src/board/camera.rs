//! Which part of the board is in view. It pans and zooms the scrolling frame, maps pointers to
//! cells, says which cells are worth drawing, and remembers the view between visits.

use leptos::{html::Div, prelude::*};
use minesweeper_core::{Cell, Grid, Point};
use minesweeper_session::{device::Place, storage};
use serde::{Deserialize, Serialize};

use super::{cell::thousandths, faces::DRAWN_WHOLE};
use crate::{
    platform::{
        device::Browser,
        dom::{self, Element, Rect},
        events::on_window,
        time,
    },
    ui::rescue_focus,
};

const KEY: &str = "minesweeper.view";
/// Zoom limits, as a cell's height in pixels. The least keeps the number of drawn cells modest.
const SMALLEST_OF_LARGE: f64 = 16.0;
const LARGEST: f64 = 120.0;

/// The part of the plane to draw, in whole cell heights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    left: i16,
    top: i16,
    right: i16,
    bottom: i16,
}

impl Sight {
    fn around(centre: Point, half: Point) -> Self {
        let (low, high) =
            (|at: f64| (at / 2.0).floor() as i16 * 2 - 1, |at: f64| (at / 2.0).ceil() as i16 * 2 + 1);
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

/// In thousandths: a cell's height in pixels if the player has zoomed, and the point in the middle.
#[derive(Serialize, Deserialize)]
struct SavedView {
    grid: String,
    zoom: Option<i32>,
    x: i32,
    y: i32,
}

#[derive(Clone, Copy)]
pub struct Camera {
    pub grid: Grid,
    pub frame: NodeRef<Div>,
    pub cells: NodeRef<Div>,
    pub sight: RwSignal<Sight>,
    zoom: StoredValue<Option<f64>>,
    /// The point in the middle of the frame, if it has moved since the view was last stored.
    unsaved: StoredValue<Option<Point>>,
    /// How many redraws have yet to give the cursor the focus back.
    refocusing: StoredValue<u32>,
}

/// Where the board is in the window.
#[derive(Clone, Copy)]
struct Measures {
    frame: Rect,
    cells: Rect,
    /// A cell's height in pixels.
    size: f64,
    /// The width of the label strips, which cover the cells that pan under them.
    strip: f64,
}

impl Measures {
    /// A point of the window, in cell heights.
    fn on_plane(self, at: Point) -> Point {
        Point { x: (at.x - self.cells.left) / self.size, y: (at.y - self.cells.top) / self.size }
    }

    fn in_window(self, point: Point) -> Point {
        Point { x: self.cells.left + point.x * self.size, y: self.cells.top + point.y * self.size }
    }
}

pub fn cell_has_focus() -> bool {
    dom::focused().is_some_and(|focused| focused.matches("[data-cell]"))
}

impl Camera {
    pub fn new(grid: Grid) -> Self {
        let middle = Point { x: grid.extent().x / 2.0, y: grid.extent().y / 2.0 };
        // The server cannot know the window, so it sends the middle of a large board.
        let half = if grid.cell_count() > DRAWN_WHOLE { Point { x: 4.0, y: 4.0 } } else { middle };
        let sight = RwSignal::new(Sight::around(middle, half));
        Self {
            grid,
            frame: NodeRef::new(),
            cells: NodeRef::new(),
            sight,
            zoom: StoredValue::new(None),
            unsaved: StoredValue::new(None),
            refocusing: StoredValue::new(0),
        }
    }

    /// Whether it draws only the cells in view.
    pub fn is_partial(self) -> bool {
        self.grid.cell_count() > DRAWN_WHOLE
    }

    /// Takes up the remembered view and keeps it, until the board goes. Call it from an effect.
    pub fn mount(self, cursor: RwSignal<Cell>) {
        self.recall();
        if let Some(frame) = Element::of(self.frame) {
            frame.on_resize(Box::new(move || self.refresh()));
        }
        // Turning a phone keeps the last move in view. Only the height changes as a browser's bar slides.
        let last_width = std::cell::Cell::new(dom::window_size().x);
        on_window("resize", move |_| {
            let width = dom::window_size().x;
            if last_width.replace(width) != width && cell_has_focus() {
                self.reveal(cursor.get_untracked());
            }
        });
        for name in ["pagehide", "visibilitychange"] {
            on_window(name, move |_| self.remember());
        }
        on_cleanup(move || self.remember());
    }

    pub fn refocus_after_redraw(self, refocus: Box<dyn FnOnce()>) {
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

    pub fn element_of(self, cell: Cell) -> Option<Element> {
        Element::of(self.cells)?.find(&format!("[data-cell={cell}]"))
    }

    fn measure(self) -> Option<Measures> {
        let (frame, cells) = (Element::of(self.frame)?, Element::of(self.cells)?.rect());
        let size = cells.size().y / self.grid.extent().y;
        let strip = frame.find(".column-labels").map_or(0.0, |labels| labels.inner_size().y);
        (size > 0.0).then(|| Measures { frame: frame.rect(), cells, size, strip })
    }

    /// The cell that is showing at a point of the window.
    pub fn cell_at(self, at: Point) -> Option<Cell> {
        let measures @ Measures { frame, strip, .. } = self.measure()?;
        let inside = (frame.left + strip - 1.0..frame.right).contains(&at.x)
            && (frame.top + strip - 1.0..frame.bottom).contains(&at.y);
        self.grid.cell_at(measures.on_plane(at)).filter(|_| inside)
    }

    pub fn cell_size(self) -> f64 {
        self.measure().map_or(0.0, |measures| measures.size)
    }

    pub fn can_pan(self) -> bool {
        Element::of(self.frame)
            .map(|frame| frame.overflow())
            .is_some_and(|hidden| hidden.x.max(hidden.y) > 1.0)
    }

    /// Moves the board by this many pixels.
    pub fn pan(self, x: f64, y: f64) {
        if let Some(frame) = Element::of(self.frame) {
            frame.scroll_by(-x, -y);
        }
    }

    /// Pans so that a point of the plane lies at a point of the window, or in the middle.
    fn pin(self, point: Point, at: Option<Point>) {
        let Some(measures) = self.measure() else { return };
        let (from, to) = (measures.in_window(point), at.unwrap_or(measures.frame.middle()));
        self.pan(to.x - from.x, to.y - from.y);
    }

    /// Scales about a point of the window, or about the middle. With no factor it fits again.
    pub fn zoom(self, factor: Option<f64>, about: Option<Point>) {
        let (Some(measures), Some(element)) = (self.measure(), Element::of(self.frame)) else { return };
        let (Measures { frame, size, strip, .. }, extent) = (measures, self.grid.extent());
        let about = about.unwrap_or(frame.middle());
        let whole = ((frame.size().x - strip) / extent.x).min((frame.size().y - strip) / extent.y);
        let least = if self.is_partial() { whole.max(SMALLEST_OF_LARGE) } else { whole };
        let zoom = factor.map(|factor| (size * factor).min(LARGEST).max(least.min(size)));
        self.zoom.set_value(zoom);
        let length = zoom.map(|size| format!("calc({}px/1000)", thousandths(size)));
        element.set_style("--zoom", &length.unwrap_or_default());
        self.pin(measures.on_plane(about), Some(about));
        self.refresh();
    }

    /// Pans no more than it takes to show the cell and a margin around it.
    pub fn reveal(self, cell: Cell) {
        let Some(measures @ Measures { frame, size, strip, .. }) = self.measure() else { return };
        let shift =
            |at: f64, low: f64, high: f64| (low + strip + size - at).max(0.0) + (high - size - at).min(0.0);
        let Point { x, y } = measures.in_window(self.grid.centre_of(cell));
        self.pan(shift(x, frame.left, frame.right), shift(y, frame.top, frame.bottom));
        self.refresh();
    }

    /// Scrolls the page as well, which a very short window needs.
    pub fn reveal_in_window(self, cell: Cell) {
        self.reveal(cell);
        let Some(measures @ Measures { size, .. }) = self.measure() else { return };
        let y = measures.in_window(self.grid.centre_of(cell)).y;
        dom::scroll_window_by((y + size - dom::window_size().y).max(0.0) + (y - size).min(0.0));
    }

    /// Catches up with a scroll, a zoom or a resize.
    pub fn refresh(self) {
        let (Some(measures), Some(element)) = (self.measure(), Element::of(self.frame)) else { return };
        let Measures { frame, cells, size, strip } = measures;
        let middle = measures.on_plane(frame.middle());
        self.unsaved.set_value(Some(middle));
        let sight =
            Sight::around(middle, Point { x: frame.size().x / size / 2.0, y: frame.size().y / size / 2.0 });
        if self.is_partial() && sight != self.sight.get_untracked() {
            self.sight.set(sight);
            // Redrawing may move the focused cell's element, which drops the focus.
            if cell_has_focus() {
                self.refocus_after_redraw(Box::new(rescue_focus));
            }
        }
        let beyond = [
            ("left", cells.left < frame.left + strip - 2.0),
            ("right", cells.right > frame.right + 2.0),
            ("top", cells.top < frame.top + strip - 2.0),
            ("bottom", cells.bottom > frame.bottom + 2.0),
        ];
        let more: Vec<&str> = beyond.into_iter().filter_map(|(side, more)| more.then_some(side)).collect();
        let scrolled = thousandths(element.scrolled_left() / size);
        if let (Some(board), Some(labels)) = (element.parent(), element.find(".row-labels")) {
            board.set_attribute("data-more", &more.join(" "));
            labels.set_style("--scrolled", &scrolled.to_string());
        }
    }

    fn remember(self) {
        if let Some(Point { x, y }) = self.unsaved.try_update_value(Option::take).flatten() {
            let (grid, zoom) = (self.grid.to_string(), self.zoom.get_value().map(thousandths));
            let view = SavedView { grid, zoom, x: thousandths(x), y: thousandths(y) };
            storage::write(&Browser, Place::Shared, KEY, &view);
        }
    }

    /// Goes back to the remembered view of this grid, or to its middle.
    fn recall(self) {
        let whole = |thousandths: i32| f64::from(thousandths) / 1000.0;
        let saved: Option<SavedView> = storage::read(&Browser, Place::Shared, KEY);
        if let Some(SavedView { zoom, x, y, .. }) = saved.filter(|saved| saved.grid == self.grid.to_string())
        {
            if let Some(zoom) = zoom {
                self.zoom(Some(whole(zoom) / self.cell_size()), None);
            }
            self.pin(Point { x: whole(x), y: whole(y) }, None);
        } else if let Some(frame) = Element::of(self.frame) {
            // Exactly where `boot.js` put it, so that nothing shifts.
            let hidden = frame.overflow();
            frame.scroll_to(hidden.x / 2.0, hidden.y / 2.0);
        }
        self.refresh();
        // A board that only stands in for a saved game must not displace that game's view.
        self.unsaved.set_value(None);
    }
}
