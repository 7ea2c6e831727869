//! The competitive mouse conventions as a state machine: presses and releases in, gestures out.

use minesweeper_core::Cell;

use super::gesture::Gesture;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Middle,
    Right,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Mouse {
    left: bool,
    middle: bool,
    right: bool,
    /// Left stayed down through a chord, so its release does nothing.
    left_spent: bool,
    /// Right went down where no flag can go. It is a wasted move unless a chord follows.
    idle_right: Option<Cell>,
}

impl Mouse {
    /// `flaggable` says whether the cell is covered.
    pub fn press(&mut self, button: Button, cell: Option<Cell>, flaggable: bool) -> Option<(Gesture, Cell)> {
        self.idle_right = None;
        match button {
            Button::Left => (self.left, self.left_spent) = (true, false),
            Button::Middle => self.middle = true,
            Button::Right => {
                self.right = true;
                match (self.left, flaggable) {
                    (false, true) => return Some((Gesture::Flag, cell?)),
                    (false, false) => self.idle_right = cell,
                    (true, _) => {}
                }
            }
        }
        None
    }

    pub fn release(&mut self, button: Button, cell: Option<Cell>) -> Option<(Gesture, Cell)> {
        let before = *self;
        match button {
            Button::Left => self.left = false,
            Button::Middle => self.middle = false,
            Button::Right => (self.right, self.left_spent, self.idle_right) = (false, true, None),
        }
        let gesture = match button {
            Button::Left | Button::Right if before.left && before.right => Gesture::Chord,
            Button::Middle if before.middle => Gesture::Chord,
            Button::Left if before.left && !before.left_spent => Gesture::Primary,
            Button::Right => return Some((Gesture::Flag, before.idle_right?)),
            _ => return None,
        };
        Some((gesture, cell?))
    }

    /// What a release would do now.
    pub fn preview(self) -> Option<Gesture> {
        if self.middle || (self.left && self.right) {
            Some(Gesture::Chord)
        } else {
            (self.left && !self.left_spent).then_some(Gesture::Primary)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Capitals press and small letters release; `A1` is covered, `B1` is open and `-` is off the board.
    fn run(events: &str) -> String {
        let mut mouse = Mouse::default();
        let gestures = events.split(' ').filter_map(|event| {
            let (letter, cell) = event.split_at(1);
            let button = match letter {
                "L" | "l" => Button::Left,
                "R" | "r" => Button::Right,
                _ => Button::Middle,
            };
            if "LMR".contains(letter) {
                mouse.press(button, cell.parse().ok(), cell == "A1")
            } else {
                mouse.release(button, cell.parse().ok())
            }
        });
        gestures.map(|(gesture, cell)| format!("{gesture:?} {cell}")).collect::<Vec<_>>().join(", ")
    }

    #[test]
    fn follows_the_competitive_conventions() {
        for (events, gestures) in [
            ("LB1 lA1", "Primary A1"),
            ("LA1 l-", ""),
            ("lA1", ""),
            ("RA1", "Flag A1"),
            ("RB1 rB1", "Flag B1"),
            ("LA1 RA1 rB1 lA1", "Chord B1"),
            ("RB1 LB1 lB1 rB1", "Chord B1"),
            ("LB1 RB1 rB1 RB1 rB1 lB1", "Chord B1, Chord B1"),
            ("RA1 LB1 lB1 LB1 lB1 rB1", "Flag A1, Chord B1, Chord B1"),
            ("LB1 RB1 r- lA1 LA1 lA1", "Primary A1"),
            ("MA1 mB1", "Chord B1"),
        ] {
            assert_eq!(run(events), gestures, "{events}");
        }
    }
}
