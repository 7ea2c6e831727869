//! The document and its elements: measures come out, and scrolling, focus and attributes go in.

use leptos::{
    html::ElementType,
    prelude::{GetUntracked, NodeRef, StoredValue, WithValue, document, on_cleanup, window},
};
use minesweeper_core::Point;
use minesweeper_session::input::geometry::Rect;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{
    FocusOptions, HtmlDialogElement, HtmlElement, HtmlInputElement, MutationObserver, MutationObserverInit,
    ResizeObserver,
};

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

    pub fn find_all(&self, selector: &str) -> Vec<Self> {
        let Ok(all) = self.0.query_selector_all(selector) else { return Vec::new() };
        (0..all.length()).filter_map(|index| all.get(index)).map(|node| Self(node.unchecked_into())).collect()
    }

    /// Itself, or else the nearest element around it, that matches.
    pub fn closest(&self, selector: &str) -> Option<Self> {
        self.0.closest(selector).ok()?.map(Self::new)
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

    pub fn toggle_attribute(&self, name: &str, is_on: bool) {
        let _ = self.0.toggle_attribute_with_force(name, is_on);
    }

    /// An empty value removes the property.
    pub fn set_style(&self, property: &str, value: &str) {
        let _ = self.0.style().set_property(property, value);
    }

    pub fn set_html(&self, html: &str) {
        self.0.set_inner_html(html);
    }

    pub fn text(&self) -> String {
        self.0.text_content().unwrap_or_default()
    }

    /// It replaces all that the element holds.
    pub fn set_text(&self, text: &str) {
        self.0.set_text_content(Some(text));
    }

    /// Where the layout puts it, whatever is scrolled: pixels from an element around it, and that element.
    pub fn offset(&self) -> (Point, Option<Self>) {
        (point(self.0.offset_left(), self.0.offset_top()), self.0.offset_parent().map(Self::new))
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

    pub fn scrolled(&self) -> Point {
        point(self.0.scroll_left(), self.0.scroll_top())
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

    pub fn click(&self) {
        self.0.click();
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

/// Listens for any change to the document's elements, but within those that match `except`, for as long as
/// the tab lasts.
pub fn on_change(except: &'static str, listener: Box<dyn Fn()>) {
    let key = JsValue::from("target");
    let listener: Box<dyn Fn(js_sys::Array)> = Box::new(move |records| {
        let mut targets: Vec<JsValue> =
            records.iter().filter_map(|record| js_sys::Reflect::get(&record, &key).ok()).collect();
        targets.dedup();
        let is_within = |target: JsValue| {
            target.dyn_into().is_ok_and(|target| Element::new(target).closest(except).is_some())
        };
        if !targets.into_iter().all(is_within) {
            listener();
        }
    });
    let options = MutationObserverInit::new();
    options.set_subtree(true);
    options.set_child_list(true);
    options.set_attributes(true);
    if let Ok(observer) = MutationObserver::new(Closure::wrap(listener).into_js_value().unchecked_ref()) {
        let _ = observer.observe_with_options(&document(), &options);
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
    let read = |length: Result<JsValue, _>| length.ok().and_then(|length| length.as_f64());
    Point { x: read(window().inner_width()).unwrap_or(0.0), y: read(window().inner_height()).unwrap_or(0.0) }
}

pub fn scroll_window_by(y: f64) {
    window().scroll_by_with_x_and_y(0.0, y);
}

/// By the system's setting, or by ours.
pub fn prefers_reduced_motion() -> bool {
    find("html[data-still]").is_some() || media_is("(prefers-reduced-motion: reduce)")
}

pub fn has_touch_first() -> bool {
    media_is("(pointer: coarse)")
}

fn media_is(query: &str) -> bool {
    matches!(window().match_media(query), Ok(Some(query)) if query.matches())
}

/// Adds a style sheet after the page's, with the nonce that the policy asks for. Firefox leaves that out of a clone.
pub fn add_style(css: &str) {
    if let (Some(first), Some(head)) = (find("style[nonce]"), document().head())
        && let Ok(Element(sheet)) = document().create_element("style").map(Element::new)
    {
        sheet.set_nonce(&first.0.nonce());
        sheet.set_text_content(Some(css));
        let _ = head.append_child(&sheet);
    }
}
