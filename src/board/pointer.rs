//! Feeds the browser's pointer events to the pointer machine, and carries out its reactions:
//! gestures go to the board's owner, drags and pinches to the camera.

use leptos::prelude::*;
use minesweeper_session::input::{
    gesture::Gesture,
    pointer::{self, Phase, Pointer, Reaction},
};

use super::{
    cell::cell_of,
    surface::{Input, Surface},
};
use crate::platform::{
    dom::{self, Element},
    events::{Event, on_window},
    feedback,
    time::{self, Timer},
};

#[derive(Clone, Copy)]
struct Listener {
    surface: Surface,
    machine: StoredValue<Pointer>,
    hold: StoredValue<Timer>,
}

/// Listens on the window, so that a release or a second finger anywhere is seen.
pub(super) fn listen(surface: Surface) {
    let listener = Listener { surface, machine: StoredValue::default(), hold: StoredValue::default() };
    for (name, phase) in
        [("pointerdown", Phase::Down), ("pointermove", Phase::Move), ("pointerup", Phase::Up)]
    {
        on_window(name, move |event| {
            let event = event.pointer(phase, listener.is_ours(&event));
            listener.feed(&|machine| machine.handle(event, &surface));
        });
    }
    for name in ["pointercancel", "blur"] {
        on_window(name, move |_| listener.feed(&Pointer::cancel));
    }
    on_window("click", move |event| {
        if let Some(cell) = cell_of(&event).filter(|_| listener.is_ours(&event)) {
            listener.feed(&|machine| machine.click(cell, event.click_count(), time::now()));
        }
    });
    // This stops text selection and middle-button scrolling, and leaves the focus to us.
    on_window("mousedown", move |event| {
        if listener.is_ours(&event) {
            event.consume();
        }
    });
    on_window("contextmenu", move |event| {
        if listener.is_ours(&event) || listener.machine.read_value().claims_menu(time::now()) {
            event.consume();
            listener.feed(&Pointer::hold);
        }
    });
}

pub(super) fn wheel(surface: Surface, event: &Event) {
    let zoom = pointer::wheel(event.wheel(), surface.camera.grid.cell_count(), &surface);
    if let Some(Reaction::Zoom { factor, about }) = zoom {
        event.consume();
        surface.camera.zoom(Some(factor), Some(about));
    }
}

impl Listener {
    fn is_ours(self, event: &Event) -> bool {
        let frame = Element::of(self.surface.camera.frame);
        frame.zip(event.target()).is_some_and(|(frame, target)| frame.contains(&target))
    }

    /// A timer or a frame may come after the board has gone, and then does nothing.
    fn feed(self, event: &dyn Fn(&mut Pointer) -> Vec<Reaction>) {
        for reaction in self.machine.try_update_value(event).unwrap_or_default() {
            self.react(reaction);
        }
    }

    fn react(self, reaction: Reaction) {
        let Surface { camera, controls, faces, .. } = self.surface;
        match reaction {
            Reaction::Gesture(Gesture::Held, _) if !self.surface.is_playable() => {}
            Reaction::Gesture(gesture, cell) => {
                if gesture == Gesture::Held {
                    self.surface.ripple.set(Some(cell));
                    if controls.read_untracked().vibrates {
                        feedback::vibrate();
                    }
                }
                self.surface.focus(cell);
                self.surface.give(Input::Gesture(gesture, cell));
            }
            Reaction::Preview(gesture) => {
                // Moving the focus takes a layout, which is better done before the release than after.
                if let Some((_, cell)) = gesture.filter(|&(_, cell)| cell != faces.cursor.get_untracked()) {
                    self.surface.focus(cell);
                }
                self.surface.give(Input::Preview(gesture));
            }
            Reaction::Pan(by) => camera.pan(by.x, by.y),
            Reaction::Zoom { factor, about } => camera.zoom(Some(factor), Some(about)),
            Reaction::Capture(finger) => {
                if let Some(frame) = Element::of(camera.frame) {
                    frame.capture_pointer(finger);
                }
            }
            Reaction::AwaitHold => {
                self.hold.get_value().cancel();
                let wait = controls.read_untracked().long_press_ms;
                self.hold.set_value(time::after(wait, move || self.feed(&Pointer::hold)));
            }
            Reaction::AwaitFrame if dom::prefers_stillness() => {}
            Reaction::AwaitFrame => {
                time::next_frame(move || self.feed(&|machine| machine.glide(time::now())))
            }
        }
    }
}
