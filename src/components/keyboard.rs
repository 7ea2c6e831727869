//! Carries out the commands that keys stand for: moves, the cursor, speech and zoom.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::{board::Surface, widgets::on_window};
use crate::{
    input::{
        Gesture,
        keys::{self, Command},
    },
    play::{Play, words},
};

/// `app` has the key bindings, which hold in a replay too.
pub fn listen(surface: Surface, app: Play) {
    on_window("keydown", move |event| {
        let event: &KeyboardEvent = event.unchecked_ref();
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let within =
            |selector| target.as_ref().is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))));
        // Windows reports AltGr, which some layouts need for a character, as Ctrl and Alt.
        let is_typed = event.key().len() == 1 && event.get_modifier_state("AltGraph");
        let (control, alt) =
            (event.ctrl_key() && !is_typed || event.meta_key(), event.alt_key() && !is_typed);
        let command =
            app.settings.with_untracked(|settings| keys::command(&event.key(), control, &settings.keys));
        let Some(command) = command.filter(|_| !alt && !within("dialog,select")) else {
            return;
        };
        // A focused button keeps its own keys, and a hint those that scroll it. The rest work anywhere.
        let presses = within("button,a") && matches!(event.key().as_str(), " " | "Enter");
        // The review's slider has no use for the zoom keys.
        let edits = within("input") && !(within("[type=range]") && matches!(command, Command::Zoom(_)));
        if presses || edits || (within(".hint") && matches!(command, Command::Step(0, _))) {
            return;
        }
        event.prevent_default();
        let repeats = matches!(command, Command::Step(..) | Command::Zoom(_) | Command::NextClue);
        if repeats || !event.repeat() {
            run(surface, command, within("[role=grid]"));
        }
    });
}

fn run(surface: Surface, command: Command, on_board: bool) {
    let Surface { board, camera, .. } = surface;
    let cursor = board.cursor.get_untracked();
    let destination = board.position.with_value(|position| keys::destination(command, cursor, position));
    match (command, surface.play) {
        (Command::Restart, Some(play)) => play.play_again(),
        (Command::Hint, Some(play)) => return play.hint(),
        (Command::Zoom(way), _) => {
            camera.zoom((way != 0).then_some(if way > 0 { 1.25 } else { 0.8 }), None);
            if !on_board {
                return;
            }
        }
        // The first key shows where the cursor is; it must not play a cell that nobody chose.
        _ if !on_board && command != Command::NextClue => return show(surface, cursor),
        (Command::Open, _) => surface.act(Gesture::Open, cursor),
        (Command::Flag, _) => surface.act(Gesture::Flag, cursor),
        (Command::Chord, _) => surface.act(Gesture::Chord, cursor),
        (Command::Neighbours, _) => {
            board.say(board.position.with_value(|position| words::neighbours(cursor, position)))
        }
        (Command::NextClue, _) if destination.is_none() => board.say("No unfinished clue.".to_owned()),
        _ => {}
    }
    show(surface, destination.unwrap_or(board.cursor.get_untracked()));
}

fn show(surface: Surface, cell: minesweeper_core::Cell) {
    surface.camera.reveal_in_window(cell);
    surface.focus(cell);
}
