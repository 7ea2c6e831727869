//! One board's pointers as a state machine. It tells a click from a drag, a tap from a hold and a
//! screen reader from a mouse: the browser's events in, reactions out.

use minesweeper_core::Point;

use super::{
    board_movement::BoardMovement,
    event::{Click, Device, Phase, PointerEvent, Wheel},
    follow_up::{FollowUpClickFilter, Menu},
    geometry::{Rect, between, length},
    gesture::Gesture,
    glide::Glide,
    mouse_drag::MouseDrag,
    stroke::Stroke,
    surface::{Reaction, Surface, gestures},
    touch::{Drag, Touch},
};

/// A wheel event of fewer pixels is only a finger trembling on a trackpad.
const MIN_WHEEL_PX: f64 = 4.0;

#[derive(Clone, Debug, Default)]
pub struct Pointer {
    drag: Option<MouseDrag>,
    touch: Touch,
    stroke: Option<Stroke>,
    glide: Glide,
    board_movement: BoardMovement,
    follow_up: FollowUpClickFilter,
}

impl Pointer {
    pub fn handle(&mut self, event: PointerEvent, surface: &dyn Surface) -> Vec<Reaction> {
        self.follow_up.note(&event);
        if let Some(reactions) = self.paint(&event, surface) {
            return reactions;
        }
        match event.device {
            Device::Mouse => self.mouse(event, surface),
            Device::Finger | Device::Sizeless => self.finger(event, surface),
        }
    }

    /// `None` if the event is no part of a stroke. Any press or release ends one, so two fingers still pinch.
    fn paint(&mut self, event: &PointerEvent, surface: &dyn Surface) -> Option<Vec<Reaction>> {
        if event.is_change() || event.buttons == 0 {
            self.stroke = Stroke::begin(event, surface);
            return None;
        }
        let stroke = self.stroke.as_mut().filter(|stroke| stroke.pointer == event.id)?;
        let reactions = stroke.extend(event.at, surface);
        if stroke.is_painting {
            (self.drag, self.touch) = (None, Touch::default());
        }
        Some(reactions)
    }

    /// A press stops a glide. This says whether it may play as well.
    fn admit(&mut self, at: Point, now_ms: f64, surface: &dyn Surface) -> bool {
        if self.glide.is_under_way() {
            self.moved(now_ms);
        }
        self.glide.follow(Point::default(), now_ms);
        self.board_movement.admits(at, now_ms) && !surface.is_repeat_press(at, now_ms)
    }

    fn mouse(&mut self, event: PointerEvent, surface: &dyn Surface) -> Vec<Reaction> {
        // This begins afresh, since a Mac may send no release for a press that opened a menu.
        if event.phase == Phase::Down && (event.buttons.count_ones() <= 1 || self.drag.is_none()) {
            if !event.is_on_board {
                return self.drag.take().map(|_| Reaction::Preview(None)).into_iter().collect();
            }
            let may_play = self.admit(event.at, event.time_ms, surface);
            self.drag = Some(MouseDrag::new(&event, may_play));
        }
        let Some(drag) = &mut self.drag else { return Vec::new() };
        let is_last = drag.ends_with(&event);
        let reactions = drag.follow(&event, surface);
        if is_last {
            self.drag = None;
        }
        reactions
    }

    fn finger(&mut self, event: PointerEvent, surface: &dyn Surface) -> Vec<Reaction> {
        let mut reactions = match event.phase {
            // A second finger joins a pinch wherever it lands.
            Phase::Down if event.is_on_board || !event.is_primary => self.land(event, surface),
            Phase::Move => match self.touch.slide(event.id, event.at) {
                Some(drag) => self.drag(drag, event),
                None => return Vec::new(),
            },
            Phase::Up if self.touch.has(event.id) => self.lift(event, surface),
            _ => return Vec::new(),
        };
        let pressed = self.touch.pressing().filter(|_| event.device == Device::Finger);
        reactions.push(Reaction::Preview(pressed.map(|cell| (Gesture::Primary, cell))));
        reactions
    }

    fn land(&mut self, event: PointerEvent, surface: &dyn Surface) -> Vec<Reaction> {
        let PointerEvent { id, at, is_primary, .. } = event;
        if is_primary {
            self.touch = Touch::default();
        }
        let may_play = self.admit(at, event.time_ms, surface) && is_primary;
        let cell = surface.cell_at(at).filter(|_| may_play);
        // A pen's barrel button is its right button.
        let has_barrel = event.button == 2 || event.buttons & 2 != 0;
        self.touch.land(id, at, may_play && !has_barrel, cell);
        let mut reactions = gestures(cell.filter(|_| has_barrel).map(|cell| (Gesture::Flag, cell)));
        reactions.push(Reaction::AwaitHold);
        // A capture would take the click from its cell.
        if event.device == Device::Finger {
            reactions.push(Reaction::Capture(id));
        }
        reactions
    }

    fn drag(&mut self, Drag { from, to, scale }: Drag, event: PointerEvent) -> Vec<Reaction> {
        let mut reactions = vec![Reaction::Capture(event.id), Reaction::Pan(between(from, to))];
        if scale == 1.0 {
            self.glide.follow(between(from, to), event.time_ms);
        } else {
            self.glide.follow(Point::default(), event.time_ms);
            reactions.push(Reaction::Zoom { factor: scale, about: to });
        }
        reactions
    }

