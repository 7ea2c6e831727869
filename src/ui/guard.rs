//! Keeps presses off controls that have only just appeared or moved, on every page and in every
//! dialog. It shows the document's controls and presses to the session's `VisibleControls`, which decides.

use leptos::prelude::*;
use minesweeper_core::Point;
use minesweeper_session::input::controls::{Control, PressTarget, VisibleControls};

use crate::platform::{
    dom::{self, Element},
    events::{Event, intercept},
    time::{self, Timer},
};

/// A dialog stands for its backdrop.
const CONTROLS: &str = "button,a,input,select,summary,.check,dialog[open]";

/// No change within these can add a control or move one, so a move does not cause the page to be measured.
const CONTAINED: &str = ".board,.status-bar dd";

/// The style sheet makes the pointer ignore an element with this attribute. It then shows no hover, and a
/// field or a slider, which needs no `click` to act, is out of reach too.
pub const UNSEEN: &str = "data-unseen";

/// The application provides it as context.
#[derive(Clone, Copy, Default)]
pub struct Guard {
    visible_controls: StoredValue<VisibleControls>,
    /// Whether the document has changed since the last look.
    is_behind: StoredValue<bool>,
    next_look: StoredValue<Timer>,
}

fn describe(element: &Element) -> Control {
    let (mut place, mut next) = (Point::default(), Some(element.clone()));
    while let Some(inner) = next {
        let (offset, outer) = inner.offset();
        // It sticks, so its offset follows the scrolling.
        if !inner.matches(".dialog-head") {
            place = Point { x: place.x + offset.x, y: place.y + offset.y };
        }
        next = outer;
    }
    Control { words: if element.matches("dialog") { String::new() } else { element.text() }, place }
}

fn control_of(event: &Event) -> Option<Control> {
    Some(describe(&event.target()?.closest(CONTROLS)?))
}

impl Guard {
    /// Call it once, from an effect.
    pub fn watch(self) {
        self.look_soon();
        dom::on_change(CONTAINED, Box::new(move || self.look_soon()));
        intercept("resize", Box::new(move |_| self.look_soon()));
        let press = move |event: Event| {
            self.catch_up();
            self.visible_controls.write_value().press(control_of(&event), event.place(), event.time());
        };
        let click = move |event: Event| {
            let Some(control) = control_of(&event) else { return };
            self.catch_up();
            if !self.visible_controls.write_value().click(control, event.click_count(), event.time()) {
                event.swallow();
            }
        };
        intercept("pointerdown", Box::new(press));
        intercept("click", Box::new(click));
    }

    /// See [`VisibleControls::is_repeat_press`].
    pub fn is_repeat_press(self, target: PressTarget, now_ms: f64) -> bool {
        self.catch_up();
        self.visible_controls.read_value().is_repeat_press(target, now_ms)
    }

    /// See [`VisibleControls::other_key`].
    pub fn other_key(self) {
        self.visible_controls.write_value().other_key();
    }

    /// Measures the controls just before the next frame, when that costs no extra layout.
    fn look_soon(self) {
        if !std::mem::replace(&mut *self.is_behind.write_value(), true) {
            time::next_frame(move || self.catch_up());
        }
    }

    fn catch_up(self) {
        if !std::mem::take(&mut *self.is_behind.write_value()) {
            return;
        }
        // A modal dialog puts all else out of reach.
        let dialog = dom::find("dialog[open]");
        let Some(within) = dialog.clone().or_else(|| dom::find("body")) else { return };
        let mut elements = within.find_all(CONTROLS);
        elements.extend(dialog);
        let waits =
            self.visible_controls.write_value().look(elements.iter().map(describe).collect(), time::now());
        for (element, &wait) in elements.iter().zip(&waits) {
            element.toggle_attribute(UNSEEN, wait > 0);
        }
        self.next_look.get_value().cancel();
        if let Some(wait) = waits.into_iter().filter(|&wait| wait > 0).min() {
            self.next_look.set_value(time::after(wait, move || self.look_soon()));
        }
    }
}
