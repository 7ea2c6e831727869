//! The browser's events, read into the plain values that the input machines take.

use leptos::prelude::{on_cleanup, window_event_listener_untyped};
use minesweeper_core::Point;
use minesweeper_session::input::{
    keys::{Focus, KeyPress},
    pointer::{Phase, PointerEvent, Wheel},
};
use wasm_bindgen::JsCast;

use super::{dom::Element, time};

/// Any event. Each reader is for the kind that it names.
pub struct Event(pub(super) web_sys::Event);

/// Adapts a listener for an `on:` attribute.
pub fn handler<E: Into<web_sys::Event>>(listener: impl Fn(Event) + 'static) -> Box<dyn FnMut(E)> {
    Box::new(move |event| listener(Event(event.into())))
}

/// Listens to the window until the component goes.
pub fn on_window(name: &str, listener: impl Fn(Event) + 'static) {
    listen(name, Box::new(move |event| listener(Event(event))));
}

fn listen(name: &str, listener: Box<dyn Fn(web_sys::Event)>) {
    let handle = window_event_listener_untyped(name, listener);
    on_cleanup(move || handle.remove());
}

impl Event {
    /// Keeps the browser from doing what it would.
    pub fn consume(&self) {
        self.0.prevent_default();
    }

    pub fn target(&self) -> Option<Element> {
        self.0.target()?.dyn_into().ok().map(Element::new)
    }

    /// The value of the field that it came from.
    pub fn value(&self) -> String {
        self.target().map(|field| field.value()).unwrap_or_default()
    }

    /// How many clicks in a row a `click` is; 0 from a key or a screen reader.
    pub fn click_count(&self) -> i32 {
        self.0.unchecked_ref::<web_sys::MouseEvent>().detail()
    }

    /// `web_sys` rounds coordinates down, which would lose a click just inside an edge.
    fn place(&self) -> Point {
        let read =
            |name: &str| js_sys::Reflect::get(&self.0, &name.into()).ok().and_then(|value| value.as_f64());
        Point { x: read("clientX").unwrap_or_default(), y: read("clientY").unwrap_or_default() }
    }

    pub fn pointer(&self, phase: Phase, is_on_board: bool) -> PointerEvent {
        let event: &web_sys::PointerEvent = self.0.unchecked_ref();
        PointerEvent {
            phase,
            is_mouse: event.pointer_type() == "mouse",
            id: event.pointer_id(),
            is_primary: event.is_primary(),
            at: self.place(),
            button: event.button(),
            buttons: event.buttons(),
            control: event.ctrl_key(),
            is_on_board,
            time_ms: time::now(),
        }
    }

    pub fn wheel(&self) -> Wheel {
        let event: &web_sys::WheelEvent = self.0.unchecked_ref();
        // Some browsers count in lines.
        let unit = if event.delta_mode() == 0 { 1.0 } else { 33.0 };
        let delta = Point { x: event.delta_x() * unit, y: event.delta_y() * unit };
        Wheel { at: self.place(), delta, control: event.ctrl_key(), shift: event.shift_key() }
    }

    /// Empty for the `keydown` that autofill sends, which has none.
    pub fn key(&self) -> String {
        self.0.dyn_ref::<web_sys::KeyboardEvent>().map(web_sys::KeyboardEvent::key).unwrap_or_default()
    }

    pub fn key_press(&self, focus: Focus) -> Option<KeyPress> {
        let event: &web_sys::KeyboardEvent = self.0.dyn_ref()?;
        Some(KeyPress {
            key: event.key(),
            control: event.ctrl_key(),
            alt: event.alt_key(),
            meta: event.meta_key(),
            alt_graph: event.get_modifier_state("AltGraph"),
            is_repeat: event.repeat(),
            focus,
        })
    }
}
