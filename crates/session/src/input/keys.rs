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
    /// What it types on the player's Latin layout, if the browser tells. That is the letter that is printed on it.
    pub legend: Option<String>,
    pub shift: bool,
    pub control: bool,
    pub alt: bool,
    pub meta: bool,
    pub alt_graph: bool,
    pub is_repeat: bool,
    pub focus: Focus,
}

/// What a browser gives in place of a key that an input method has taken, or that it cannot name.
const WITHHELD: [&str; 2] = ["Process", "Unidentified"];
/// Tab, and the keys that only change what another key types.
const UNBINDABLE: [&str; 9] =
    ["Tab", "Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock", "NumLock", "Dead"];

/// Whether it belongs to a script such as Greek, Cyrillic, Arabic, Thai or Hangul, or is a ligature or a full-width
/// form. Accented Latin letters, punctuation and symbols do not.
fn is_of_another_script(character: char) -> bool {
    matches!(character, '\u{370}'..='\u{1cff}' | '\u{2d00}'..='\u{d7ff}' | '\u{fb1d}'..='\u{ffdc}')
}

impl KeyPress {
    /// The name under which it is bound. What it types comes first if a command has that, in either case, so a stored
    /// binding to a letter of any script holds.
    pub fn name<'a>(&'a self, rebound: &'a Rebound) -> &'a str {
        let (bound, lowercase) = (bindings::keys(rebound), self.key.to_lowercase());
        let exact = bound.iter().find(|&&key| key == self.key);
        let found = exact.or_else(|| bound.iter().find(|key| key.to_lowercase() == lowercase));
        found.copied().unwrap_or_else(|| self.printed())
    }

    /// What is printed on the key, in Latin letters: mostly that is what it types.
    fn printed(&self) -> &str {
        if self.alt_graph {
            return &self.key;
        }
        // AZERTY types its digits only with Shift.
        let digit = self.code.strip_prefix("Digit").filter(|_| !self.shift);
        let is_latin = !self.key.starts_with(is_of_another_script) && !WITHHELD.contains(&self.key.as_str());
        digit.or_else(|| if is_latin { None } else { self.by_position() }).unwrap_or(&self.key)
    }

    /// The key in this place on the player's Latin layout, or else on a US keyboard.
    fn by_position(&self) -> Option<&str> {
        match (self.code.as_str(), self.legend.as_deref()) {
            (code, _) if code.starts_with("Digit") => None,
            (_, Some(legend)) if !legend.starts_with(is_of_another_script) => Some(legend),
            ("Space", _) => Some(" "),
            ("Minus", _) => Some("-"),
            ("Equal", _) => Some("="),
            (code @ ("Enter" | "Escape" | "Home" | "End" | "PageUp" | "PageDown"), _) => Some(code),
            (code, _) if code.starts_with("Arrow") => Some(code),
            (code, _) => code.strip_prefix("Key"),
        }
    }

    pub fn could_press_a_button(&self) -> bool {
        matches!(self.printed(), " " | "Enter")
    }

    pub fn is_escape(&self) -> bool {
        self.printed() == "Escape"
    }

    /// Whether it is a key in its own right, and it is known which.
    pub fn is_bindable(&self) -> bool {
        let key = self.printed();
        !UNBINDABLE.contains(&key) && !WITHHELD.contains(&key)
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
            legend: None,
            shift: false,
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
            ("AZERTY", "a", "KeyQ", Some(Command::Neighbours)),
            ("AZERTY", "q", "KeyA", None),
            ("AZERTY, its 2", "é", "Digit2", Some(Command::Level(1))),
            ("AZERTY, its minus", "-", "Digit6", Some(Command::Zoom(-1))),
            ("QWERTZ, its plus", "+", "BracketRight", Some(Command::Zoom(1))),
            ("QWERTZ, where US has minus", "ß", "Minus", None),
            ("Arabic", "ب", "KeyF", Some(Command::Flag)),
            ("Arabic, its own digits", "١", "Digit1", Some(Command::Level(0))),
            ("An input method", "Process", "KeyF", Some(Command::Flag)),
            ("An input method", "Process", "Space", Some(Command::Open)),
            ("An input method", "Process", "ArrowUp", Some(Command::Step(0, -1))),
            ("An input method, full-width", "ｆ", "KeyF", Some(Command::Flag)),
            ("An input method, full-width", "\u{3000}", "Space", Some(Command::Open)),
        ] {
            assert_eq!(press(key, code).command(&[]), command, "{layout}");
        }
    }

    #[test]
    fn a_position_is_read_on_the_players_latin_layout_if_that_is_known() {
        let on = |key, code, legend: &str| KeyPress { legend: Some(legend.into()), ..press(key, code) };
        // Arabic, and an input method, on an AZERTY keyboard.
        for key in ["ض", "Process"] {
            assert_eq!(on(key, "KeyQ", "a").command(&[]), Some(Command::Neighbours));
        }
        assert_eq!(on("ش", "KeyA", "q").command(&[]), None);
        assert_eq!(on("а", "KeyF", "а").command(&[]), Some(Command::Flag));
        assert_eq!(on("u", "KeyF", "f").command(&[]), Some(Command::Undo));
    }

    #[test]
    fn what_shift_types_on_a_digit_is_not_that_digit() {
        let with_shift = |key| KeyPress { shift: true, ..press(key, "Digit1") }.command(&[]);
        assert_eq!(["!", "Process", "1"].map(with_shift), [None, None, Some(Command::Level(0))]);
    }

    #[test]
    fn a_key_is_shown_as_it_is_printed_and_works_once_it_is_bound() {
        for (key, code, shown) in [
            ("z", "KeyY", "Z"),
            ("ö", "Semicolon", "Ö"),
            ("ß", "Minus", "ß"),
            ("è", "Digit7", "7"),
            ("\u{fefb}", "KeyB", "B"),
            ("Process", "KeyG", "G"),
            ("PageUp", "PageUp", "Page Up"),
            ("F5", "F5", "F5"),
        ] {
            let press = press(key, code);
            let rebound = rebind(1, press.name(&[]), &[]);
            assert_eq!(bindings::key_name(Command::Flag, &rebound).to_string(), shown);
            assert_eq!(press.command(&rebound), Some(Command::Flag), "{key}");
        }
    }

    #[test]
    fn a_stored_binding_holds_on_the_digit_row_and_with_caps_lock() {
        for (stored, key, code) in [("é", "é", "Digit2"), ("ö", "Ö", "Semicolon"), ("Ф", "ф", "KeyA")] {
            assert_eq!(press(key, code).command(&[("flag".into(), stored.into())]), Some(Command::Flag));
        }
    }

    #[test]
    fn an_input_method_takes_no_key_from_a_control_and_binds_none_that_it_hides() {
        assert_eq!(KeyPress { focus: Focus::Form, ..press("Process", "KeyF") }.command(&[]), None);
        assert_eq!(KeyPress { focus: Focus::Button, ..press("Process", "Space") }.command(&[]), None);
        assert_eq!(
            ["KeyG", "ShiftLeft", ""].map(|code| press("Process", code).is_bindable()),
            [true, false, false]
        );
    }

    #[test]
    fn a_key_that_is_bound_on_one_layout_works_on_the_other() {
        let rebound = rebind(1, press("п", "KeyG").name(&[]), &[]);
        assert_eq!(bindings::key_name(Command::Flag, &rebound).to_string(), "G");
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
            for (&(bound, ..), key) in BINDABLE.iter().zip(bindings::keys(rebound)) {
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
        for &(bound, name, ..) in &BINDABLE {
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
