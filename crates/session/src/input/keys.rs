//! Keys to commands, with the player's own bindings, and where each command takes the cursor.

use minesweeper_core::{Cell, Grid, Position};

use super::bindings::{self, BINDABLE, Command, Rebound};

/// What has the focus, as far as that changes what a key does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Board,
    /// A dialog, a menu or a field, which keeps every key.
    Form,
    /// A button or a link.
    Button,
    Slider,
    /// A text that scrolls.
    Text,
    Elsewhere,
}

/// A `keydown`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyPress {
    /// What it types, or its name.
    pub key: String,
    /// Its position, named after the key that a US keyboard has there.
    pub code: String,
    pub control: bool,
    pub alt: bool,
    pub meta: bool,
    pub alt_graph: bool,
    pub is_repeat: bool,
    pub focus: Focus,
}

/// Whether it belongs to a script such as Greek, Cyrillic, Arabic, Thai or Hangul. Accented Latin
/// letters, punctuation and symbols do not.
fn is_of_another_script(character: char) -> bool {
    matches!(character, '\u{370}'..='\u{1cff}' | '\u{2d00}'..='\u{d7ff}')
}

impl KeyPress {
    /// The name under which it is bound: what it types or, if that is not Latin, its position. A
    /// stored binding to a letter of another script holds.
    pub fn name(&self, rebound: &Rebound) -> &str {
        let is_bound = rebound.iter().any(|(_, key)| *key == self.key);
        if is_bound || self.alt_graph || !self.key.starts_with(is_of_another_script) {
            return &self.key;
        }
        match self.code.as_str() {
            "Minus" => "-",
            "Equal" => "=",
            code => code.strip_prefix("Key").or(code.strip_prefix("Digit")).unwrap_or(&self.key),
        }
    }

    pub fn could_press_a_button(&self) -> bool {
        matches!(self.key.as_str(), " " | "Enter")
    }

    /// The board's command, unless the key is the browser's or the focused control's.
    pub fn command(&self, rebound: &Rebound) -> Option<Command> {
        // Windows reports AltGr, which some layouts need for a character, as Ctrl and Alt.
        let is_typed = self.key.len() == 1 && self.alt_graph;
        let command = command(self.name(rebound), (self.control && !is_typed) || self.meta, rebound)?;
        let is_taken = match self.focus {
            Focus::Form => true,
            Focus::Button => self.could_press_a_button(),
            Focus::Slider => !matches!(command, Command::Zoom(_)),
            Focus::Text => matches!(command, Command::Step(0, _)),
            Focus::Board | Focus::Elsewhere => false,
        };
        (!is_taken && (is_typed || !self.alt)).then_some(command)
    }
}

/// `key` is a `KeyboardEvent.key`. With Ctrl, only Home, End and Z are ours.
fn command(key: &str, control: bool, rebound: &Rebound) -> Option<Command> {
    let key = key.to_ascii_lowercase();
    let bound = bindings::keys(rebound).into_iter().position(|bound| !control && bound == key);
    bound.map(|index| BINDABLE[index].0).or(match (key.as_str(), control) {
        ("home", true) => Some(Command::First),
        ("end", true) => Some(Command::Last),
        ("z", true) => Some(Command::Undo),
        (_, true) => None,
        ("home", _) => Some(Command::RowStart),
        ("end", _) => Some(Command::RowEnd),
        ("arrowup", _) => Some(Command::Step(0, -1)),
        ("arrowdown", _) => Some(Command::Step(0, 1)),
        ("arrowleft", _) => Some(Command::Step(-1, 0)),
        ("arrowright", _) => Some(Command::Step(1, 0)),
        ("pageup", _) => Some(Command::Step(0, -10)),
        ("pagedown", _) => Some(Command::Step(0, 10)),
        ("enter", _) => Some(Command::Open),
        ("f2", _) => Some(Command::Restart),
        // On most keyboards this is "+" without Shift.
        ("=", _) => command("+", false, rebound),
        _ => None,
    })
}

