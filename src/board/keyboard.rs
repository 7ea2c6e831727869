//! Carries out the commands that keys stand for. The cursor, speech and zoom are the board's own,
//! and the rest goes to its owner.

use leptos::{ev, prelude::*};
use leptos_use_event_listener::use_event_listener;
use leptos_use_window::use_window;
use minesweeper_core::Cell;
use minesweeper_session::input::{
    bindings::Command,
    controls::PressTarget,
    gesture::Gesture,
    keys::{self, Focus},
};
use minesweeper_text::text;
use minesweeper_words as words;
use web_sys::KeyboardEvent;

use super::surface::{Input, Surface};
use crate::platform::{events, keyboard};

/// The first of these that contains the focused element decides.
const FOCUS: [(&str, Focus); 5] = [
    ("dialog,select,textarea,input:not([type=range])", Focus::Form),
    ("input", Focus::Slider),
    ("button,a", Focus::Button),
    (".hint", Focus::Text),
    ("[role=grid]", Focus::Board),
];

fn focus_of(event: &KeyboardEvent) -> Focus {
    let is_within = |selector| events::closest(event, selector).is_some();
    FOCUS.into_iter().find(|(selector, _)| is_within(selector)).map_or(Focus::Elsewhere, |(_, focus)| focus)
}

pub(super) fn listen(surface: Surface) {
    Effect::new(keyboard::read_layout);
    let _ = use_event_listener(use_window(), ev::keydown, move |event| {
        let Some(press) = events::key_press(&event, focus_of(&event)) else { return };
        let Some(command) = press.command(&surface.controls.read_untracked().keys) else { return };
        event.prevent_default();
        if !press.could_press_a_button() {
            surface.guard.other_key();
        }
        if (command.repeats() || !press.is_repeat)
            && !surface.guard.is_repeat_press(PressTarget::Focus, event.time_stamp())
        {
            let is_between_cells = press.focus == Focus::Elsewhere && surface.camera.is_refocusing();
            run(surface, command, press.focus == Focus::Board || is_between_cells);
        }
    });
}

fn run(surface: Surface, command: Command, on_board: bool) {
    let Surface { faces, camera, extras, .. } = surface;
    let cursor = faces.cursor.get_untracked();
    let command = if camera.is_turned.get_untracked() { command.turned() } else { command };
    let destination = keys::destination(command, cursor, &faces.position.read_value());
    match command {
        Command::Restart if surface.is_playable() => surface.give(Input::Restart),
        Command::Hint if surface.is_playable() => return surface.give(Input::Hint),
        Command::Undo if surface.is_playable() => return surface.give(Input::Undo),
        Command::Level(level) => return surface.give(Input::Level(level)),
        Command::Pause => return surface.give(Input::Pause),
        _ if extras.is_hidden.get_untracked() => return,
        Command::ReadCounters => {
            let time = extras.time.map(|time| time.get_untracked()).filter(|time| !time.is_empty());
            return faces.say(words::counters(faces.mines_left.get_untracked(), time));
        }
        Command::ReadSafest => return faces.say(words::safest(faces.risks())),
        Command::NextMark => {
            return match faces.next_mark() {
                Some(cell) => show(surface, cell),
                None => faces.say(text!("key-no-mark")),
            };
        }
        Command::Zoom(way) => {
            camera.zoom((way != 0).then_some(if way > 0 { 1.25 } else { 0.8 }), None);
            if !on_board {
                return;
            }
        }
        // The first key shows where the cursor is; it must not play a cell that nobody chose, or can see.
        _ if !on_board && command != Command::NextClue => return show(surface, cursor),
        Command::Open | Command::Flag | Command::Chord if !surface.is_chosen(cursor) => {}
        Command::Open => surface.give(Input::Gesture(Gesture::Open, cursor)),
        Command::Flag => surface.give(Input::Gesture(Gesture::Flag, cursor)),
        Command::Chord => surface.give(Input::Gesture(Gesture::Chord, cursor)),
        Command::Neighbours => faces.say(words::neighbours(cursor, &faces.position.read_value())),
        Command::ReadRow => faces.say(words::row(cursor.row(), &faces.position.read_value())),
        Command::NextClue if destination.is_none() => faces.say(text!("key-no-clue")),
        _ => {}
    }
    show(surface, destination.unwrap_or(faces.cursor.get_untracked()));
}

fn show(surface: Surface, cell: Cell) {
    surface.camera.reveal_in_window(cell);
    surface.focus(cell);
}
