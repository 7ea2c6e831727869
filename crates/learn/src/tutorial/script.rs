//! The tutorial's boards, and what it asks for on each, in the gestures of the player's device.

use minesweeper_core::Action;
use minesweeper_text::{Text, text};

/// How this player opens, flags and chords, which decides the verbs in the instructions.
#[derive(Clone, Copy, Debug)]
pub struct InputStyle {
    pub is_touch: bool,
    pub click_to_chord: bool,
}

impl InputStyle {
    pub(super) fn chord_gesture(self) -> Text {
        Text::choice(match (self.is_touch, self.click_to_chord) {
            (true, true) => "tap",
            (true, false) => "hold",
            (false, true) => "click",
            (false, false) => "middle-click",
        })
    }
}

pub(super) struct TutorialBoard {
    /// The layout, where `*` is a mine.
    pub rows: &'static [&'static str],
    /// The cells that are opened before the player comes, with spaces between.
    pub opened: &'static str,
    /// With none, the player is on their own.
    pub tasks: &'static [Task],
    /// What is said once it is won.
    pub praise: fn(InputStyle) -> Text,
}

pub(super) struct Task {
    pub words: fn(InputStyle) -> Text,
    pub action: Action,
    /// The cells to do it to, in any order.
    pub cells: &'static str,
    /// The numbers to ring.
    pub highlighted: &'static str,
    /// The cells to mark as mines or as safe, whichever they are.
    pub given_away: &'static str,
}

pub(super) static TUTORIAL_BOARDS: [TutorialBoard; 4] = [
    TutorialBoard {
        rows: &["....", "....", "...*", "...."],
        opened: "",
        tasks: &[
            Task {
                words: |input| text!("tutorial-open-first", touch = input.is_touch),
                action: Action::Open,
                cells: "A1",
                highlighted: "",
                given_away: "A1",
            },
            Task {
                words: |input| text!("tutorial-open-second", touch = input.is_touch),
                action: Action::Open,
                cells: "D4",
                highlighted: "D2",
                given_away: "D3",
            },
        ],
        praise: |_| text!("tutorial-open-won"),
    },
    TutorialBoard {
        rows: &["...*.", ".....", "....."],
        opened: "A3",
        tasks: &[
            Task {
                words: |input| text!("tutorial-flag-first", touch = input.is_touch),
                action: Action::Flag,
                cells: "D1",
                highlighted: "C1",
                given_away: "D1",
            },
            Task {
                words: |input| text!("tutorial-flag-second", touch = input.is_touch),
                action: Action::Open,
                cells: "E1",
                highlighted: "E2",
                given_away: "",
            },
        ],
        praise: |input| text!("tutorial-flag-won", touch = input.is_touch),
    },
    TutorialBoard {
        rows: &["..*..", "..*..", "....."],
        opened: "A3 C3",
        tasks: &[
            Task {
                words: |input| text!("tutorial-chord-first", touch = input.is_touch),
                action: Action::Flag,
                cells: "C1 C2",
                highlighted: "B1",
                given_away: "",
            },
            Task {
                words: |input| text!("tutorial-chord-second", chord = input.chord_gesture()),
                action: Action::Chord,
                cells: "C3",
                highlighted: "C3",
                given_away: "",
            },
            Task {
                words: |input| text!("tutorial-chord-third", chord = input.chord_gesture()),
                action: Action::Chord,
                cells: "D2",
                highlighted: "D2",
                given_away: "",
            },
        ],
        praise: |_| text!("tutorial-chord-won"),
    },
    TutorialBoard {
        rows: &["..*..", ".....", "*...*", ".....", ".....", ".*..."],
        opened: "E6",
        tasks: &[],
        praise: |_| text!("tutorial-free-won"),
    },
];
