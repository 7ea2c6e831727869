//! What a board is given and what it gives back, and the parts that its listeners share.

use leptos::prelude::*;
use minesweeper_core::{Cell, Point};
use minesweeper_session::input::{controls::PressTarget, gesture::Gesture, surface};
use minesweeper_text::Text;

use super::{
    camera::{Camera, cell_has_focus},
    faces::Faces,
};
use crate::{platform::dom, ui::Guard};

/// The player's input settings.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Controls {
    /// The keys that replace a command's default.
    pub keys: Vec<(String, String)>,
    pub long_press_ms: u32,
    pub vibrates: bool,
    pub reduces_motion: bool,
    /// Whether keys came last, so that the cursor is worth showing.
    pub by_keys: bool,
}

/// What the player did. Moving the cursor and the view is the board's own business.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Gesture(Gesture, Cell),
    /// What a release would do now.
    Preview(Option<(Gesture, Cell)>),
    /// A drag has crossed this cell, on a board that paints.
    Stroke {
        cell: Cell,
        is_first: bool,
    },
    /// The mouse is at this point, in cells from the top left.
    Hover(Point),
    /// The keys for these five.
    Restart,
    Level(u8),
    Pause,
    Hint,
    Undo,
}

/// What only some boards have.
#[derive(Clone, Copy, Default)]
pub struct Extras {
    /// Its game has hints and a pause.
    pub is_practice: Signal<bool>,
    /// The clock's text, for the key that reads it.
    pub time: Option<Signal<Text>>,
    /// The cells are kept from sight and from speech.
    pub is_hidden: Signal<bool>,
    /// A drag paints, and does not pan.
    pub paints: Signal<bool>,
    /// The id of the text that says what to do on it.
    pub task_id: &'static str,
}

#[derive(Clone, Copy)]
pub(super) struct Surface {
    pub extras: Extras,
    pub faces: Faces,
    pub camera: Camera,
    pub controls: Signal<Controls>,
    /// `None` for a board that is only looked at.
    pub on_input: Option<Callback<Input>>,
    pub guard: Guard,
    /// The cell of the latest long press, shown by a ring wider than the finger.
    pub ripple: RwSignal<Option<Cell>>,
    /// Where a drag left the cursor. Its press gave that cell the focus, but the player did not choose the cell.
    pub dragged_from: RwSignal<Option<Cell>>,
}

impl Surface {
    pub fn is_playable(self) -> bool {
        self.on_input.is_some()
    }

    pub fn give(self, input: Input) {
        if let Some(on_input) = self.on_input {
            on_input.run(input);
        }
    }

    /// Whether the player put the cursor on this cell, and can see it.
    pub fn is_chosen(self, cursor: Cell) -> bool {
        self.dragged_from.get_untracked() != Some(cursor) && self.camera.is_in_view(cursor)
    }

    pub fn focus(self, cell: Cell) {
        self.dragged_from.set(None);
        if cell == self.faces.cursor.get_untracked() && cell_has_focus() {
            return;
        }
        self.faces.move_cursor(cell);
        // A far cell of a large board is not on the page until it has been drawn.
        if !self.focus_cursor() {
            self.camera.refocus_after_redraw(move || {
                self.focus_cursor();
            });
        }
    }

    fn focus_cursor(self) -> bool {
        let cursor = self.faces.cursor.try_get_untracked().and_then(|cell| self.camera.element_of(cell));
        cursor.inspect(dom::focus_without_scrolling).is_some()
    }
}

impl surface::Surface for Surface {
    fn cell_at(&self, at: Point) -> Option<Cell> {
        self.camera.cell_at(at)
    }

    fn is_covered(&self, cell: Cell) -> bool {
        self.faces.position.read_value().tiles().get(cell).is_some_and(|tile| tile.is_covered())
    }

    fn cell_size(&self) -> f64 {
        self.camera.cell_size()
    }

    fn can_pan(&self) -> bool {
        self.camera.can_pan()
    }

    fn takes_strokes(&self) -> bool {
        self.extras.paints.get_untracked()
    }

    fn room_to_glide(&self, velocity: Point) -> Point {
        if self.controls.read_untracked().reduces_motion {
            Point::default()
        } else {
            self.camera.room_for(velocity)
        }
    }

    fn is_repeat_press(&self, at: Point, now_ms: f64) -> bool {
        self.guard.is_repeat_press(PressTarget::At(at), now_ms)
    }
}
