//! The browser's events, read into the plain values that the session's input machines take.

use minesweeper_core::Point;
use minesweeper_session::input::{
    event::{Device, Phase, PointerEvent, Wheel},
    keys::{Focus, KeyPress},
};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, WheelEvent};

use super::keyboard;

/// `None` for an event of the window or the document.
pub fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

pub fn target_is(event: &Event, selector: &str) -> bool {
    target(event).is_some_and(|target| target.matches(selector) == Ok(true))
}

/// The target, or else the nearest element around it, that matches.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    target(event)?.closest(selector).ok()?
}

/// `web_sys` rounds lengths down, which would lose a click just inside an edge.
fn length(event: &Event, name: &str) -> f64 {
    js_sys::Reflect::get(event, &name.into()).ok().and_then(|value| value.as_f64()).unwrap_or_default()
}

pub fn place(event: &MouseEvent) -> Point {
    Point { x: length(event, "clientX"), y: length(event, "clientY") }
}

pub fn pointer(event: &web_sys::PointerEvent, phase: Phase, is_on_board: bool) -> PointerEvent {
    let device = match event.pointer_type().as_str() {
        "pen" => Device::Finger,
        _ if length(event, "width") == 0.0 && length(event, "height") == 0.0 => Device::Sizeless,
        "mouse" => Device::Mouse,
        _ => Device::Finger,
    };
    PointerEvent {
        phase,
        device,
        id: event.pointer_id(),
        is_primary: event.is_primary(),
        at: place(event),
        button: event.button(),
        buttons: event.buttons(),
        control: event.ctrl_key(),
        shift: event.shift_key(),
        is_on_board,
        time_ms: event.time_stamp(),
    }
}

pub fn wheel(event: &WheelEvent) -> Wheel {
    // Some browsers count in lines.
    let unit = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 33.0 };
    let delta = Point { x: event.delta_x() * unit, y: event.delta_y() * unit };
    Wheel { at: place(event), delta, control: event.ctrl_key(), time_ms: event.time_stamp() }
}

/// `None` for a key that goes into an input method's composition, and for the `keydown` that autofill sends, which is
/// no keyboard event and has no key.
pub fn key(event: &KeyboardEvent) -> Option<String> {
    (event.is_instance_of::<KeyboardEvent>() && !event.is_composing()).then(|| event.key())
}

/// For the `keydown` of a form or a field. The Enter or Escape that ends an input method's composition must not also
/// submit the form or close its dialog.
pub fn guard_composition(event: KeyboardEvent) {
    if event.is_composing() && matches!(event.key().as_str(), "Enter" | "Escape") {
        event.prevent_default();
    }
}

pub fn key_press(event: &KeyboardEvent, focus: Focus) -> Option<KeyPress> {
    Some(KeyPress {
        key: key(event)?,
        code: event.code(),
        legend: keyboard::legend(&event.code()),
        shift: event.shift_key(),
        control: event.ctrl_key(),
        alt: event.alt_key(),
        meta: event.meta_key(),
        alt_graph: event.get_modifier_state("AltGraph"),
        is_repeat: event.repeat(),
        focus,
    })
}
