//! A pretend page for the input machines: a board in a frame that pans, with timers and frames.
//! Events and time go in; the moves, and a log of when the board moved, come out.

use minesweeper_core::{Cell, Point};

use crate::input::{
    controls::{PressTarget, RecentPresses},
    event::{Click, Device, Phase, PointerEvent, Wheel},
    geometry::{Rect, between},
    gesture::Gesture,
    pointer::Pointer,
    surface::{Reaction, Surface},
};

pub const CELL: f64 = 30.0;
pub const FRAME: Rect = Rect { left: 0.0, top: 0.0, right: 300.0, bottom: 300.0 };
const LONG_PRESS_MS: f64 = 350.0;
const FRAME_MS: f64 = 16.0;

/// Every cell is covered, but for those of the second row.
pub struct Page {
    pub frame: Rect,
    scroll: Point,
    /// How far it can scroll, either way.
    range: f64,
    presses: RecentPresses,
    pub takes_strokes: bool,
}

impl Surface for Page {
    fn cell_at(&self, at: Point) -> Option<Cell> {
        let index = |at: f64, scroll: f64| ((at + scroll) / CELL) as u8;
        self.frame.contains(at).then(|| Cell::new(index(at.x, self.scroll.x), index(at.y, self.scroll.y)))
    }

    fn is_covered(&self, cell: Cell) -> bool {
        cell.row() != 1
    }

    fn cell_size(&self) -> f64 {
        CELL
    }

    fn can_pan(&self) -> bool {
        self.range > 0.0
    }

    fn takes_strokes(&self) -> bool {
        self.takes_strokes
    }

    fn room_to_glide(&self, velocity: Point) -> Point {
        let room = |speed: f64, scroll: f64| match speed > 0.0 {
            true if scroll > 0.0 => speed,
            false if scroll < self.range => speed,
            _ => 0.0,
        };
        Point { x: room(velocity.x, self.scroll.x), y: room(velocity.y, self.scroll.y) }
    }

    fn is_repeat_press(&self, at: Point, now_ms: f64) -> bool {
        self.presses.is_repeat_press(PressTarget::At(at), now_ms)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Hand,
    Glide,
    Wheel,
    Page,
}

pub struct TestPage {
    pub page: Page,
    pub now_ms: f64,
    pub moves: Vec<(Gesture, Cell)>,
    pub painted: Vec<Cell>,
    pub motions: Vec<(f64, Cause)>,
    pub preview: Option<(Gesture, Cell)>,
    pointer: Pointer,
    hold_ms: Option<f64>,
    frame_ms: Option<f64>,
}

impl TestPage {
    /// `range` is how many pixels of the board lie beyond the frame.
    pub fn new(range: f64) -> Self {
        Self {
            page: Page {
                frame: FRAME,
                scroll: Point::default(),
                range,
                presses: RecentPresses::default(),
                takes_strokes: false,
            },
            now_ms: 5000.0,
            moves: Vec::new(),
            painted: Vec::new(),
            motions: Vec::new(),
            preview: None,
            pointer: Pointer::default(),
            hold_ms: None,
            frame_ms: None,
        }
    }

    /// A plain event of the left button or the first finger.
    pub fn event(&self, device: Device, phase: Phase, at: Point) -> PointerEvent {
        PointerEvent {
            phase,
            device,
            id: 1,
            is_primary: true,
            at,
            button: if phase == Phase::Move { -1 } else { 0 },
            buttons: u16::from(phase != Phase::Up),
            control: false,
            shift: false,
            is_on_board: self.page.frame.contains(at),
            time_ms: self.now_ms,
        }
    }

    pub fn send(&mut self, event: PointerEvent) {
        if event.phase == Phase::Down {
            self.page.presses.press(event.at, self.now_ms);
        }
        let reactions = self.pointer.handle(event, &self.page);
        self.react(reactions, Cause::Hand);
    }

