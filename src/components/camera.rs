//! Which part of the board is in view. It pans and zooms the scrolling frame, maps pointers to
//! cells, says which cells are worth drawing, and remembers the view between visits.

use std::time::Duration;

use leptos::{html::Div, prelude::*};
use minesweeper_core::{Cell, Grid, Point};
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{DomRect, HtmlElement, ResizeObserver};

use super::{
    cell::thousandths,
    widgets::{cell_has_focus, rescue_focus},
};
use crate::play::{board_manager::DRAWN_WHOLE, storage};

const KEY: &str = "view";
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
}

/// A point of the window in cell heights, given the cells' box and a cell's height in pixels.
fn on_plane(at: Point, cells: &DomRect, size: f64) -> Point {
    Point { x: (at.x - cells.left()) / size, y: (at.y - cells.top()) / size }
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
        }
    }

    /// Whether it draws only the cells in view.
    pub fn is_partial(self) -> bool {
        self.grid.cell_count() > DRAWN_WHOLE
    }

    fn element(self) -> Option<HtmlElement> {
        Some(self.frame.try_get_untracked()??.into())
    }

    /// The frame's box, the cells' box, and a cell's height in pixels.
    fn measure(self) -> Option<(DomRect, DomRect, f64)> {
        let cells = self.cells.try_get_untracked()??.get_bounding_client_rect();
        let size = cells.height() / self.grid.extent().y;
        (size > 0.0).then_some((self.element()?.get_bounding_client_rect(), cells, size))
    }

    /// The width of the label strips, which cover the cells that pan under them.
    fn strip(self) -> f64 {
        let labels = self.element().and_then(|frame| frame.query_selector(".column-labels").ok()?);
        labels.map_or(0.0, |labels| labels.client_height().into())
    }

    /// The cell that is showing at a point of the window.
    pub fn cell_at(self, at: Point) -> Option<Cell> {
        let ((frame, cells, size), strip) = (self.measure()?, self.strip() - 1.0);
        let inside = (frame.left() + strip..frame.right()).contains(&at.x)
            && (frame.top() + strip..frame.bottom()).contains(&at.y);
        self.grid.cell_at(on_plane(at, &cells, size)).filter(|_| inside)
    }

    pub fn cell_size(self) -> f64 {
        self.measure().map_or(0.0, |(.., size)| size)
    }

    pub fn can_pan(self) -> bool {
        let hidden = |frame: HtmlElement| {
            (frame.scroll_width() - frame.client_width()).max(frame.scroll_height() - frame.client_height())
        };
        self.element().map_or(0, hidden) > 1
    }

    /// Moves the board by this many pixels.
    pub fn pan(self, x: f64, y: f64) {
        if let Some(frame) = self.element() {
            frame.scroll_by_with_x_and_y(-x, -y);
        }
    }

    fn middle(self) -> Option<Point> {
        let frame = self.measure()?.0;
        Some(Point { x: frame.left() + frame.width() / 2.0, y: frame.top() + frame.height() / 2.0 })
    }

    /// Pans so that a point of the plane lies at a point of the window.
    fn pin(self, point: Point, at: Point) {
        if let Some((_, cells, size)) = self.measure() {
            self.pan(at.x - cells.left() - point.x * size, at.y - cells.top() - point.y * size);
        }
    }

    fn set_zoom(self, size: Option<f64>) {
        self.zoom.set_value(size);
        let Some(frame) = self.element() else { return };
        let _ = match size {
            Some(size) => {
                frame.style().set_property("--zoom", &format!("calc({}px/1000)", thousandths(size)))
            }
            None => frame.style().remove_property("--zoom").map(drop),
        };
    }

    /// Scales about a point of the window, or about the middle. With no factor it fits again.
    pub fn zoom(self, factor: Option<f64>, about: Option<Point>) -> Option<()> {
        let ((frame, cells, size), about, extent) =
            (self.measure()?, about.or(self.middle())?, self.grid.extent());
        let anchor = on_plane(about, &cells, size);
        let whole =
            ((frame.width() - self.strip()) / extent.x).min((frame.height() - self.strip()) / extent.y);
        let least = if self.is_partial() { whole.max(SMALLEST_OF_LARGE) } else { whole };
        self.set_zoom(factor.map(|factor| (size * factor).min(LARGEST).max(least.min(size))));
        self.pin(anchor, about);
        self.refresh()
    }

    /// Pans no more than it takes to show the cell and a margin around it.
    pub fn reveal(self, cell: Cell) -> Option<()> {
        let ((frame, cells, size), centre, strip) =
            (self.measure()?, self.grid.centre_of(cell), self.strip());
        let shift =
            |at: f64, low: f64, high: f64| (low + strip + size - at).max(0.0) + (high - size - at).min(0.0);
        let (x, y) = (cells.left() + centre.x * size, cells.top() + centre.y * size);
        self.pan(shift(x, frame.left(), frame.right()), shift(y, frame.top(), frame.bottom()));
        self.refresh()
    }

    /// Scrolls the page as well, which a very short window needs.
    pub fn reveal_in_window(self, cell: Cell) -> Option<()> {
        self.reveal(cell);
        let ((_, cells, size), height) = (self.measure()?, window().inner_height().ok()?.as_f64()?);
        let y = cells.top() + self.grid.centre_of(cell).y * size;
        window().scroll_by_with_x_and_y(0.0, (y + size - height).max(0.0) + (y - size).min(0.0));
        Some(())
    }

    /// Refreshes whenever the frame changes size, until the board goes. Call it from an effect.
    pub fn follow_size(self) -> Option<()> {
        let listener = Closure::<dyn Fn()>::new(move || self.refresh().unwrap_or_default());
        let observer = ResizeObserver::new(listener.as_ref().unchecked_ref()).ok()?;
        observer.observe(&self.element()?.into());
        let kept = StoredValue::new_local((observer, listener));
        on_cleanup(move || kept.try_with_value(|(observer, _)| observer.disconnect()).unwrap_or_default());
        Some(())
    }

    /// Catches up with a scroll, a zoom or a resize.
    pub fn refresh(self) -> Option<()> {
        let ((frame, cells, size), element) = (self.measure()?, self.element()?);
        let middle = on_plane(self.middle()?, &cells, size);
        self.unsaved.set_value(Some(middle));
        let sight =
            Sight::around(middle, Point { x: frame.width() / size / 2.0, y: frame.height() / size / 2.0 });
        let beyond = [
            ("left", cells.left() < frame.left() + self.strip() - 2.0),
            ("right", cells.right() > frame.right() + 2.0),
            ("top", cells.top() < frame.top() + self.strip() - 2.0),
            ("bottom", cells.bottom() > frame.bottom() + 2.0),
        ];
        let scrolled = thousandths(f64::from(element.scroll_left()) / size);
        if self.is_partial() && sight != self.sight.get_untracked() {
            self.sight.set(sight);
            // Redrawing may move the focused cell's element, which drops the focus.
            if cell_has_focus() {
                set_timeout(|| rescue_focus().unwrap_or_default(), Duration::ZERO);
            }
        }
        let more: Vec<&str> = beyond.into_iter().filter_map(|(side, more)| more.then_some(side)).collect();
        element.parent_element()?.set_attribute("data-more", &more.join(" ")).ok()?;
        let labels: HtmlElement = element.query_selector(".row-labels").ok()??.unchecked_into();
        labels.style().set_property("--scrolled", &scrolled.to_string()).ok()
    }

    pub fn remember(self) {
        if let Some(Point { x, y }) = self.unsaved.try_update_value(Option::take).flatten() {
            let (grid, zoom) = (self.grid.to_string(), self.zoom.get_value().map(thousandths));
            storage::write(KEY, &SavedView { grid, zoom, x: thousandths(x), y: thousandths(y) });
        }
    }

    /// Goes back to the remembered view of this grid, or to its middle.
    pub fn recall(self) -> Option<()> {
        let whole = |thousandths: i32| f64::from(thousandths) / 1000.0;
        let saved = storage::read(KEY, Some).filter(|saved: &SavedView| saved.grid == self.grid.to_string());
        if let Some(SavedView { zoom, x, y, .. }) = saved {
            zoom.and_then(|zoom| self.zoom(Some(whole(zoom) / self.cell_size()), None));
            self.pin(Point { x: whole(x), y: whole(y) }, self.middle()?);
        } else {
            // Exactly where `boot.js` put it, so that nothing shifts.
            let frame = self.element()?;
            let half = |all: i32, shown: i32| f64::from(all - shown) / 2.0;
            frame.scroll_to_with_x_and_y(
                half(frame.scroll_width(), frame.client_width()),
                half(frame.scroll_height(), frame.client_height()),
            );
        }
        // A board that only stands in for a saved game must not displace that game's view.
        self.refresh().map(|()| self.unsaved.set_value(None))
    }
}
