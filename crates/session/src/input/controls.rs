//! The page's controls as the player has seen them: what is showing and each press go in, and
//! whether a press was meant for what it hit comes out.
//!
//! A control must have been in its place for [`SEEN_MS`]. A board need not, since play must start at once. It
//! only ignores a press where a control was just pressed and has gone, since that is where the second tap of
//! a double tap lands.

use minesweeper_core::Point;

use super::{SEEN_MS, geometry::distance};

/// A control that shifts less than this many pixels has not moved.
const MIN_MOVE_PX: f64 = 8.0;
/// How far the second tap of a double tap may land from the first.
const REACH: f64 = 48.0;
/// A click that comes later than this after a press began is taken as a press of its own.
const LONGEST_PRESS_MS: f64 = 1500.0;

/// Something to press. One that is drawn again with the same words in the same place is the same.
#[derive(Clone, Debug)]
pub struct Control {
    pub words: String,
    /// Where the layout puts it, however the page is scrolled.
    pub place: Point,
}

impl Control {
    fn is(&self, other: &Self) -> bool {
        self.words == other.words && distance(self.place, other.place) < MIN_MOVE_PX
    }
}

/// Where a press is.
#[derive(Clone, Copy, Debug)]
pub enum PressTarget {
    /// A point of the window.
    At(Point),
    /// Wherever the focus is, for Enter or Space.
    Focus,
}

#[derive(Clone, Debug, Default)]
pub struct VisibleControls {
    /// Each with the time from which it can be pressed. `None` before the first [`VisibleControls::look`].
    controls: Option<Vec<(Control, f64)>>,
    /// When the press that has yet to click began.
    began_ms: Option<f64>,
    /// The latest press, if it was on a control that is still there.
    pressed: Option<(Control, PressTarget)>,
    /// Where a pressed control was, and until when that matters.
    vacated: Option<(PressTarget, f64)>,
}

impl VisibleControls {
    fn ready_ms(&self, control: &Control) -> Option<f64> {
        self.controls.as_ref()?.iter().find(|(known, _)| known.is(control)).map(|&(_, ready_ms)| ready_ms)
    }

    /// Takes all the controls that can be reached now, and gives how long each must yet be in view.
    pub fn look(&mut self, controls: Vec<Control>, now_ms: f64) -> Vec<u32> {
        let seen_ms = now_ms + f64::from(SEEN_MS);
        // The server's page was in view before the first look.
        let new_ms = if self.controls.is_some() { seen_ms } else { 0.0 };
        let (mut known, mut waits) = (Vec::new(), Vec::new());
        for control in controls {
            let ready_ms = self.ready_ms(&control).unwrap_or(new_ms);
            waits.push((ready_ms - now_ms).max(0.0).ceil() as u32);
            known.push((control, ready_ms));
        }
        self.controls = Some(known);
        if let Some((control, target)) = &self.pressed
            && self.ready_ms(control).is_none()
        {
            (self.vacated, self.pressed) = (Some((*target, seen_ms)), None);
        }
        waits
    }

    /// A button or a finger has gone down, on a control or not.
    pub fn press(&mut self, control: Option<Control>, at: Point, now_ms: f64) {
        (self.began_ms, self.pressed) = (Some(now_ms), control.map(|control| (control, PressTarget::At(at))));
    }

    /// Whether a `click` on the control counts. `count` is 0 from a key or a screen reader, which go
    /// by the focus and not by sight.
    pub fn click(&mut self, control: Control, count: i32, now_ms: f64) -> bool {
        let began_ms = self.began_ms.take().filter(|began_ms| now_ms - began_ms < LONGEST_PRESS_MS);
        if count == 0 {
            self.pressed = Some((control, PressTarget::Focus));
            return true;
        }
        self.ready_ms(&control).is_none_or(|ready_ms| ready_ms <= began_ms.unwrap_or(now_ms))
    }

    /// Whether a press on a board only repeats one on a control that has just gone.
    pub fn is_repeat_press(&self, target: PressTarget, now_ms: f64) -> bool {
        match (self.vacated.filter(|&(_, until_ms)| now_ms < until_ms), target) {
            (Some((PressTarget::At(first), _)), PressTarget::At(second)) => distance(first, second) < REACH,
            (Some((PressTarget::Focus, _)), PressTarget::Focus) => true,
            _ => false,
        }
    }