    fn lift(&mut self, event: PointerEvent, surface: &dyn Surface) -> Vec<Reaction> {
        let cell = self.touch.pressing();
        let is_tap = self.touch.lift(event.id, event.at);
        if is_tap && event.device == Device::Sizeless {
            self.follow_up.leave_to_click();
            return Vec::new();
        }
        if !self.touch.is_down() {
            // The next touch may be meant to stop the board, even if its edge has stopped it already.
            if self.glide.is_flung(event.time_ms) && surface.can_pan() {
                self.moved(event.time_ms);
            }
            self.glide.release(event.time_ms, |velocity| surface.room_to_glide(velocity));
        }
        if self.glide.is_under_way() {
            return vec![Reaction::AwaitFrame];
        }
        gestures(cell.filter(|_| is_tap).map(|cell| (Gesture::Primary, cell)))
    }

    /// A frame has come since a finger flung the board.
    pub fn glide(&mut self, now_ms: f64, surface: &dyn Surface) -> Vec<Reaction> {
        let Some(by) = self.glide.advance(now_ms, |velocity| surface.room_to_glide(velocity)) else {
            return Vec::new();
        };
        self.moved(now_ms);
        vec![Reaction::Pan(by), Reaction::AwaitFrame]
    }

    /// The long-press time has passed.
    pub fn hold(&mut self) -> Vec<Reaction> {
        let Some(cell) = self.touch.hold() else { return Vec::new() };
        vec![Reaction::Gesture(Gesture::Held, cell), Reaction::Preview(None)]
    }

    /// Handles a `contextmenu`, and returns `None` if the browser is to show its menu. One that follows a press on the
    /// board is handled wherever it opens, since the pointer may have left the board during a chord.
    pub fn menu(&mut self, menu: Click, surface: &dyn Surface) -> Option<Vec<Reaction>> {
        let origin = self.follow_up.take_menu(menu.time_ms);
        if self.touch.is_down() && menu.is_on_board {
            return Some(self.hold());
        }
        let is_pressing = self.drag.is_some_and(MouseDrag::is_pressing);
        if origin != Menu::NoPress || is_pressing || !menu.is_on_board {
            return (menu.is_on_board || origin == Menu::PressOnBoard).then(Vec::new);
        }
        self.follow_up.note_other_press(menu.time_ms);
        let cell = menu.cell.or_else(|| surface.cell_at(menu.at));
        let may_play = self.admit(menu.at, menu.time_ms, surface);
        Some(gestures(cell.filter(|_| may_play).map(|cell| (Gesture::Flag, cell))))
    }

    /// A `click` anywhere. It plays only for a screen reader, which goes by the cell and not by sight.
    pub fn click(&mut self, click: Click) -> Vec<Reaction> {
        let is_alone = self.follow_up.take_click(&click);
        gestures(click.cell.filter(|_| is_alone).map(|cell| (Gesture::Primary, cell)))
    }

    /// The zoom for a turn of the wheel, or none if the browser is to scroll.
    pub fn wheel(&mut self, Wheel { at, delta, control, time_ms }: Wheel) -> Option<Reaction> {
        if !control && length(delta) >= MIN_WHEEL_PX {
            self.board_movement.wheel_turned(time_ms);
        }
        let step = (delta.y.abs() / 100.0).min(0.25) + 1.0;
        control.then_some(Reaction::Zoom { factor: if delta.y < 0.0 { step } else { 1.0 / step }, about: at })
    }

    /// The board's frame or the page has scrolled, for whatever reason.
    pub fn scrolled(&mut self, now_ms: f64) {
        if self.board_movement.scrolled(now_ms) {
            self.invalidate_mouse_aim();
        }
    }

    /// The cells have moved under the player's hand.
    pub fn moved(&mut self, now_ms: f64) {
        self.board_movement.moved(now_ms);
        self.invalidate_mouse_aim();
    }

    /// A mouse plays the cell under it on release. A finger keeps the one on which it landed.
    fn invalidate_mouse_aim(&mut self) {
        if let Some(drag) = &mut self.drag {
            drag.invalidate_aim();
        }
    }

    /// The board's frame has changed its size from `before`.
    pub fn reframed(&mut self, before: Rect, now_ms: f64) {
        self.board_movement.reframed(before, now_ms);
    }

    /// The device has been turned. What was being pressed is no longer under the finger.
    pub fn turned(&mut self, now_ms: f64) -> Vec<Reaction> {
        self.moved(now_ms);
        self.cancel(now_ms)
    }

    /// The browser took the pointer away, or the window lost the focus.
    pub fn cancel(&mut self, now_ms: f64) -> Vec<Reaction> {
        // Android may cancel a long press, and then send its menu.
        if self.touch.is_down() {
            self.follow_up.note_other_press(now_ms);
        }
        (self.drag, self.touch, self.glide) = (None, Touch::default(), Glide::default());
        self.stroke = None;
        vec![Reaction::Preview(None)]
    }
}
