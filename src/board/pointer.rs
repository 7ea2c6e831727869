//! Feeds the browser's pointer events and the board's movements to the pointer machine, and carries
//! out its reactions: gestures go to the board's owner, drags and pinches to the camera.

use leptos::{ev, prelude::*};
use leptos_use_event_listener::use_event_listener;
use leptos_use_window::use_window;
use minesweeper_session::input::{
    SEEN_MS,
    event::{Click, Device, Phase},
    gesture::Gesture,
    pointer::Pointer,
    surface::Reaction,
};
use web_sys::{Event, MouseEvent, PointerEvent, WheelEvent};

use super::{
    camera::Shift,
    cell::cell_of,
    surface::{Input, Surface},
};
use crate::platform::{
    events, feedback,
    time::{self, Timer},
};

/// The style sheet makes the pointer ignore cells that have only just moved.
const UNSEEN: &str = "data-unseen";

#[derive(Clone, Copy)]
pub(super) struct Listener {
    surface: Surface,
    machine: StoredValue<Pointer>,
    hold: StoredValue<Timer>,
    /// Ends the short time after a movement in which the cells show no hover.
    unseen: StoredValue<Timer>,
}

impl Listener {
    pub fn new(surface: Surface) -> Self {
        Self {
            surface,
            machine: StoredValue::default(),
            hold: StoredValue::default(),
            unseen: StoredValue::default(),
        }
    }

    /// Listens on the window, so that a release or a second finger anywhere is seen.
    pub fn listen(self) {
        let follow = move |phase| {
            move |event: PointerEvent| {
                let event = events::pointer(&event, phase, self.is_ours(&event));
                if event.device == Device::Mouse
                    && event.is_on_board
                    && phase == Phase::Move
                    && let Some(point) = self.surface.camera.point_at(event.at)
                {
                    self.surface.give(Input::Hover(point));
                }
                self.feed(|machine| machine.handle(event, &self.surface));
            }
        };
        let cancel = move |event: &Event| self.feed(|machine| machine.cancel(event.time_stamp()));
        let _ = use_event_listener(use_window(), ev::pointerdown, follow(Phase::Down));
        let _ = use_event_listener(use_window(), ev::pointermove, follow(Phase::Move));
        let _ = use_event_listener(use_window(), ev::pointerup, follow(Phase::Up));
        let _ = use_event_listener(use_window(), ev::pointercancel, move |event| cancel(&event));
        let _ = use_event_listener(use_window(), ev::blur, move |event| cancel(&event));
        let _ = use_event_listener(use_window(), ev::click, move |event| {
            self.feed(|machine| machine.click(self.click(&event)))
        });
        // This stops text selection and middle-button scrolling, and leaves the focus to us.
        let _ = use_event_listener(use_window(), ev::mousedown, move |event| {
            if self.is_ours(&event) {
                event.prevent_default();
            }
        });
        let _ = use_event_listener(use_window(), ev::contextmenu, move |event| {
            self.feed(|machine| {
                let reactions = machine.menu(self.click(&event), &self.surface);
                reactions.inspect(|_| event.prevent_default()).unwrap_or_default()
            });
        });
        // Half a turn changes no size.
        let _ = use_event_listener(use_window(), ev::orientationchange, move |_| self.turned());
        let _ = use_event_listener(use_window(), ev::scroll, move |_| self.scrolled());
    }

    pub fn wheel(self, event: &WheelEvent) {
        self.feed(|machine| {
            machine.wheel(events::wheel(event)).inspect(|_| event.prevent_default()).into_iter().collect()
        });
    }

    pub fn turned(self) {
        self.feed(|machine| machine.turned(time::now()));
    }

    pub fn scrolled(self) {
        self.machine.update_value(|machine| machine.scrolled(time::now()));
    }

    pub fn shifted(self, Shift { has_moved, old_frame }: Shift) {
        if let Some(old_frame) = old_frame {
            self.machine.update_value(|machine| machine.reframed(old_frame, time::now()));
        }
        if let Some(cells) = self.surface.camera.cells_element().filter(|_| has_moved) {
            self.machine.update_value(|machine| machine.moved(time::now()));
            let _ = cells.set_attribute(UNSEEN, "");
            self.unseen.get_value().cancel();
            self.unseen.set_value(time::after(SEEN_MS, move || drop(cells.remove_attribute(UNSEEN))));
        }
    }

    fn is_ours(self, event: &Event) -> bool {
        let frame = self.surface.camera.frame_element();
        frame.zip(events::target(event)).is_some_and(|(frame, target)| frame.contains(Some(&target)))
    }

    fn click(self, event: &MouseEvent) -> Click {
        let is_on_board = self.is_ours(event);
        let cell = cell_of(event).filter(|_| is_on_board);
        Click {
            at: events::place(event),
            cell,
            count: event.detail(),
            is_on_board,
            time_ms: event.time_stamp(),
        }
    }

    /// A timer or a frame may come after the board has gone, and then does nothing.
    fn feed(self, event: impl FnOnce(&mut Pointer) -> Vec<Reaction>) {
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
            Reaction::Stroke { cell, is_first } => self.surface.give(Input::Stroke { cell, is_first }),
            Reaction::Pan(by) => {
                self.surface.dragged_from.set(Some(faces.cursor.get_untracked()));
                camera.pan(by.x, by.y);
            }
            Reaction::Zoom { factor, about } => camera.zoom(Some(factor), Some(about)),
            Reaction::Capture(finger) => {
                if let Some(frame) = camera.frame_element() {
                    let _ = frame.set_pointer_capture(finger);
                }
            }
            Reaction::AwaitHold => {
                self.hold.get_value().cancel();
                let wait = controls.read_untracked().long_press_ms;
                self.hold.set_value(time::after(wait, move || self.feed(Pointer::hold)));
            }
            Reaction::AwaitFrame => request_animation_frame(move || {
                self.feed(|machine| machine.glide(time::now(), &self.surface))
            }),
        }
    }
}
