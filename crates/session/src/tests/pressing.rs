//! The seeded property: whatever a mouse, fingers and the page do, in whatever order, every move has a
//! deliberate press behind it, and once all is at rest a plain press makes exactly its move.

use std::collections::BTreeMap;

use minesweeper_core::{Cell, Point};
use minesweeper_engine::seeded;
use rand::{Rng, RngExt, seq::IndexedRandom};

use super::page::{CELL, Cause, FRAME, TestPage};
use crate::input::{
    event::{Device, Phase, PointerEvent},
    geometry::distance,
    gesture::Gesture,
    surface::Surface,
};

const STEPS: usize = 300;
/// The rule's figures, as `docs/architecture.md` gives them.
const SEEN_MS: f64 = 350.0;
const AFTER_WHEEL_MS: f64 = 150.0;
const REACH: f64 = 48.0;
const SLOP: f64 = 10.0;

struct Finger {
    landed: Point,
    at: Point,
    is_primary: bool,
    /// The cell that it may yet play.
    target: Option<Cell>,
}

/// What really happened, kept apart from the machines.
struct World {
    test_page: TestPage,
    mouse_at: Point,
    buttons: u16,
    /// Buttons that went down in a drag that began on a board in plain sight, and have made no move.
    mouse_credit: u32,
    /// When that drag began.
    drag_began_ms: Option<f64>,
    fingers: BTreeMap<i32, Finger>,
    dismissal: Option<(Point, f64)>,
    /// Each bottom edge that the frame had, and until when.
    bottom_edges: Vec<(f64, f64)>,
    moves: usize,
}

fn near(rng: &mut impl Rng, at: Point) -> Point {
    let reach = *[3.0, 12.0, 60.0, 200.0].choose(rng).unwrap();
    let mut shift = |at: f64| (at + rng.random_range(-reach..reach)).clamp(0.0, 340.0);
    Point { x: shift(at.x), y: shift(at.y) }
}

impl World {
    /// Whether a player could have aimed at the cell that is at this point now.
    fn is_in_plain_sight(&self, at: Point) -> bool {
        let age = |ms: f64| self.test_page.now_ms - ms;
        let is_settled = |&(ms, cause): &(f64, Cause)| match cause {
            Cause::Hand => true,
            Cause::Wheel => age(ms) >= AFTER_WHEEL_MS,
            Cause::Glide | Cause::Page => age(ms) >= SEEN_MS,
        };
        self.test_page.page.frame.contains(at)
            && self.test_page.motions.iter().all(is_settled)
            && self.bottom_edges.iter().all(|&(foot, until_ms)| at.y < foot || age(until_ms) >= SEEN_MS)
            && self.dismissal.is_none_or(|(first, ms)| distance(first, at) >= REACH || age(ms) >= SEEN_MS)
    }

    fn take_moves(&mut self) -> Vec<(Gesture, Cell)> {
        self.moves += self.test_page.moves.len();
        std::mem::take(&mut self.test_page.moves)
    }

    fn expect_no_move(&mut self, after: &str) {
        assert_eq!(self.take_moves(), [], "after {after}");
    }

    fn expect_only_a_fingers_move(&mut self) {
        for (gesture, cell) in self.take_moves() {
            let target = self.fingers.values_mut().find_map(|finger| finger.target.take());
            assert_eq!(target, Some(cell), "{gesture:?} by a finger");
        }
    }

    fn expect_only_the_mouses_move(&mut self) {
        for (gesture, cell) in self.take_moves() {
            self.mouse_credit = self.mouse_credit.checked_sub(1).expect("more moves than presses");
            // A right click on an open cell is counted on release, and changes nothing.
            if gesture == Gesture::Flag && !self.test_page.page.is_covered(cell) {
                continue;
            }
            let since_ms = self.drag_began_ms.expect("a move from a press that was not aimed at the board");
            let has_moved =
                self.test_page.motions.iter().any(|&(ms, cause)| ms > since_ms && cause != Cause::Hand);
            assert!(!has_moved, "{gesture:?} on a board that moved under the mouse");
            assert_eq!(self.test_page.page.cell_at(self.mouse_at), Some(cell));
        }
    }

    fn switch_button(&mut self, rng: &mut impl Rng) {
        let (button, bit) = *[(0, 1), (0, 1), (0, 1), (1, 4), (2, 2)].choose(rng).unwrap();
        let (before, at) = (self.buttons, self.mouse_at);
        self.buttons ^= bit;
        let is_press = self.buttons & bit != 0;
        let phase = match (before, self.buttons) {
            (0, _) => Phase::Down,
            (_, 0) => Phase::Up,
            _ => Phase::Move,
        };
        if phase == Phase::Down {
            (self.drag_began_ms, self.mouse_credit) =
                (self.is_in_plain_sight(at).then_some(self.test_page.now_ms), 0);
        }
        self.mouse_credit += u32::from(is_press);
        let is_tap_to_click = phase == Phase::Down && rng.random_bool(0.1);
        self.test_page.send(PointerEvent {
            button,
            buttons: if is_tap_to_click { 0 } else { self.buttons },
            control: rng.random_bool(0.05),
            shift: rng.random_bool(0.05),
            ..self.test_page.event(Device::Mouse, phase, at)
        });
        self.expect_only_the_mouses_move();
        match (button, is_press) {
            (0, false) => self.test_page.click(at, 1),
            (2, true) => drop(self.test_page.menu(at)),
            _ => {}
        }
        // A menu is also how Android reports a long press.
        self.expect_only_a_fingers_move();
    }