/// Where the command moves the cursor, if it is one that does and there is somewhere to go.
pub fn destination(command: Command, from: Cell, position: &Position) -> Option<Cell> {
    let grid = position.grid();
    let row = grid.columns_in(from.row());
    match command {
        Command::Step(columns, rows) => Some(step(grid, from, columns, rows)),
        Command::RowStart => Some(Cell::new(row.start, from.row())),
        Command::RowEnd => Some(Cell::new(row.end.saturating_sub(1), from.row())),
        Command::First => grid.cells().next(),
        Command::Last => grid.cells().last(),
        Command::NextClue => {
            let unfinished = |&cell: &Cell| {
                position.tiles()[cell].number().is_some() && position.covered_around(cell).next().is_some()
            };
            grid.cells().filter(|&cell| cell > from).chain(grid.cells()).find(unfinished)
        }
        _ => None,
    }
}

/// Goes as far as the grid allows. Where a hex row ends, sideways carries on along the rim.
fn step(grid: Grid, from: Cell, columns: i8, rows: i8) -> Cell {
    let furthest = columns.abs().max(rows.abs());
    let straight = (1..=furthest).rev().map(|far| from.offset(columns.signum() * far, rows.signum() * far));
    straight
        .chain([from.offset(columns, -columns)])
        .flatten()
        .find(|&cell| grid.contains(cell))
        .unwrap_or(from)
}

#[cfg(test)]
mod tests {
    use minesweeper_core::Shape;

    use super::*;
    use crate::input::bindings::rebind;

    fn press(key: &str, code: &str) -> KeyPress {
        KeyPress {
            key: key.into(),
            code: code.into(),
            control: false,
            alt: false,
            meta: false,
            alt_graph: false,
            is_repeat: false,
            focus: Focus::Board,
        }
    }

    #[test]
    fn a_key_goes_by_its_letter_if_that_is_latin_and_otherwise_by_its_position() {
        for (layout, key, code, command) in [
            ("Russian", "а", "KeyF", Some(Command::Flag)),
            ("Russian, with Caps Lock", "А", "KeyF", Some(Command::Flag)),
            ("Russian, its letter for F", "ф", "KeyA", Some(Command::Neighbours)),
            ("Russian, off the letters", "х", "BracketLeft", None),
            ("Greek", "φ", "KeyF", Some(Command::Flag)),
            ("Hebrew", "כ", "KeyF", Some(Command::Flag)),
            ("Hindi, a vowel sign", "ि", "KeyF", Some(Command::Flag)),
            ("Korean", "ㄹ", "KeyF", Some(Command::Flag)),
            ("Thai, with letters on the digits", "จ", "Digit0", Some(Command::Zoom(0))),
            ("Thai", "ข", "Minus", Some(Command::Zoom(-1))),
            ("Dvorak", "f", "KeyY", Some(Command::Flag)),
            ("Dvorak", "u", "KeyF", Some(Command::Undo)),
            ("Turkish F", "ı", "KeyR", None),
            ("Bépo", "’", "KeyN", None),
        ] {
            assert_eq!(press(key, code).command(&[]), command, "{layout}");
        }
    }

    #[test]
    fn a_key_that_is_bound_on_one_layout_works_on_the_other() {
        let rebound = rebind(1, press("п", "KeyG").name(&[]), &[]);
        assert_eq!(bindings::key_name(Command::Flag, &rebound), "G");
        assert_eq!(["п", "g"].map(|key| press(key, "KeyG").command(&rebound)), [Some(Command::Flag); 2]);
    }

    #[test]
    fn a_stored_binding_to_a_letter_of_another_script_holds_and_can_be_swapped() {
        let (stored, key) = ([("flag".to_owned(), "ф".to_owned())], press("ф", "KeyA"));
        assert_eq!(key.command(&stored), Some(Command::Flag));
        assert_eq!(key.command(&rebind(2, key.name(&stored), &stored)), Some(Command::Chord));
    }

    #[test]
    fn arrows_reach_every_cell_and_never_leave_the_grid() {
        for grid in [Grid::square(5, 3).unwrap(), Grid::hex(3).unwrap()] {
            let mut reached = std::collections::BTreeSet::from([grid.centre()]);
            for _ in 0..12 {
                for from in reached.clone() {
                    reached.extend([(0, 1), (0, -1), (1, 0), (-1, 0)].map(|(x, y)| step(grid, from, x, y)));
                }
            }
            assert!(reached.into_iter().eq(grid.cells()));
        }
    }

