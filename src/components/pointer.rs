//! Feeds the browser's pointer events to the mouse and touch machines, and acts on what they say:
//! moves go to the game, presses to the cells, drags and pinches to the camera.

use std::time::Duration;

use leptos::prelude::*;
use minesweeper_core::{Cell, Point};
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent, PointerEvent, WheelEvent};

use super::{board::Surface, widgets::on_window};
use crate::{
    browser,
    input::{
        Gesture,
        mouse::{Button, Mouse},
        pressed_by,
        touch::{Drag, Touch, distance},
    },
};

#[derive(Default)]
struct State {
    mouse: Mouse,
    /// Where the mouse went down or, once it is panning, where it last was.
    grip: Point,
    panning: bool,
    touch: Touch,
    hold: Option<TimeoutHandle>,
    /// Pixels per millisecond of a finger's drag, which the board keeps for a moment after it lifts.
    velocity: Point,
    last_event: f64,
}

#[derive(Clone, Copy)]
struct Pointer {
    surface: Surface,
    state: StoredValue<State>,
}

/// Listens on the window, so that a release or a second finger anywhere is seen.
pub fn listen(surface: Surface) {
    let pointer = Pointer { surface, state: StoredValue::default() };
    for name in ["pointerdown", "pointermove", "pointerup"] {
        on_window(name, move |event| pointer.handle(event.unchecked_ref()));
    }
    on_window("pointercancel", move |_| pointer.cancel());
    on_window("blur", move |_| pointer.cancel());
    on_window("click", move |event| pointer.click(event.unchecked_ref()));
    // This stops text selection and middle-button scrolling, and leaves the focus to us.
    on_window("mousedown", move |event| {
        if pointer.is_ours(&event) {
            event.prevent_default();
        }
    });
    on_window("contextmenu", move |event| {
        // Windows opens the menu on release, by which time a chord may have left the board.
        if pointer.is_ours(&event) || browser::now() - pointer.state.read_value().last_event < 100.0 {
            event.prevent_default();
            pointer.hold();
        }
    });
}

/// `web_sys` rounds coordinates down, which would lose a click just inside an edge.
fn place(event: &MouseEvent) -> Point {
    let read = |name: &str| js_sys::Reflect::get(event, &name.into()).ok().and_then(|value| value.as_f64());
    Point { x: read("clientX").unwrap_or_default(), y: read("clientY").unwrap_or_default() }
}

/// A small board that fits takes the wheel only with Ctrl, since a brush of a trackpad is no wish to zoom.
pub fn wheel(Surface { camera, .. }: Surface, event: &WheelEvent) {
    let sideways = event.shift_key() || event.delta_x().abs() > event.delta_y().abs();
    if event.ctrl_key() || (!sideways && (camera.can_pan() || camera.grid.cell_count() > 200)) {
        event.prevent_default();
        let pixels = event.delta_y() * if event.delta_mode() == 0 { 1.0 } else { 33.0 };
        let step = (pixels.abs() / if event.ctrl_key() { 100.0 } else { 500.0 }).min(0.25) + 1.0;
        camera.zoom(Some(if pixels < 0.0 { step } else { 1.0 / step }), Some(place(event)));
    }
}

impl Pointer {
    fn is_ours(self, event: &web_sys::Event) -> bool {
        let frame = self.surface.camera.frame.get_untracked();
        frame.is_some_and(|frame| {
            frame.contains(event.target().and_then(|target| target.dyn_into().ok()).as_ref())
        })
    }

    fn handle(self, event: &PointerEvent) {
        if event.pointer_type() == "mouse" { self.mouse(event) } else { self.finger(event) }
    }

    fn mouse(self, event: &PointerEvent) {
        let (mut mouse, camera, at) = (self.state.read_value().mouse, self.surface.camera, place(event));
        // A second button arrives as a move with `button` set, not as a down or an up.
        let buttons = [(Button::Left, 1), (Button::Middle, 4), (Button::Right, 2)];
        let changed = usize::try_from(event.button()).ok().and_then(|index| buttons.get(index));
        if !mouse.is_down() {
            if event.type_() != "pointerdown" || !self.is_ours(event) {
                return;
            }
            self.state.update_value(|state| (state.grip, state.panning) = (at, false));
        }
        self.state.write_value().last_event = browser::now();
        let (grip, panning) = self.state.with_value(|state| (state.grip, state.panning));
        // Quick players slide as they click, so it takes more than a cell's travel to start a pan.
        let dragged =
            event.buttons() == 1 && distance(grip, at) > camera.cell_size().max(24.0) && camera.can_pan();
        if event.buttons() == 0 && (panning || changed.is_none()) {
            return self.cancel();
        } else if panning || (dragged && changed.is_none() && mouse.preview() == Some(Gesture::Primary)) {
            camera.pan(at.x - grip.x, at.y - grip.y);
            self.state.update_value(|state| (state.grip, state.panning) = (at, true));
            return self.preview(None);
        }
        let cell = camera.cell_at(at);
        let covered = cell.is_some_and(|cell| {
            self.surface.board.position.read_value().tiles().get(cell).is_some_and(|tile| tile.is_covered())
        });
        let gesture = changed.and_then(|&(button, bit)| {
            // Ctrl with the left button is a Mac's right click.
            let button = if button == Button::Left && event.ctrl_key() { Button::Right } else { button };
            if event.buttons() & bit != 0 {
                mouse.press(button, cell, covered)
            } else {
                mouse.release(button, cell)
            }
        });
        self.state.write_value().mouse = if event.buttons() == 0 { Mouse::default() } else { mouse };
        self.act(gesture);
        self.preview(mouse.preview().zip(cell).filter(|_| event.buttons() != 0));
    }

