//! What a gesture means: a gesture, a position and the player's [`GestureOptions`] in, a move out.

use minesweeper_core::{Action, Cell, Move, Position, Tile};

/// What the player did to a cell, before the open/flag switch and the settings give it a meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// A left click or a tap: follows the switch.
    Primary,
    /// A long press: the other of open and flag.
    Held,
    /// The open key.
    Open,
    Flag,
    Chord,
}

/// The player's choices that change what a gesture means.
#[derive(Clone, Copy, Debug)]
pub struct GestureOptions {
    pub has_flags: bool,
    pub flag_mode: bool,
    pub click_to_chord: bool,
}

impl Gesture {
    pub fn to_move(self, cell: Cell, position: &Position, gesture_options: GestureOptions) -> Move {
        let tile = position.tiles().get(cell).copied().unwrap_or_default();
        let on_number = tile.number().is_some_and(|number| number > 0);
        let action = match self {
            Self::Chord => Action::Chord,
            Self::Flag => Action::Flag,
            Self::Held if on_number => Action::Chord,
            Self::Primary | Self::Open if on_number && gesture_options.click_to_chord => Action::Chord,
            Self::Primary if gesture_options.flag_mode => Action::Flag,
            Self::Held
                if (gesture_options.has_flags && !gesture_options.flag_mode) || tile == Tile::Flagged =>
            {
                Action::Flag
            }
            Self::Primary | Self::Held | Self::Open => Action::Open,
        };
        action.at(cell)
    }
}

/// The cells that look pressed while a move is about to be made.
pub fn pressed_by(Move { action, cell }: Move, position: &Position) -> Vec<Cell> {
    match (action, position.tiles().get(cell)) {
        (Action::Open, Some(Tile::Covered)) => vec![cell],
        (Action::Chord, Some(Tile::Open { .. })) => position.covered_around(cell).collect(),
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use minesweeper_core::Shape;

    use super::*;

    fn action(gesture: Gesture, cell: &str, flag_mode: bool, click_to_chord: bool) -> Action {
        let position = Position::from_rows(Shape::Square, 1, &["1F", "##"]).unwrap();
        gesture
            .to_move(
                cell.parse().unwrap(),
                &position,
                GestureOptions { has_flags: true, flag_mode, click_to_chord },
            )
            .action
    }

    #[test]
    fn the_switch_swaps_tap_and_long_press() {
        assert_eq!(
            [false, true].map(|mode| action(Gesture::Primary, "A2", mode, true)),
            [Action::Open, Action::Flag]
        );
        assert_eq!(
            [false, true].map(|mode| action(Gesture::Held, "A2", mode, true)),
            [Action::Flag, Action::Open]
        );
        assert_eq!(action(Gesture::Held, "B1", true, true), Action::Flag);
    }

    #[test]
    fn a_click_on_a_number_chords_only_with_the_setting() {
        assert_eq!(
            [true, false].map(|on| action(Gesture::Primary, "A1", false, on)),
            [Action::Chord, Action::Open]
        );
    }
}
