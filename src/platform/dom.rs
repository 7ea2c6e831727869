//! The document and its elements: measures come out, and scrolling, focus and attributes go in.

use leptos::{
    html::ElementType,
    prelude::{GetUntracked, NodeRef, StoredValue, WithValue, document, on_cleanup, window},
};
use minesweeper_core::Point;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{FocusOptions, HtmlDialogElement, HtmlElement, HtmlInputElement, ResizeObserver};

/// A box in the window, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Rect {
    pub fn size(self) -> Point {
        Point { x: self.right - self.left, y: self.bottom - self.top }
    }

    pub fn middle(self) -> Point {
        Point { x: (self.left + self.right) / 2.0, y: (self.top + self.bottom) / 2.0 }
    }
}

#[derive(Clone)]
pub struct Element(pub(super) HtmlElement);

fn point(x: i32, y: i32) -> Point {
    Point { x: x.into(), y: y.into() }
}

impl Element {
    pub(super) fn new(element: web_sys::Element) -> Self {
        Self(element.unchecked_into())
    }

    /// `None` before the element is on the page, and after its component has gone.
    pub fn of<E>(node: NodeRef<E>) -> Option<Self>
    where
        E: ElementType,
        E::Output: JsCast + Clone + 'static,
    {
        Some(Self(node.try_get_untracked()??.unchecked_into()))
    }

    pub fn find(&self, selector: &str) -> Option<Self> {
        self.0.query_selector(selector).ok()?.map(Self::new)
    }

    /// Whether it, or an element around it, matches.
    pub fn is_within(&self, selector: &str) -> bool {
        matches!(self.0.closest(selector), Ok(Some(_)))
    }

    pub fn matches(&self, selector: &str) -> bool {
        self.0.matches(selector).unwrap_or(false)
    }

    pub fn contains(&self, other: &Self) -> bool {
        self.0.contains(Some(&other.0))
    }

    pub fn parent(&self) -> Option<Self> {
        self.0.parent_element().map(Self::new)
    }

    pub fn attribute(&self, name: &str) -> Option<String> {
        self.0.get_attribute(name)
    }

    pub fn set_attribute(&self, name: &str, value: &str) {
        let _ = self.0.set_attribute(name, value);
    }

    /// An empty value removes the property.
    pub fn set_style(&self, property: &str, value: &str) {
        let _ = self.0.style().set_property(property, value);
    }

    pub fn set_html(&self, html: &str) {
        self.0.set_inner_html(html);
    }

    pub fn rect(&self) -> Rect {
        let rect = self.0.get_bounding_client_rect();
        Rect { left: rect.left(), top: rect.top(), right: rect.right(), bottom: rect.bottom() }
    }

    /// Its size within its borders, in whole pixels.
    pub fn inner_size(&self) -> Point {
        point(self.0.client_width(), self.0.client_height())
    }

    /// How far it can scroll.
    pub fn overflow(&self) -> Point {
        point(self.0.scroll_width() - self.0.client_width(), self.0.scroll_height() - self.0.client_height())
    }

    pub fn scrolled_left(&self) -> f64 {
        self.0.scroll_left().into()
    }

    pub fn scroll_by(&self, x: f64, y: f64) {
        self.0.scroll_by_with_x_and_y(x, y);
    }

    pub fn scroll_to(&self, x: f64, y: f64) {
        self.0.scroll_to_with_x_and_y(x, y);
    }

    /// Focuses without scrolling.
    pub fn focus(&self) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = self.0.focus_with_options(&options);
    }

    pub fn capture_pointer(&self, id: i32) {
        let _ = self.0.set_pointer_capture(id);
    }

    /// For an `<input>` or a `<select>`.
    pub fn value(&self) -> String {
        self.0.unchecked_ref::<HtmlInputElement>().value()
    }

    /// For a checkbox.
    pub fn is_checked(&self) -> bool {
        self.0.unchecked_ref::<HtmlInputElement>().checked()
    }

    /// For an `<input>`.
    pub fn select_text(&self) {
        self.0.unchecked_ref::<HtmlInputElement>().select();
    }

    /// For a `<dialog>`.
    pub fn set_modal(&self, is_open: bool) {
        let dialog: &HtmlDialogElement = self.0.unchecked_ref();
        if is_open {
            let _ = dialog.show_modal();
        } else {
            dialog.close();
        }
    }

    /// Listens until the component goes.
    pub fn on_resize(&self, listener: Box<dyn Fn()>) {
        let listener = Closure::wrap(listener);
        let Ok(observer) = ResizeObserver::new(listener.as_ref().unchecked_ref()) else { return };
        observer.observe(&self.0);
        let kept = StoredValue::new_local((observer, listener));
        on_cleanup(move || {
            kept.try_with_value(|(observer, _)| observer.disconnect());
        });
    }
}

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?.map(Element::new)
}

pub fn focused() -> Option<Element> {
    document().active_element().map(Element::new)
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

pub fn is_visible() -> bool {
    !document().hidden()
}

pub fn window_size() -> Point {
    let read = |length: Result<wasm_bindgen::JsValue, _>| length.ok().and_then(|length| length.as_f64());
    Point { x: read(window().inner_width()).unwrap_or(0.0), y: read(window().inner_height()).unwrap_or(0.0) }
}

pub fn scroll_window_by(y: f64) {
    window().scroll_by_with_x_and_y(0.0, y);
}

pub fn prefers_stillness() -> bool {
    matches!(window().match_media("(prefers-reduced-motion: reduce)"), Ok(Some(query)) if query.matches())
}

/// Adds a style sheet after the page's. A copy of the page's element has the nonce that the policy asks for.
pub fn add_style(css: &str) {
    if let (Some(first), Some(head)) = (find("style"), document().head())
        && let Ok(copy) = first.0.clone_node()
    {
        copy.set_text_content(Some(css));
        let _ = head.append_child(&copy);
    }
}