    #[test]
    fn on_a_turned_board_arrows_follow_the_screen() {
        let position = Position::covered("30x16/99".parse().unwrap());
        let to =
            |key| destination(command(key, false, &[]).unwrap().turned(), "Y5".parse().unwrap(), &position);
        let reached = ["ArrowDown", "ArrowUp", "ArrowRight", "ArrowLeft", "PageUp", "PageDown"]
            .map(|key| to(key).unwrap().to_string());
        assert_eq!(reached, ["Z5", "X5", "Y4", "Y6", "O5", "AD5"]);
    }

    #[test]
    fn rebinding_to_a_taken_key_swaps_the_two() {
        let rebound = rebind(0, "F", &[]);
        assert_eq!(
            ["f", " "].map(|key| command(key, false, &rebound)),
            [Some(Command::Open), Some(Command::Flag)]
        );
        assert_eq!(rebind(0, " ", &rebound), []);
        assert_eq!(command("r", true, &rebound), None);
    }

    #[test]
    fn wasd_leaves_the_arrows_moving_and_every_command_a_key() {
        let chosen =
            (6..).zip(["w", "s", "a", "d"]).fold(Vec::new(), |all, (index, key)| rebind(index, key, &all));
        let stored = [("neighbours", "arrowleft"), ("left", "a"), ("chord", "t")]
            .map(|(name, key)| (name.into(), key.into()));
        for rebound in [&chosen[..], &stored] {
            assert_eq!(
                ["a", "ArrowLeft"].map(|key| command(key, false, rebound)),
                [Some(Command::Step(-1, 0)); 2]
            );
            for ((bound, ..), key) in BINDABLE.into_iter().zip(bindings::keys(rebound)) {
                assert_eq!(command(key, false, rebound), Some(bound));
            }
        }
    }

    #[test]
    fn an_arrow_can_be_given_to_another_command() {
        assert_eq!(command("ArrowDown", false, &rebind(1, "ArrowDown", &[])), Some(Command::Flag));
    }

    #[test]
    fn a_stored_binding_wins_over_a_default() {
        for (bound, name, ..) in BINDABLE {
            for key in ["+", "-", "0", "u"] {
                assert_eq!(command(key, false, &[(name.into(), key.into())]), Some(bound), "{name} on {key}");
            }
        }
    }

    #[test]
    fn every_character_key_can_be_given_up() {
        let in_use = |rebound: &Rebound| -> String {
            (' '..='~').filter(|key| command(&key.to_string(), false, rebound).is_some()).collect()
        };
        assert_eq!(in_use(&[]), " +-0123=ACFHJLNOPRTUacfhjlnoprtu");
        let rebound = (0..BINDABLE.len())
            .fold(Vec::new(), |rebound, index| rebind(index, &format!("F{}", index + 3), &rebound));
        assert_eq!(in_use(&rebound), "");
    }

    #[test]
    fn a_focused_control_keeps_only_the_keys_that_it_uses() {
        let ours = |focus| -> Vec<&str> {
            let press = |key| KeyPress { focus, ..press(key, "") };
            [" ", "f", "ArrowUp", "+"].into_iter().filter(|key| press(key).command(&[]).is_some()).collect()
        };
        assert_eq!(ours(Focus::Board), [" ", "f", "ArrowUp", "+"]);
        assert_eq!(ours(Focus::Button), ["f", "ArrowUp", "+"]);
        assert_eq!(ours(Focus::Text), [" ", "f", "+"]);
        assert_eq!(ours(Focus::Slider), ["+"]);
        assert_eq!(ours(Focus::Form), [""; 0]);
    }

    #[test]
    fn the_next_clue_skips_finished_ones_and_wraps() {
        let position = Position::from_rows(Shape::Square, 2, &["1#11F", "11111"]).unwrap();
        let next = |from: &str| {
            destination(Command::NextClue, from.parse().unwrap(), &position).unwrap().to_string()
        };
        assert_eq!(["A1", "C1", "C2"].map(next), ["C1", "A2", "A1"]);
    }
}
