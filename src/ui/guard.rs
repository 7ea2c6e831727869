//! Keeps stray presses from costing anything. A panel that asks for it takes no press until it can have been seen,
//! and a board takes none that only repeats a press on a control which has gone. `RecentPresses` decides.

use std::cell::Cell;

use leptos::{ev, prelude::*};
use leptos_use_event_listener::{UseEventListenerOptions, use_event_listener_with_options};
use leptos_use_window::use_window;
use minesweeper_session::input::{
    SEEN_MS,
    controls::{PressTarget, RecentPresses},
};
use web_sys::{Element, MouseEvent};

use crate::platform::{
    events,
    time::{self, Timer},
};

/// A dialog stands for its backdrop.
const CONTROLS: &str = "button, a, input, select, summary, .check, dialog";

/// When the panel appeared. A click goes by its own time, so a slow page cannot let it through.
const SHOWN_AT: &str = "data-shown-at";

/// The style sheet makes the pointer ignore the controls in such a panel. They then show no hover, and a field
/// or a slider, which needs no `click` to act, is out of reach too.
const PAUSED: &str = "data-paused";

const ANSWERED: &str = "data-answered";
const ANSWERED_MS: u32 = 1200;

/// The element's controls ignore a mouse and a finger for a moment. Put `use:pause_presses` on what appears over or
/// in place of the board, and call it when a button turns into its opposite.
pub fn pause_presses(panel: Element) {
    // The server's page has been in view already.
    if Owner::current_shared_context().is_some_and(|context| context.during_hydration()) {
        return;
    }
    let shown_ms = time::now().to_string();
    let _ = panel.set_attribute(SHOWN_AT, &shown_ms);
    let _ = panel.set_attribute(PAUSED, "");
    time::after(SEEN_MS, move || {
        if panel.get_attribute(SHOWN_AT) == Some(shown_ms) {
            let _ = panel.remove_attribute(PAUSED);
        }
    });
}

/// On a slow line people press again much later than in a double tap, and that press must not land on whatever the
/// answer to the first has put there. The style sheet says which controls wait. `boot.js` does this for a server's form.
pub fn pause_after_answer() {
    thread_local!(static END: Cell<Timer> = Cell::default());
    let Some(root) = document().document_element() else { return };
    let _ = root.set_attribute(ANSWERED, "");
    END.replace(time::after(ANSWERED_MS, move || drop(root.remove_attribute(ANSWERED)))).cancel();
}

/// The application provides it as context.
#[derive(Clone, Copy)]
pub struct Guard {
    presses: StoredValue<RecentPresses>,
    clicked_control: StoredValue<Option<Element>, LocalStorage>,
}

impl Guard {
    /// It hears each press before any element does.
    pub fn new() -> Self {
        let guard = Self { presses: StoredValue::default(), clicked_control: StoredValue::new_local(None) };
        let first = UseEventListenerOptions::default().capture(true);
        let press = move |event: ev::PointerEvent| {
            guard.presses.write_value().press(events::place(&event), event.time_stamp())
        };
        let _ = use_event_listener_with_options(use_window(), ev::pointerdown, press, first);
        let _ =
            use_event_listener_with_options(use_window(), ev::click, move |event| guard.click(&event), first);
        guard
    }

    fn click(self, event: &MouseEvent) {
        let Some(control) = events::closest(event, CONTROLS) else { return };
        // A key or a screen reader goes by the focus and not by sight, so it never waits.
        let is_by_focus = event.detail() == 0;
        if !is_by_focus && self.is_too_soon(event) {
            event.prevent_default();
            event.stop_propagation();
            return;
        }
        let target = if is_by_focus { PressTarget::Focus } else { PressTarget::At(events::place(event)) };
        self.presses.write_value().click(target, event.time_stamp());
        self.clicked_control.set_value(Some(control));
    }

    fn is_too_soon(self, click: &MouseEvent) -> bool {
        let panel = events::closest(click, &format!("[{SHOWN_AT}]"));
        let shown_ms = panel.and_then(|panel| panel.get_attribute(SHOWN_AT)?.parse().ok());
        shown_ms.is_some_and(|shown_ms| self.presses.read_value().is_too_soon(shown_ms, click.time_stamp()))
    }

    /// Whether a press on a board only repeats one on a control that has just gone.
    pub fn is_repeat_press(self, target: PressTarget, now_ms: f64) -> bool {
        let has_gone =
            |control: &Element| !control.is_connected() || control.matches("dialog:not([open])") == Ok(true);
        self.presses.read_value().is_repeat_press(target, now_ms)
            && self.clicked_control.read_value().as_ref().is_some_and(has_gone)
    }

    /// See [`RecentPresses::board_appeared`].
    pub fn board_appeared(self) {
        self.presses.write_value().board_appeared(time::now());
    }

    /// See [`RecentPresses::other_key`].
    pub fn other_key(self) {
        self.presses.write_value().other_key();
    }
}