    fn finger(self, event: &PointerEvent) {
        let (finger, at, camera, now) =
            (event.pointer_id(), place(event), self.surface.camera, browser::now());
        let mut state = self.state.write_value();
        let mut gesture = None;
        match event.type_().as_str() {
            "pointerdown" if self.is_ours(event) || !event.is_primary() => {
                if event.is_primary() {
                    state.touch = Touch::default();
                }
                state.touch.land(finger, at, camera.cell_at(at).filter(|_| event.is_primary()));
                (state.velocity, state.grip) = (Point::default(), at);
                state.hold.inspect(|hold| hold.clear());
                let wait =
                    Duration::from_millis(self.surface.play.map_or(0, |play| play.long_press_ms()).into());
                state.hold = set_timeout_with_handle(move || self.hold(), wait).ok();
            }
            "pointermove" => {
                let Some(Drag { from, to, scale }) = state.touch.slide(finger, at) else { return };
                camera.pan(to.x - from.x, to.y - from.y);
                let per_ms = if scale == 1.0 { 1.0 / (now - state.last_event).max(8.0) } else { 0.0 };
                state.velocity = Point { x: (to.x - from.x) * per_ms, y: (to.y - from.y) * per_ms };
                if scale != 1.0 {
                    camera.zoom(Some(scale), Some(to));
                }
            }
            "pointerup" if self.is_ours(event) || !event.is_primary() => {
                gesture = state.touch.lift(finger);
                if now - state.last_event < 60.0 && !browser::prefers_stillness() {
                    request_animation_frame(move || self.glide(now));
                }
            }
            _ => return,
        }
        state.last_event = now;
        let pressing = state.touch.pressing();
        drop(state);
        // The cell under a finger may be dropped from the page as it pans; the frame stays.
        camera.frame.get_untracked().map(|frame| frame.set_pointer_capture(finger));
        self.act(gesture);
        self.preview(pressing.map(|cell| (Gesture::Primary, cell)));
    }

    fn glide(self, since: f64) {
        let Some(Point { x, y }) = self.state.try_with_value(|state| state.velocity) else { return };
        let now = browser::now();
        let ms = (now - since).min(50.0);
        if x.abs() + y.abs() > 0.1 {
            self.surface.camera.pan(x * ms, y * ms);
            self.state.write_value().velocity =
                Point { x: x * (1.0 - ms / 250.0), y: y * (1.0 - ms / 250.0) };
            request_animation_frame(move || self.glide(now));
        }
    }

    fn hold(self) {
        let held = self.state.try_update_value(|state| state.touch.hold()).flatten();
        let (Some((_, cell)), Some(play)) = (held, self.surface.play) else { return };
        self.surface.ripple.set(Some(cell));
        if !play.settings.read_untracked().no_vibration {
            browser::vibrate();
        }
        self.act(held);
        self.preview(None);
    }

    /// A screen reader clicks with no pointer events before it.
    fn click(self, event: &MouseEvent) {
        if self.is_ours(event)
            && (event.detail() == 0 || browser::now() - self.state.read_value().last_event > 1000.0)
        {
            let name = event
                .target()
                .and_then(|target| target.dyn_into::<Element>().ok()?.get_attribute("data-cell"));
            self.act(name.and_then(|name| Some((Gesture::Primary, name.parse().ok()?))));
        }
    }

    fn cancel(self) {
        self.state.update_value(|state| {
            *state = State { last_event: state.last_event, hold: state.hold, ..State::default() }
        });
        self.preview(None);
    }

    fn act(self, gesture: Option<(Gesture, Cell)>) {
        if let Some((gesture, cell)) = gesture {
            self.surface.focus(cell);
            self.surface.act(gesture, cell);
        }
    }

    fn preview(self, gesture: Option<(Gesture, Cell)>) {
        // Moving the focus takes a layout, which is better done before the release than after.
        if let Some((_, cell)) =
            gesture.filter(|&(_, cell)| cell != self.surface.board.cursor.get_untracked())
        {
            self.surface.focus(cell);
        }
        let play = self.surface.live_play();
        let cells = play.zip(gesture).map(|(play, (gesture, cell))| {
            play.board
                .position
                .with_value(|position| pressed_by(gesture.to_move(cell, position, play.habits()), position))
        });
        self.surface.board.press(cells.unwrap_or_default());
    }
}
