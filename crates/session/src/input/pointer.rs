//! One board's pointers as a state machine. It tells a click from a drag, a tap from a hold and a
//! screen reader from a mouse: the browser's events in, reactions out.

use minesweeper_core::{Cell, Point};

use super::{
    gesture::Gesture,
    mouse::{Button, Mouse},
    touch::{Drag, Touch, distance},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
}

/// A `PointerEvent`.
#[derive(Clone, Copy, Debug)]
pub struct PointerEvent {
    pub phase: Phase,
    /// Otherwise it is a finger or a pen.
    pub is_mouse: bool,
    pub id: i32,
    pub is_primary: bool,
    pub at: Point,
    pub button: i16,
    pub buttons: u16,
    pub control: bool,
    /// Whether its target is within the board's frame.
    pub is_on_board: bool,
    pub time_ms: f64,
}

/// A `WheelEvent`, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Wheel {
    pub at: Point,
    pub delta: Point,
    pub control: bool,
    pub shift: bool,
}

/// What the machine may ask of the board. Each answer can cost a layout, so it asks only what it needs.
pub trait Surface {
    /// The cell that is showing at a point of the window.
    fn cell_at(&self, at: Point) -> Option<Cell>;
    fn is_covered(&self, cell: Cell) -> bool;
    /// A cell's height in pixels.
    fn cell_size(&self) -> f64;
    fn can_pan(&self) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reaction {
    Gesture(Gesture, Cell),
    /// What a release would do now.
    Preview(Option<(Gesture, Cell)>),
    /// Move the board by this many pixels.
    Pan(Point),
    Zoom {
        factor: f64,
        about: Point,
    },
    /// Keep this finger's events coming, even if the cell under it leaves the page.
    Capture(i32),
    /// Call [`Pointer::hold`] after the long-press time, in place of any earlier call.
    AwaitHold,
    /// Call [`Pointer::glide`] on the next frame.
    AwaitFrame,
}

#[derive(Clone, Debug, Default)]
pub struct Pointer {
    mouse: Mouse,
    /// Where the mouse went down or, once it is panning, where it last was.
    grip: Point,
    is_panning: bool,
    touch: Touch,
    /// Pixels per millisecond of a finger's drag, which the board keeps for a moment after it lifts.
    velocity: Point,
    last_event_ms: f64,
    last_glide_ms: f64,
}

fn between(from: Point, to: Point) -> Point {
    Point { x: to.x - from.x, y: to.y - from.y }
}

fn scaled(point: Point, factor: f64) -> Point {
    Point { x: point.x * factor, y: point.y * factor }
}

fn gestures(gesture: Option<(Gesture, Cell)>) -> Vec<Reaction> {
    gesture.map(|(gesture, cell)| Reaction::Gesture(gesture, cell)).into_iter().collect()
}

impl Pointer {
    pub fn handle(&mut self, event: PointerEvent, surface: &dyn Surface) -> Vec<Reaction> {
        if event.is_mouse { self.mouse(event, surface) } else { self.finger(event, surface) }
    }

    fn mouse(&mut self, event: PointerEvent, surface: &dyn Surface) -> Vec<Reaction> {
        let PointerEvent { at, buttons, .. } = event;
        if !self.mouse.is_down() {
            if event.phase != Phase::Down || !event.is_on_board {
                return Vec::new();
            }
            (self.grip, self.is_panning) = (at, false);
        }
        self.last_event_ms = event.time_ms;
        // A second button arrives as a move with `button` set, not as a down or an up.
        let changed = match event.button {
            // Ctrl with the left button is a Mac's right click.
            0 => Some((if event.control { Button::Right } else { Button::Left }, 1)),
            1 => Some((Button::Middle, 4)),
            2 => Some((Button::Right, 2)),
            _ => None,
        };
        if buttons == 0 && (self.is_panning || changed.is_none()) {
            return self.cancel();
        }
        let could_drag = buttons == 1 && changed.is_none() && self.mouse.preview() == Some(Gesture::Primary);
        // Quick players slide as they click, so it takes more than a cell's travel to start a pan.
        let is_far = || distance(self.grip, at) > surface.cell_size().max(24.0);
        if self.is_panning || (could_drag && is_far() && surface.can_pan()) {
            let pan = Reaction::Pan(between(self.grip, at));
            (self.grip, self.is_panning) = (at, true);
            return vec![pan, Reaction::Preview(None)];
        }
        let cell = surface.cell_at(at);
        let mut reactions = gestures(changed.and_then(|(button, bit)| match buttons & bit {
            0 => self.mouse.release(button, cell),
            _ => self.mouse.press(button, cell, cell.is_some_and(|cell| surface.is_covered(cell))),
        }));
        if buttons == 0 {
            self.mouse = Mouse::default();
        }
        reactions.push(Reaction::Preview(self.mouse.preview().zip(cell)));
        reactions
    }

