//! A mouse or a trackpad on the board, from its first button down to its last button up: its events
//! in, the gestures of [`Mouse`] or a pan out.

use minesweeper_core::{Cell, Point};

use super::{
    event::{Phase, PointerEvent},
    geometry::{between, distance},
    gesture::Gesture,
    mouse::{Button, Mouse},
    surface::{Reaction, Surface, gestures},
};

#[derive(Clone, Copy, Debug)]
pub struct MouseDrag {
    mouse: Mouse,
    /// Where it went down or, once it is panning, where it last was.
    at: Point,
    is_panning: bool,
    /// What the left button stands for, by the keys that were held as it went down.
    left: Button,
    /// Tap-to-click on a Mac reports no buttons, so there their absence is not a lost release.
    reports_buttons: bool,
    /// It can pan either way.
    may_play: bool,
}

impl MouseDrag {
    pub fn new(first: &PointerEvent, may_play: bool) -> Self {
        let (at, reports_buttons) = (first.at, first.buttons != 0);
        Self { mouse: Mouse::default(), at, is_panning: false, left: Button::Left, reports_buttons, may_play }
    }

    /// The cell under it is no longer the one that the player aimed at.
    pub fn invalidate_aim(&mut self) {
        self.may_play = false;
    }

    /// Whether a release is yet to play.
    pub fn is_pressing(self) -> bool {
        self.mouse.preview().is_some()
    }

    pub fn ends_with(&self, event: &PointerEvent) -> bool {
        event.buttons == 0 && (event.phase == Phase::Up || self.reports_buttons)
    }

    pub fn follow(&mut self, event: &PointerEvent, surface: &dyn Surface) -> Vec<Reaction> {
        let (at, is_last) = (event.at, self.ends_with(event));
        if is_last && (self.is_panning || !event.is_change()) {
            return vec![Reaction::Preview(None)];
        }
        let could_drag =
            event.buttons == 1 && !event.is_change() && self.mouse.preview() == Some(Gesture::Primary);
        // Quick players slide as they click, so it takes more than a cell's travel to start a pan.
        let is_far = || distance(self.at, at) > surface.cell_size().max(24.0);
        if self.is_panning || (could_drag && is_far() && surface.can_pan()) {
            let pan = Reaction::Pan(between(self.at, at));
            (self.at, self.is_panning) = (at, true);
            return vec![pan, Reaction::Preview(None)];
        }
        let cell = surface.cell_at(at).filter(|_| self.may_play);
        let is_covered = cell.is_some_and(|cell| surface.is_covered(cell));
        let mut reactions = gestures(self.change(event, cell, is_covered));
        reactions.push(Reaction::Preview(self.mouse.preview().zip(cell).filter(|_| !is_last)));
        reactions
    }

    fn change(
        &mut self,
        event: &PointerEvent,
        cell: Option<Cell>,
        is_covered: bool,
    ) -> Option<(Gesture, Cell)> {
        if event.button == 0 && event.is_press() {
            self.left = match (event.control, event.shift) {
                // Ctrl with the left button is a Mac's right click.
                (true, _) => Button::Right,
                (_, true) if is_covered => Button::Right,
                (_, true) => Button::Middle,
                _ => Button::Left,
            };
        }
        let button = match event.button {
            0 => self.left,
            1 => Button::Middle,
            2 => Button::Right,
            _ => return None,
        };
        if event.is_press() {
            self.mouse.press(button, cell, is_covered)
        } else {
            self.mouse.release(button, cell)
        }
    }
}
