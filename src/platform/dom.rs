//! Finds, measures and focuses elements: a selector or an element in, the game's own points and rectangles out.

use leptos::prelude::{document, window};
use minesweeper_core::Point;
use minesweeper_session::input::geometry::Rect;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{Element, FocusOptions, HtmlElement, MutationObserver, MutationObserverInit};

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

pub fn find_in(parent: &Element, selector: &str) -> Option<HtmlElement> {
    parent.query_selector(selector).ok()??.dyn_into().ok()
}

pub fn focus_is_on(selector: &str) -> bool {
    document().active_element().is_some_and(|focused| focused.matches(selector) == Ok(true))
}

pub fn focus_without_scrolling(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.focus_with_options(&options);
}

/// Focuses the first element that matches, if there is one, without scrolling.
pub fn focus_first(selector: &str) {
    if let Some(element) = find(selector) {
        focus_without_scrolling(&element);
    }
}

/// Calls back whenever elements have come or gone, for as long as the page lasts.
pub fn watch_elements(on_change: impl Fn() + 'static) {
    let callback = Closure::<dyn Fn()>::new(on_change).into_js_value();
    let options = MutationObserverInit::new();
    options.set_child_list(true);
    options.set_subtree(true);
    if let (Ok(observer), Some(body)) = (MutationObserver::new(callback.unchecked_ref()), document().body()) {
        let _ = observer.observe_with_options(&body, &options);
    }
}

fn point(x: i32, y: i32) -> Point {
    Point { x: x.into(), y: y.into() }
}

pub fn rect(element: &Element) -> Rect {
    let rect = element.get_bounding_client_rect();
    Rect { left: rect.left(), top: rect.top(), right: rect.right(), bottom: rect.bottom() }
}

/// Its size within its borders, in whole pixels.
pub fn inner_size(element: &Element) -> Point {
    point(element.client_width(), element.client_height())
}

/// How far it can scroll.
pub fn overflow(element: &Element) -> Point {
    point(element.scroll_width() - element.client_width(), element.scroll_height() - element.client_height())
}

pub fn scrolled(element: &Element) -> Point {
    point(element.scroll_left(), element.scroll_top())
}

pub fn window_size() -> Point {
    let read = |length: Result<JsValue, _>| length.ok().and_then(|length| length.as_f64());
    Point { x: read(window().inner_width()).unwrap_or(0.0), y: read(window().inner_height()).unwrap_or(0.0) }
}