    fn finger(&mut self, event: PointerEvent, surface: &dyn Surface) -> Vec<Reaction> {
        let PointerEvent { id, at, is_primary, time_ms, .. } = event;
        // A second finger joins a pinch wherever it lands.
        let is_ours = event.is_on_board || !is_primary;
        let mut reactions = vec![Reaction::Capture(id)];
        match event.phase {
            Phase::Down if is_ours => {
                if is_primary {
                    self.touch = Touch::default();
                }
                self.touch.land(id, at, surface.cell_at(at).filter(|_| is_primary));
                self.velocity = Point::default();
                reactions.push(Reaction::AwaitHold);
            }
            Phase::Move => {
                let Some(Drag { from, to, scale }) = self.touch.slide(id, at) else { return Vec::new() };
                reactions.push(Reaction::Pan(between(from, to)));
                if scale == 1.0 {
                    self.velocity = scaled(between(from, to), 1.0 / (time_ms - self.last_event_ms).max(8.0));
                } else {
                    self.velocity = Point::default();
                    reactions.push(Reaction::Zoom { factor: scale, about: to });
                }
            }
            Phase::Up if is_ours => {
                reactions.extend(gestures(self.touch.lift(id)));
                if time_ms - self.last_event_ms < 60.0 {
                    self.last_glide_ms = time_ms;
                    reactions.push(Reaction::AwaitFrame);
                }
            }
            _ => return Vec::new(),
        }
        self.last_event_ms = time_ms;
        reactions.push(Reaction::Preview(self.touch.pressing().map(|cell| (Gesture::Primary, cell))));
        reactions
    }

    /// A frame has come since a finger flung the board.
    pub fn glide(&mut self, now_ms: f64) -> Vec<Reaction> {
        let (velocity, ms) = (self.velocity, (now_ms - self.last_glide_ms).min(50.0));
        if velocity.x.abs() + velocity.y.abs() <= 0.1 {
            return Vec::new();
        }
        (self.velocity, self.last_glide_ms) = (scaled(velocity, 1.0 - ms / 250.0), now_ms);
        vec![Reaction::Pan(scaled(velocity, ms)), Reaction::AwaitFrame]
    }

    /// The long-press time has passed, or the browser has a menu for the press.
    pub fn hold(&mut self) -> Vec<Reaction> {
        let Some((gesture, cell)) = self.touch.hold() else { return Vec::new() };
        vec![Reaction::Gesture(gesture, cell), Reaction::Preview(None)]
    }

    /// Whether a menu that opens off the board is for a press on it. Windows opens the menu on
    /// release, by which time a chord may have left the board.
    pub fn claims_menu(&self, now_ms: f64) -> bool {
        now_ms - self.last_event_ms < 100.0
    }

    /// A `click` on a cell. It counts only from a screen reader, which sends no pointer events first.
    pub fn click(&self, cell: Cell, detail: i32, now_ms: f64) -> Vec<Reaction> {
        let is_alone = detail == 0 || now_ms - self.last_event_ms > 1000.0;
        gestures(is_alone.then_some((Gesture::Primary, cell)))
    }

