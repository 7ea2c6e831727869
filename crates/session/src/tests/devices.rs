//! Event orders, as devices and browsers send them, and the moves that each must make.

use minesweeper_core::Point;

use super::page::{CELL, TestPage};
use crate::input::{
    event::{Device, Phase, PointerEvent},
    surface::Reaction,
};

/// Plays steps such as `down 2 0, up 2 0, menu`. The numbers of a pointer event are its `button` and
/// `buttons`; a cell's name, as it stood before any pan, says where this and the later steps are.
fn run(range: f64, steps: &str) -> String {
    let (mut test_page, mut device, mut at) =
        (TestPage::new(range), Device::Mouse, Point { x: 15.0, y: 15.0 });
    for step in steps.split(", ") {
        let words: Vec<&str> = step.split(' ').collect();
        let numbers: Vec<f64> = words.iter().filter_map(|word| word.parse().ok()).collect();
        for word in &words {
            match (*word, word.parse::<minesweeper_core::Cell>()) {
                ("mouse", _) => device = Device::Mouse,
                ("finger" | "pen", _) => device = Device::Finger,
                ("sizeless", _) => device = Device::Sizeless,
                (_, Ok(cell)) => {
                    let middle = |index: u8| (f64::from(index) + 0.5) * CELL;
                    at = Point { x: middle(cell.column()), y: middle(cell.row()) };
                }
                _ => {}
            }
        }
        let send = |test_page: &mut TestPage, phase| {
            let mut event = test_page.event(device, phase, at);
            if let [button, buttons] = numbers[..] {
                (event.button, event.buttons) = (button as i16, buttons as u16);
            }
            test_page.send(PointerEvent {
                control: words.contains(&"ctrl"),
                shift: words.contains(&"shift"),
                ..event
            });
            test_page.wait(10.0);
        };
        match words[0] {
            "down" => send(&mut test_page, Phase::Down),
            "move" => send(&mut test_page, Phase::Move),
            "up" => send(&mut test_page, Phase::Up),
            "tap" => [Phase::Down, Phase::Up].into_iter().for_each(|phase| send(&mut test_page, phase)),
            "click" => test_page.click(at, numbers[0] as i32),
            "menu" => drop(test_page.menu(at)),
            "cancel" => test_page.cancel(),
            "turn" => test_page.turn(),
            "paints" => test_page.page.takes_strokes = true,
            "wait" => test_page.wait(numbers[0]),
            "wheel" => drop(test_page.wheel(numbers[0], false)),
            "jump" => test_page.jump(Point { x: -numbers[0], y: 0.0 }),
            "reframe" => test_page.reframe(numbers[0]),
            "dismiss" => test_page.dismiss_dialog(device, at),
            other => panic!("no step is called {other}"),
        }
    }
    test_page.wait(2000.0);
    assert_eq!(test_page.preview, None, "a cell stays pressed after {steps}");
    let moves = test_page.moves.iter().map(|(gesture, cell)| format!("{gesture:?} {cell}"));
    let painted = test_page.painted.iter().map(|cell| format!("Paint {cell}"));
    moves.chain(painted).collect::<Vec<_>>().join(", ")
}

fn check(range: f64, rows: &[(&str, &str, &str)]) {
    for (what, steps, moves) in rows {
        assert_eq!(run(range, steps), *moves, "{what}");
    }
}

#[test]
fn a_macs_trackpad_plays_each_tap_once() {
    check(
        0.0,
        &[
            ("tap-to-click", "down 0 0, up 0 0, click 1", "Primary A1"),
            ("with a tremor", "down 0 0, move -1 0, up 0 0, click 1", "Primary A1"),
            ("two fingers", "down 2 0, menu, up 2 0", "Flag A1"),
            ("with no release, then a tap", "down 2 0, menu, down 0 0 C3, up 0 0", "Flag A1, Primary C3"),
            ("Ctrl+click in Safari", "down ctrl, menu, up ctrl, click 1", "Flag A1"),
            ("in Firefox", "down 2 1 ctrl, menu, up 0 0 ctrl", "Flag A1"),
            ("with no pointerdown", "menu, up 2 0 ctrl, click 1", "Flag A1"),
            (
                "twice, just after a click",
                "tap C3, click 1, menu A1, up 2 0, menu B1",
                "Primary C3, Flag A1, Flag B1",
            ),
        ],
    );
}

#[test]
fn a_pens_barrel_button_flags_once() {
    check(
        0.0,
        &[
            ("on Windows", "down pen 2 2, up 2 0, wait 200, menu", "Flag A1"),
            ("reported with the tip", "down pen 0 3, wait 900, up 0 0, menu", "Flag A1"),
            ("a hold of the tip", "down pen, wait 900, up, menu", "Held A1"),
            ("hovering", "move pen -1 0, move -1 0 C3", ""),
        ],
    );
}

#[test]
fn a_menu_that_follows_a_press_adds_no_move() {
    check(
        0.0,
        &[
            ("a slow right click on Windows", "down 2 2, wait 900, up 2 0, menu", "Flag A1"),
            ("a right press from off the board", "down 2 2 Z1, up 2 0 A1, menu", ""),
            ("a hold that Android cancels", "down finger, wait 600, cancel, menu", "Held A1"),
        ],
    );
    let mut test_page = TestPage::new(0.0);
    let (on, off) = (Point { x: 15.0, y: 15.0 }, Point { x: 900.0, y: 15.0 });
    test_page.send(PointerEvent { button: 2, buttons: 2, ..test_page.event(Device::Mouse, Phase::Down, on) });
    test_page.send(PointerEvent { button: 2, ..test_page.event(Device::Mouse, Phase::Up, off) });
    assert_eq!([test_page.menu(off), test_page.menu(off)], [true, false], "only its own menu is kept shut");
}

