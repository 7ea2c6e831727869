//! The browser's events, read into the plain values that the input machines take.

use leptos::prelude::{on_cleanup, window, window_event_listener_untyped};
use minesweeper_core::Point;
use minesweeper_session::input::{
    event::{Device, Phase, PointerEvent, Wheel},
    keys::{Focus, KeyPress},
};
use wasm_bindgen::{JsCast, closure::Closure};

use super::dom::Element;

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

/// Hears an event before any element does, for as long as the tab lasts.
pub fn intercept(name: &str, listener: Box<dyn Fn(Event)>) {
    let listener: Box<dyn Fn(web_sys::Event)> = Box::new(move |event| listener(Event(event)));
    let listener = Closure::wrap(listener).into_js_value();
    let _ = window().add_event_listener_with_callback_and_bool(name, listener.unchecked_ref(), true);
}

impl Event {
    /// Keeps the browser from doing what it would.
    pub fn consume(&self) {
        self.0.prevent_default();
    }

    /// Keeps it from the browser and from every later listener.
    pub fn swallow(&self) {
        self.consume();
        self.0.stop_propagation();
    }

    /// When the player acted, on the clock of [`now`](super::time::now).
    pub fn time(&self) -> f64 {
        self.0.time_stamp()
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

    /// `web_sys` rounds lengths down, which would lose a click just inside an edge.
    fn number(&self, name: &str) -> f64 {
        js_sys::Reflect::get(&self.0, &name.into()).ok().and_then(|value| value.as_f64()).unwrap_or_default()
    }

    pub fn place(&self) -> Point {
        Point { x: self.number("clientX"), y: self.number("clientY") }
    }

    pub fn pointer(&self, phase: Phase, is_on_board: bool) -> PointerEvent {
        let event: &web_sys::PointerEvent = self.0.unchecked_ref();
        let device = match event.pointer_type().as_str() {
            "pen" => Device::Finger,
            _ if self.number("width") == 0.0 && self.number("height") == 0.0 => Device::Sizeless,
            "mouse" => Device::Mouse,
            _ => Device::Finger,
        };
        PointerEvent {
            phase,
            device,
            id: event.pointer_id(),
            is_primary: event.is_primary(),
            at: self.place(),
            button: event.button(),
            buttons: event.buttons(),
            control: event.ctrl_key(),
            shift: event.shift_key(),
            is_on_board,
            time_ms: self.time(),
        }
    }

    pub fn wheel(&self) -> Wheel {
        let event: &web_sys::WheelEvent = self.0.unchecked_ref();
        // Some browsers count in lines.
        let unit = if event.delta_mode() == 0 { 1.0 } else { 33.0 };
        let delta = Point { x: event.delta_x() * unit, y: event.delta_y() * unit };
        Wheel { at: self.place(), delta, control: event.ctrl_key(), time_ms: self.time() }
    }

    /// Empty for the `keydown` that autofill sends, which has none.
    pub fn key(&self) -> String {
        self.0.dyn_ref::<web_sys::KeyboardEvent>().map(web_sys::KeyboardEvent::key).unwrap_or_default()
    }

    pub fn key_press(&self, focus: Focus) -> Option<KeyPress> {
        let event: &web_sys::KeyboardEvent = self.0.dyn_ref()?;
        Some(KeyPress {
            key: event.key(),
            code: event.code(),
            control: event.ctrl_key(),
            alt: event.alt_key(),
            meta: event.meta_key(),
            alt_graph: event.get_modifier_state("AltGraph"),
            is_repeat: event.repeat(),
            focus,
        })
    }
}