    /// The browser took the pointer away, or the window lost the focus.
    pub fn cancel(&mut self) -> Vec<Reaction> {
        *self = Self { last_event_ms: self.last_event_ms, ..Self::default() };
        vec![Reaction::Preview(None)]
    }
}

/// The zoom for a turn of the wheel, or none if the browser is to scroll. A small board that fits
/// takes the wheel only with Ctrl, since a brush of a trackpad is no wish to zoom.
pub fn wheel(wheel: Wheel, cells: u16, surface: &dyn Surface) -> Option<Reaction> {
    let Wheel { at, delta, control, shift } = wheel;
    let is_sideways = shift || delta.x.abs() > delta.y.abs();
    if !control && (is_sideways || (cells <= 200 && !surface.can_pan())) {
        return None;
    }
    let step = (delta.y.abs() / if control { 100.0 } else { 500.0 }).min(0.25) + 1.0;
    Some(Reaction::Zoom { factor: if delta.y < 0.0 { step } else { 1.0 / step }, about: at })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One row of covered cells, 30 pixels each.
    struct Row {
        can_pan: bool,
    }

    impl Surface for Row {
        fn cell_at(&self, at: Point) -> Option<Cell> {
            Some(Cell::new((at.x / 30.0) as u8, 0))
        }

        fn is_covered(&self, _: Cell) -> bool {
            true
        }

        fn cell_size(&self) -> f64 {
            30.0
        }

        fn can_pan(&self) -> bool {
            self.can_pan
        }
    }

    fn event(is_mouse: bool, phase: Phase, x: f64) -> PointerEvent {
        PointerEvent {
            phase,
            is_mouse,
            id: 1,
            is_primary: true,
            at: Point { x, y: 0.0 },
            button: if phase == Phase::Move { -1 } else { 0 },
            buttons: u16::from(phase != Phase::Up),
            control: false,
            is_on_board: true,
            time_ms: 5000.0,
        }
    }

    /// A press at 5 pixels that is released at `x`, without its previews and timers.
    fn stroke(pointer: &mut Pointer, is_mouse: bool, x: f64, can_pan: bool) -> Vec<Reaction> {
        let events = [(Phase::Down, 5.0), (Phase::Move, x), (Phase::Up, x)];
        let all =
            events.map(|(phase, x)| pointer.handle(event(is_mouse, phase, x), &Row { can_pan })).concat();
        all.into_iter()
            .filter(|reaction| matches!(reaction, Reaction::Gesture(..) | Reaction::Pan(_)))
            .collect()
    }

    #[test]
    fn a_mouse_that_slides_clicks_where_it_lands_unless_it_goes_far_on_a_board_that_pans() {
        let click = |column| [Reaction::Gesture(Gesture::Primary, Cell::new(column, 0))];
        assert_eq!(stroke(&mut Pointer::default(), true, 32.0, true), click(1));
        assert_eq!(stroke(&mut Pointer::default(), true, 65.0, false), click(2));
        assert_eq!(
            stroke(&mut Pointer::default(), true, 65.0, true),
            [Reaction::Pan(Point { x: 60.0, y: 0.0 })]
        );
    }

    #[test]
    fn a_press_that_began_off_the_board_does_nothing_on_it() {
        for is_mouse in [true, false] {
            let (mut pointer, row) = (Pointer::default(), Row { can_pan: false });
            pointer.handle(PointerEvent { is_on_board: false, ..event(is_mouse, Phase::Down, 5.0) }, &row);
            let reactions = pointer.handle(event(is_mouse, Phase::Up, 5.0), &row);
            assert!(!reactions.iter().any(|reaction| matches!(reaction, Reaction::Gesture(..))));
        }
    }

    #[test]
    fn a_flung_board_glides_to_a_stop() {
        let mut pointer = Pointer::default();
        stroke(&mut pointer, false, 85.0, true);
        let frames =
            (1..1000).take_while(|&frame| !pointer.glide(5000.0 + 16.0 * f64::from(frame)).is_empty());
        assert_eq!(frames.count(), 70);
    }

    #[test]
    fn only_a_click_with_no_press_before_it_plays() {
        let (mut pointer, cell) = (Pointer::default(), Cell::new(0, 0));
        stroke(&mut pointer, true, 5.0, false);
        let plays = [(1, 5001.0), (0, 5001.0), (1, 7000.0)]
            .map(|(detail, now)| pointer.click(cell, detail, now).len());
        assert_eq!(plays, [0, 1, 1]);
    }
}
