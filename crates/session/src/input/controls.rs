//! Presses that the player cannot have meant: when things appeared and were pressed goes in, and whether a press
//! counts comes out.
//!
//! A panel must have been in view for [`SEEN_MS`]. A board need not, since play must start at once. It only
//! ignores a press where a control was just pressed and has gone, which is where the second tap of a double tap lands.

use minesweeper_core::Point;

use super::{SEEN_MS, geometry::distance};

/// How far the second tap of a double tap may land from the first.
const REACH: f64 = 48.0;
/// A click that comes later than this after a press began is taken as a press of its own.
const LONGEST_PRESS_MS: f64 = 1500.0;

/// Where a press is.
#[derive(Clone, Copy, Debug)]
pub enum PressTarget {
    /// A point of the window.
    At(Point),
    /// Wherever the focus is, for Enter or Space.
    Focus,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct RecentPresses {
    /// When the latest button or finger went down.
    began_ms: Option<f64>,
    /// The latest click on a control, and the time from which a repeat of it is measured.
    clicked: Option<(PressTarget, f64)>,
}

impl RecentPresses {
    /// A button or a finger has gone down. A later one that lands elsewhere shows that the player has moved on.
    pub fn press(&mut self, at: Point, now_ms: f64) {
        self.began_ms = Some(now_ms);
        self.clicked.take_if(|&mut (target, since_ms)| {
            !is_same_place(target, PressTarget::At(at)) && now_ms >= since_ms + f64::from(SEEN_MS)
        });
    }

    /// Whether a pointer's click began before the player could have seen what appeared at `shown_ms`.
    pub fn is_too_soon(&self, shown_ms: f64, now_ms: f64) -> bool {
        let began_ms = self.began_ms.filter(|began_ms| now_ms - began_ms < LONGEST_PRESS_MS);
        began_ms.unwrap_or(now_ms) < shown_ms + f64::from(SEEN_MS)
    }

    /// A control has been clicked.
    pub fn click(&mut self, target: PressTarget, now_ms: f64) {
        self.clicked = Some((target, now_ms));
    }

    /// On a slow line the board comes long after the click that asked for it, and a repeat may come with it.
    pub fn board_appeared(&mut self, now_ms: f64) {
        if let Some((_, since_ms)) = &mut self.clicked {
            *since_ms = now_ms;
        }
    }

    /// Whether a press on a board only repeats the latest click. Ask only if that click's control has gone.
    pub fn is_repeat_press(&self, target: PressTarget, now_ms: f64) -> bool {
        self.clicked.is_some_and(|(first, since_ms)| {
            is_same_place(first, target) && now_ms < since_ms + f64::from(SEEN_MS)
        })
    }

    /// Another key has come between, so the next Enter or Space repeats nothing.
    pub fn other_key(&mut self) {
        self.clicked.take_if(|(target, _)| matches!(target, PressTarget::Focus));
    }
}

fn is_same_place(first: PressTarget, second: PressTarget) -> bool {
    match (first, second) {
        (PressTarget::At(first), PressTarget::At(second)) => distance(first, second) < REACH,
        (PressTarget::Focus, PressTarget::Focus) => true,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(y: f64) -> Point {
        Point { x: 0.0, y }
    }

    /// A control was clicked at 1,050 ms.
    fn clicked(target: PressTarget) -> RecentPresses {
        let mut presses = RecentPresses::default();
        presses.click(target, 1050.0);
        presses
    }

    #[test]
    fn a_new_panel_counts_only_for_a_press_that_began_once_it_was_seen() {
        let is_too_soon = |down_ms| {
            let mut presses = RecentPresses::default();
            presses.press(at(0.0), down_ms);
            presses.is_too_soon(1050.0, down_ms + 80.0)
        };
        assert_eq!([1000.0, 1200.0, 1399.0, 1400.0].map(is_too_soon), [true, true, true, false]);
    }

    #[test]
    fn a_press_of_long_ago_is_not_this_clicks() {
        let mut presses = RecentPresses::default();
        presses.press(at(0.0), 1060.0);
        assert!(!presses.is_too_soon(1050.0, 9000.0));
    }

    #[test]
    fn a_board_is_refused_only_the_place_of_a_control_that_was_just_clicked() {
        let presses = clicked(PressTarget::At(at(500.0)));
        let is_repeat_press = |(y, now_ms)| presses.is_repeat_press(PressTarget::At(at(y)), now_ms);
        assert_eq!(
            [(520.0, 1200.0), (400.0, 1060.0), (500.0, 1400.0)].map(is_repeat_press),
            [true, false, false]
        );
    }

    #[test]
    fn a_board_that_comes_late_is_refused_the_repeat_unless_a_press_elsewhere_came_between() {
        let target = PressTarget::At(at(500.0));
        let mut presses = clicked(target);
        presses.board_appeared(3000.0);
        assert_eq!([3300.0, 3400.0].map(|now_ms| presses.is_repeat_press(target, now_ms)), [true, false]);

        let mut presses = clicked(target);
        presses.press(at(100.0), 2000.0);
        presses.board_appeared(3000.0);
        assert!(!presses.is_repeat_press(target, 3300.0));
    }

    #[test]
    fn a_second_enter_is_a_repeat_unless_another_key_came_between() {
        let mut presses = clicked(PressTarget::Focus);
        assert_eq!(
            [1250.0, 1400.0].map(|now_ms| presses.is_repeat_press(PressTarget::Focus, now_ms)),
            [true, false]
        );
        presses.other_key();
        assert!(!presses.is_repeat_press(PressTarget::Focus, 1250.0));
    }
}