    /// Another key has come between, so the next Enter or Space repeats nothing.
    pub fn other_key(&mut self) {
        self.pressed.take_if(|(_, target)| matches!(target, PressTarget::Focus));
        self.vacated.take_if(|(target, _)| matches!(target, PressTarget::Focus));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(y: f64) -> Point {
        Point { x: 0.0, y }
    }

    fn control(words: &str, y: f64) -> Control {
        Control { words: words.into(), place: at(y) }
    }

    /// Review has just been pressed, and at 1,050 ms Done has taken its place.
    fn reviewing() -> VisibleControls {
        let mut visible_controls = VisibleControls::default();
        assert_eq!(
            visible_controls.look(vec![control("Settings", 0.0), control("Review", 500.0)], 100.0),
            [0, 0]
        );
        assert!(tap(&mut visible_controls, control("Review", 500.0), 950.0));
        assert_eq!(
            visible_controls.look(vec![control("Settings", 0.0), control("Done", 500.0)], 1050.0),
            [0, 350]
        );
        visible_controls
    }

    fn tap(visible_controls: &mut VisibleControls, control: Control, down_ms: f64) -> bool {
        visible_controls.press(Some(control.clone()), control.place, down_ms);
        visible_controls.click(control, 1, down_ms + 80.0)
    }

    #[test]
    fn a_new_control_counts_only_for_a_press_that_began_once_it_was_seen() {
        let counts = |down_ms| tap(&mut reviewing(), control("Done", 500.0), down_ms);
        assert_eq!([1000.0, 1200.0, 1399.0, 1400.0].map(counts), [false, false, false, true]);
        assert!(tap(&mut reviewing(), control("Settings", 0.0), 1060.0));
    }

    #[test]
    fn a_control_is_new_if_it_moves_but_not_if_it_is_nudged_or_drawn_again() {
        let wait = |y| reviewing().look(vec![control("Settings", y)], 2000.0)[0];
        assert_eq!([0.0, 3.0, 30.0].map(wait), [0, 0, 350]);
    }

    #[test]
    fn a_key_or_a_screen_reader_never_waits_for_what_is_there() {
        assert!(reviewing().click(control("Done", 500.0), 0, 1051.0));
        let mut visible_controls = reviewing();
        visible_controls.press(None, at(0.0), 1060.0);
        assert!(
            visible_controls.click(control("Done", 500.0), 1, 9000.0),
            "a press of long ago is not this click's"
        );
    }

    #[test]
    fn a_board_is_refused_only_the_place_of_a_pressed_control_that_has_just_gone() {
        let is_repeat_press = |(y, now_ms)| reviewing().is_repeat_press(PressTarget::At(at(y)), now_ms);
        assert_eq!(
            [(520.0, 1200.0), (400.0, 1060.0), (500.0, 1400.0)].map(is_repeat_press),
            [true, false, false]
        );

        let mut visible_controls = VisibleControls::default();
        visible_controls.look(vec![control("Flag", 500.0), control("Cancel", 600.0)], 0.0);
        tap(&mut visible_controls, control("Flag", 500.0), 1000.0);
        visible_controls.look(vec![control("Flag", 500.0)], 1090.0);
        assert!(
            !visible_controls.is_repeat_press(PressTarget::At(at(480.0)), 1100.0),
            "a cell beside a switch is played at once"
        );
    }

    #[test]
    fn a_second_enter_is_a_repeat_unless_another_key_came_between() {
        let mut visible_controls = reviewing();
        visible_controls.click(control("Done", 500.0), 0, 2000.0);
        visible_controls.look(Vec::new(), 2010.0);
        assert_eq!(
            [2200.0, 2400.0].map(|now_ms| visible_controls.is_repeat_press(PressTarget::Focus, now_ms)),
            [true, false]
        );
        visible_controls.other_key();
        assert!(!visible_controls.is_repeat_press(PressTarget::Focus, 2200.0));
    }
}