    fn move_mouse(&mut self, rng: &mut impl Rng) {
        self.mouse_at = near(rng, self.mouse_at);
        // The release may have been outside the window.
        if rng.random_bool(0.05) {
            self.buttons = 0;
        }
        let event = self.test_page.event(Device::Mouse, Phase::Move, self.mouse_at);
        self.test_page.send(PointerEvent { buttons: self.buttons, ..event });
        self.expect_no_move("a move of the mouse");
    }

    fn send_finger(&mut self, id: i32, phase: Phase) {
        let Finger { at, landed, is_primary, .. } = self.fingers[&id];
        let is_on_board = self.test_page.page.frame.contains(landed);
        self.test_page.send(PointerEvent {
            id,
            is_primary,
            is_on_board,
            ..self.test_page.event(Device::Finger, phase, at)
        });
        self.expect_only_a_fingers_move();
    }

    fn land(&mut self, id: i32, at: Point) {
        let is_primary = self.fingers.is_empty();
        self.fingers.values_mut().for_each(|finger| finger.target = None);
        let target = self.test_page.page.cell_at(at).filter(|_| is_primary && self.is_in_plain_sight(at));
        self.fingers.insert(id, Finger { landed: at, at, is_primary, target });
        self.send_finger(id, Phase::Down);
    }

    fn use_finger(&mut self, rng: &mut impl Rng) {
        let id = if self.fingers.contains_key(&3) || rng.random_bool(0.05) { 3 } else { 2 };
        let Some(finger) = self.fingers.get_mut(&id) else { return self.land(id, near(rng, self.mouse_at)) };
        let phase = if rng.random() { Phase::Move } else { Phase::Up };
        if phase == Phase::Move || rng.random_bool(0.1) {
            finger.at = near(rng, finger.at);
            finger.target.take_if(|_| distance(finger.landed, finger.at) > SLOP);
        }
        self.send_finger(id, phase);
        if phase == Phase::Up {
            let at = self.fingers.remove(&id).unwrap().at;
            self.test_page.click(at, 1);
            self.expect_no_move("a tap's own click");
        }
    }

    fn disturb(&mut self, rng: &mut impl Rng) {
        match rng.random_range(0..5) {
            0 => self.test_page.jump(Point { x: rng.random_range(-90.0..90.0), y: 0.0 }),
            1 => drop(self.test_page.wheel(if rng.random() { 100.0 } else { -100.0 }, false)),
            2 => {
                self.bottom_edges.push((self.test_page.page.frame.bottom, self.test_page.now_ms));
                self.test_page.reframe(rng.random_range(150.0..FRAME.bottom));
            }
            3 if self.buttons == 0 && self.fingers.is_empty() => {
                self.dismissal = Some((self.mouse_at, self.test_page.now_ms));
                self.test_page.dismiss_dialog(Device::Mouse, self.mouse_at);
            }
            _ => self.cancel(),
        }
        self.expect_no_move("something that the page did");
    }

    fn cancel(&mut self) {
        self.test_page.cancel();
        self.fingers.clear();
        (self.buttons, self.drag_began_ms) = (0, None);
    }

    fn step(&mut self, rng: &mut impl Rng) {
        match rng.random_range(0..20) {
            0..6 => self.switch_button(rng),
            6..9 => self.move_mouse(rng),
            9..19 => self.use_finger(rng),
            _ => self.disturb(rng),
        }
        self.test_page.wait(*[1.0, 8.0, 16.0, 16.0, 40.0, 120.0, 400.0, 1200.0].choose(rng).unwrap());
        self.expect_only_a_fingers_move();
    }

    /// Lets go of everything, waits, and then plays as quickly as anyone can.
    fn play_at_rest(&mut self, rng: &mut impl Rng) {
        for id in self.fingers.keys().copied().collect::<Vec<i32>>() {
            self.send_finger(id, Phase::Up);
        }
        self.test_page.send(PointerEvent {
            buttons: 0,
            ..self.test_page.event(Device::Mouse, Phase::Move, self.mouse_at)
        });
        self.test_page.wait(3000.0);
        self.expect_no_move("a rest");
        for _ in 0..10 {
            let at = Point { x: rng.random_range(0.0..FRAME.right), y: rng.random_range(0.0..5.0 * CELL) };
            let device = if rng.random() { Device::Mouse } else { Device::Finger };
            for phase in [Phase::Down, Phase::Up] {
                self.test_page.send(self.test_page.event(device, phase, at));
                self.test_page.wait(5.0);
            }
            self.test_page.click(at, 1);
            assert_eq!(self.take_moves(), [(Gesture::Primary, self.test_page.page.cell_at(at).unwrap())]);
            assert_eq!(self.test_page.preview, None);
        }
    }
}

#[test]
fn every_move_has_a_deliberate_press_behind_it_and_every_such_press_moves() {
    let seeds = std::env::var("PRESS_SEEDS").map_or(300, |seeds| seeds.parse().unwrap());
    let (mut moves, mut glides) = (0, 0);
    for seed in 0..seeds {
        println!("seed {seed}");
        let mut world = World {
            test_page: TestPage::new(if seed % 3 == 0 { 0.0 } else { 900.0 }),
            mouse_at: FRAME.middle(),
            buttons: 0,
            mouse_credit: 0,
            drag_began_ms: None,
            fingers: BTreeMap::new(),
            dismissal: None,
            bottom_edges: Vec::new(),
            moves: 0,
        };
        let rng = &mut seeded(seed);
        (0..STEPS).for_each(|_| world.step(rng));
        moves += world.moves as u64;
        glides += u64::from(world.test_page.motions.iter().any(|&(_, cause)| cause == Cause::Glide));
        world.play_at_rest(rng);
    }
    assert!(
        moves > 10 * seeds && glides > seeds / 4,
        "the streams are too tame: {moves} moves, {glides} glides"
    );
}