#[test]
fn shift_flags_a_covered_cell_and_chords_an_open_one() {
    check(
        0.0,
        &[
            ("covered", "down shift, up shift, click 1", "Flag A1"),
            ("with Shift let go first", "down shift, up, click 1", "Flag A1"),
            ("open", "down shift A2, up shift, click 1", "Chord A2"),
        ],
    );
}

#[test]
fn a_screen_reader_plays_the_cell_that_it_clicks_once() {
    check(
        0.0,
        &[
            ("with no pointer events", "click 0, click 1 C3", "Primary A1, Primary C3"),
            ("VoiceOver on iOS", "tap sizeless E5, click 1 C3", "Primary C3"),
            (
                "with coordinates off the board",
                "tap finger, wait 300, tap sizeless Z1, click 0 C3",
                "Primary A1, Primary C3",
            ),
            ("with true pointer events", "tap, click 0", "Primary A1"),
            ("after a right click", "down 2 2, up 2 0, click 0 C3", "Flag A1, Primary C3"),
        ],
    );
}

#[test]
fn a_mouse_that_slides_clicks_where_it_lands_unless_it_goes_far_on_a_board_that_pans() {
    check(
        0.0,
        &[("far", "down, move C1, up", "Primary C1"), ("from off the board", "down Z1, up A1, click 1", "")],
    );
    check(
        900.0,
        &[("a cell", "down, move B1, up", "Primary B1"), ("far", "down C1, move A1, up, tap", "Primary C1")],
    );
}

#[test]
fn a_touch_that_stops_a_glide_plays_nothing() {
    let flick = "down finger H1, move F1, move D1, up";
    let moves = |range, then: &str| run(range, &format!("{flick}, {then}"));
    for then in
        ["tap, click 1", "wait 300, tap, click 1", "wait 300, down, wait 900, up", "tap, wait 100, tap"]
    {
        assert_eq!(moves(9000.0, then), "", "{then}");
    }
    assert_eq!(
        moves(9000.0, "tap, wait 400, tap A1"),
        "Primary E1",
        "the board stopped where it was touched"
    );
    assert_eq!(moves(150.0, "wait 200, tap"), "", "it reached its edge as the finger came down");
    assert_eq!(moves(0.0, "tap"), "Primary D1", "a board that fits does not glide");
    assert_eq!(run(900.0, "down finger H1, move D1, wait 100, up, tap A1"), "Primary E1", "nor does a drag");
}

#[test]
fn a_board_that_moves_or_is_uncovered_takes_no_press_until_it_has_been_seen() {
    check(
        900.0,
        &[
            ("a jump", "jump 60, wait 300, tap, wait 40, tap", "Primary C1"),
            ("under a held button", "down, jump 60, wait 900, up", ""),
            ("under a finger, which keeps its cell", "down finger, jump 60, up", "Primary A1"),
            ("the wheel", "wheel 60, tap, wait 150, tap", "Primary A3"),
            ("a tremor on a trackpad", "down, wheel 2, up", "Primary A1"),
            (
                "where a notice was",
                "reframe 240, wait 900, reframe 300, tap A10, tap A1, wait 350, tap A10",
                "Primary A1, Primary A10",
            ),
            (
                "where a card was",
                "dismiss finger, wait 200, tap, click 1, tap E5, wait 150, tap A1",
                "Primary E5, Primary A1",
            ),
        ],
    );
    check(0.0, &[("a brush of the trackpad, where it all fits", "wheel 60, tap", "Primary A1")]);
}

#[test]
fn the_wheel_zooms_only_with_ctrl() {
    let mut test_page = TestPage::new(900.0);
    assert_eq!(test_page.wheel(-120.0, false), None);
    assert!(matches!(test_page.wheel(-120.0, true), Some(Reaction::Zoom { factor: 1.25, .. })));
}

#[test]
fn a_turn_of_the_phone_and_a_flick_into_the_edge_make_no_move() {
    check(
        60.0,
        &[
            ("a tap across a turn", "down finger C3, turn, wait 100, up, click 1", ""),
            ("a hold across a turn", "down finger C3, turn, wait 900, up", ""),
            (
                "a flick that has run out of board",
                "down finger H1, move F1, move D1, up, wait 100, tap, click 1",
                "",
            ),
            ("a tap after a look", "down finger H1, move F1, move D1, up, wait 500, tap", "Primary F1"),
        ],
    );
}

#[test]
fn on_a_board_that_paints_a_drag_paints_each_cell_that_it_crosses() {
    check(
        900.0,
        &[
            ("a quick mouse", "paints, down, move D1, up, click 1", "Paint A1, Paint B1, Paint C1, Paint D1"),
            ("a slow finger", "paints, down finger, move A2, wait 900, up", "Paint A1, Paint A2"),
            ("a click", "paints, down, move, up, click 1", "Primary A1"),
            ("a long press", "paints, down finger, wait 900, up", "Held A1"),
        ],
    );
}
