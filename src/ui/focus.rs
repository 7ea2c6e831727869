//! Keeps the focus somewhere useful. A change of page, or the removal of what had the focus, goes in; the focus moves to
//! the board or the heading, where a screen reader goes on reading.

use leptos::{ev, prelude::*};
use leptos_use_event_listener::use_event_listener;
use leptos_use_window::use_window;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use crate::platform::{dom, events};

fn focus_heading() {
    if let Some(heading) =
        dom::find("dialog[open] h2").or_else(|| dom::find("main h1")).or_else(|| dom::find("main"))
    {
        heading.set_tab_index(-1);
        dom::focus_without_scrolling(&heading);
    }
}

/// Gives the board or the heading the focus if it is nowhere, as it is after a button has removed itself.
pub fn rescue_focus() {
    // Orca moves it to the nearest thing that scrolls.
    if dom::focus_is_on("body, .frame") {
        dom::focus_first("[role=gridcell][tabindex='0']");
    }
    if dom::focus_is_on("body") {
        focus_heading();
    }
}

/// Moves the focus from the link that led here, unless the page has taken it itself.
pub fn focus_new_page() {
    if !dom::focus_is_on("main, main *, dialog *") {
        focus_heading();
    }
}

/// Put `use:take_focus` and a `tabindex` on what must be seen and read out as it appears.
pub fn take_focus(element: Element) {
    request_animation_frame(move || drop(element.unchecked_into::<HtmlElement>().focus()));
}

/// Call it once. A browser says nothing when the element that has the focus is removed.
pub fn keep_focus_on_page() {
    let focused = StoredValue::new_local(None::<Element>);
    let _ =
        use_event_listener(use_window(), ev::focusin, move |event| focused.set_value(events::target(&event)));
    let check = move || {
        let Some(lost) = focused.write_value().take_if(|element| !element.is_connected()) else { return };
        // A heading that stood in for a page on its way leads to that page's own.
        let was_heading = lost.matches("h1, main") == Ok(true);
        request_animation_frame(if was_heading { focus_new_page } else { rescue_focus });
    };
    Effect::new(move || dom::watch_elements(check));
}