    fn click_at(&self, at: Point, count: i32) -> Click {
        let cell = self.page.cell_at(at);
        Click { at, cell, count, is_on_board: cell.is_some(), time_ms: self.now_ms }
    }

    pub fn click(&mut self, at: Point, count: i32) {
        let reactions = self.pointer.click(self.click_at(at, count));
        self.react(reactions, Cause::Hand);
    }

    /// Whether the browser's menu stays shut.
    pub fn menu(&mut self, at: Point) -> bool {
        let reactions = self.pointer.menu(self.click_at(at, 0), &self.page);
        reactions.map(|reactions| self.react(reactions, Cause::Hand)).is_some()
    }

    pub fn cancel(&mut self) {
        let reactions = self.pointer.cancel(self.now_ms);
        self.react(reactions, Cause::Hand);
    }

    /// The phone is turned.
    pub fn turn(&mut self) {
        let reactions = self.pointer.turned(self.now_ms);
        self.react(reactions, Cause::Page);
    }

    /// Gives the zoom, if the browser is not left to scroll.
    pub fn wheel(&mut self, y: f64, control: bool) -> Option<Reaction> {
        let delta = Point { x: 0.0, y };
        let zoom = self.pointer.wheel(Wheel { at: FRAME.middle(), delta, control, time_ms: self.now_ms });
        if zoom.is_none() {
            self.pan(between(delta, Point::default()), Cause::Wheel);
        }
        zoom
    }

    /// The page pans by itself, as it does to show a hint.
    pub fn jump(&mut self, by: Point) {
        if self.pan(by, Cause::Page) {
            self.pointer.moved(self.now_ms);
        }
    }

    /// A notice covers or uncovers the bottom of the frame.
    pub fn reframe(&mut self, bottom: f64) {
        self.pointer.reframed(self.page.frame, self.now_ms);
        self.page.frame.bottom = bottom;
    }

    /// A dialog over the board is tapped, and closes.
    pub fn dismiss_dialog(&mut self, device: Device, at: Point) {
        for phase in [Phase::Down, Phase::Up] {
            self.send(PointerEvent { is_on_board: false, ..self.event(device, phase, at) });
        }
        self.page.presses.click(PressTarget::At(at), self.now_ms);
    }

    pub fn wait(&mut self, ms: f64) {
        let end_ms = self.now_ms + ms;
        while let Some(due_ms) = [self.hold_ms, self.frame_ms].into_iter().flatten().reduce(f64::min)
            && due_ms <= end_ms
        {
            self.now_ms = due_ms;
            let reactions = if self.hold_ms.take_if(|ms| *ms == due_ms).is_some() {
                self.pointer.hold()
            } else {
                self.frame_ms = None;
                self.pointer.glide(due_ms, &self.page)
            };
            self.react(reactions, Cause::Glide);
        }
        self.now_ms = end_ms;
    }

    fn pan(&mut self, by: Point, cause: Cause) -> bool {
        let Page { scroll, range, .. } = self.page;
        self.page.scroll =
            Point { x: (scroll.x - by.x).clamp(0.0, range), y: (scroll.y - by.y).clamp(0.0, range) };
        let has_moved = self.page.scroll != scroll;
        if has_moved {
            self.motions.push((self.now_ms, cause));
            self.pointer.scrolled(self.now_ms);
        }
        has_moved
    }

    fn react(&mut self, reactions: Vec<Reaction>, cause: Cause) {
        for reaction in reactions {
            match reaction {
                Reaction::Gesture(gesture, cell) => self.moves.push((gesture, cell)),
                Reaction::Preview(preview) => self.preview = preview,
                Reaction::Stroke { cell, .. } => self.painted.push(cell),
                Reaction::Pan(by) => drop(self.pan(by, cause)),
                Reaction::AwaitHold => self.hold_ms = Some(self.now_ms + LONG_PRESS_MS),
                Reaction::AwaitFrame => self.frame_ms = Some(self.now_ms + FRAME_MS),
                Reaction::Zoom { .. } | Reaction::Capture(_) => {}
            }
        }
    }
}
