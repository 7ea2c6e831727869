//! The board's commands and the key that each has: the player's changes in, a key for every command, and its
//! name, out.

use minesweeper_text::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Step(i8, i8),
    RowStart,
    RowEnd,
    First,
    Last,
    Open,
    Flag,
    Chord,
    Restart,
    Hint,
    Undo,
    Neighbours,
    NextClue,
    /// These three are only spoken.
    ReadRow,
    ReadCounters,
    ReadSafest,
    NextMark,
    Pause,
    /// From 0.
    Level(u8),
    Zoom(i8),
}

impl Command {
    /// What it means on a board that is drawn a quarter turn clockwise, so that arrows follow the screen.
    pub fn turned(self) -> Self {
        if let Self::Step(right, down) = self { Self::Step(down, -right) } else { self }
    }

    /// Whether holding its key down does it again.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Step(..) | Self::Zoom(_) | Self::NextClue)
    }
}

/// The commands that can be rebound: each with its stored name, its label and its default key.
/// WCAG 2.1.4 asks that of every command on a character key, which dictation can type by accident.
pub static BINDABLE: [(Command, &str, Text, &str); 23] = [
    (Command::Open, "open", text!("key-command-open"), " "),
    (Command::Flag, "flag", text!("key-command-flag"), "f"),
    (Command::Chord, "chord", text!("key-command-chord"), "c"),
    (Command::Hint, "hint", text!("key-command-hint"), "h"),
    (Command::Neighbours, "neighbours", text!("key-command-neighbours"), "a"),
    (Command::NextClue, "next_clue", text!("key-command-next-clue"), "n"),
    (Command::Step(0, -1), "up", text!("key-command-up"), "arrowup"),
    (Command::Step(0, 1), "down", text!("key-command-down"), "arrowdown"),
    (Command::Step(-1, 0), "left", text!("key-command-left"), "arrowleft"),
    (Command::Step(1, 0), "right", text!("key-command-right"), "arrowright"),
    (Command::Restart, "restart", text!("key-command-restart"), "r"),
    (Command::Zoom(0), "zoom_reset", text!("key-command-zoom-reset"), "0"),
    (Command::Zoom(1), "zoom_in", text!("key-command-zoom-in"), "+"),
    (Command::Zoom(-1), "zoom_out", text!("key-command-zoom-out"), "-"),
    (Command::Undo, "undo", text!("key-command-undo"), "u"),
    (Command::Pause, "pause", text!("key-command-pause"), "p"),
    (Command::Level(0), "level_1", text!("key-command-level-1"), "1"),
    (Command::Level(1), "level_2", text!("key-command-level-2"), "2"),
    (Command::Level(2), "level_3", text!("key-command-level-3"), "3"),
    (Command::ReadRow, "read_row", text!("key-command-read-row"), "l"),
    (Command::ReadCounters, "read_counters", text!("key-command-read-counters"), "t"),
    (Command::NextMark, "next_mark", text!("key-command-next-mark"), "j"),
    (Command::ReadSafest, "read_safest", text!("key-command-read-safest"), "o"),
];

/// For a command that has lost its key, in the order in which they are given out. There is one for every command.
const SPARE_KEYS: &str = "qezxvbgmikyoltjpunrhcfasdw";

/// A stored name and the key that replaces its default.
pub type Rebound = [(String, String)];

fn is_step(index: usize) -> bool {
    matches!(BINDABLE[index].0, Command::Step(..))
}

fn give_out_spares(mut keys: Vec<Option<&str>>) -> Vec<&str> {
    for index in 0..keys.len() {
        if keys[index].is_none() {
            let mut spares = (0..SPARE_KEYS.len()).map(|at| &SPARE_KEYS[at..=at]);
            keys[index] = spares.find(|&spare| !keys.contains(&Some(spare)));
        }
    }
    keys.into_iter().flatten().collect()
}

/// The key of each row of [`BINDABLE`]. No two are the same.
pub fn keys(rebound: &Rebound) -> Vec<&str> {
    let stored = |index: usize| {
        rebound.iter().find(|(name, _)| name == BINDABLE[index].1).map(|(_, key)| key.as_str())
    };
    // Choosing WASD in release 97bebfd gave the Left arrow to the command that had A.
    let has = |name: &str, key: &str| rebound.iter().any(|stored| stored.0 == name && stored.1 == key);
    let was_left_an_arrow = |index: usize| {
        BINDABLE[index].0 == Command::Neighbours && has("neighbours", "arrowleft") && has("left", "a")
    };
    let key = |index: usize| match stored(index) {
        Some(key) => Some(key).filter(|_| !was_left_an_arrow(index)),
        // A stored binding wins over a default that came after it was made.
        None => Some(BINDABLE[index].3).filter(|default| rebound.iter().all(|(_, key)| key != default)),
    };
    give_out_spares((0..BINDABLE.len()).map(key).collect())
}

/// Binds a key. A command that had it gets this one's old key, or a spare one in place of an arrow, which goes on
/// moving the cursor.
pub fn rebind(index: usize, key: &str, rebound: &Rebound) -> Vec<(String, String)> {
    let key = key.to_ascii_lowercase();
    let before = keys(rebound);
    let new_key = |other: usize| match before[other] {
        _ if other == index => Some(key.as_str()),
        taken if taken == key => {
            Some(before[index]).filter(|old| is_step(other) || !old.starts_with("arrow"))
        }
        kept => Some(kept),
    };
    let after = give_out_spares((0..BINDABLE.len()).map(new_key).collect());
    let changed = BINDABLE.iter().zip(after).filter(|&(&(.., default), key)| key != default);
    changed.map(|(&(_, name, ..), key)| (name.to_owned(), key.to_owned())).collect()
}

/// A command's key as the player is told it, such as `Space` or `F`.
pub fn key_name(command: Command, rebound: &Rebound) -> Text {
    let found = BINDABLE.iter().zip(keys(rebound)).find(|&(&(bound, ..), _)| bound == command);
    found.map(|(_, key)| name_of(key)).unwrap_or_default()
}

fn name_of(key: &str) -> Text {
    match key {
        " " => text!("key-space"),
        "enter" => text!("key-enter"),
        "backspace" => text!("key-backspace"),
        "delete" => text!("key-delete"),
        "insert" => text!("key-insert"),
        "home" => text!("key-home"),
        "end" => text!("key-end"),
        "pageup" => text!("key-page-up"),
        "pagedown" => text!("key-page-down"),
        "arrowup" => text!("key-arrow-up"),
        "arrowdown" => text!("key-arrow-down"),
        "arrowleft" => text!("key-arrow-left"),
        "arrowright" => text!("key-arrow-right"),
        "contextmenu" => text!("key-menu"),
        // In capitals these would read as other keys: SS, M and I.
        "ß" | "µ" | "ı" => Text::verbatim(key),
        _ => Text::verbatim(key.to_uppercase()),
    }
}

/// What a screen reader is told as it comes to a board. `is_practice` adds the keys that only practice has.
pub fn introduction(rebound: &Rebound, is_practice: bool) -> Text {
    let key = |command| key_name(command, rebound);
    let always = text!(
        "key-introduction",
        open = key(Command::Open),
        flag = key(Command::Flag),
        chord = key(Command::Chord),
        neighbours = key(Command::Neighbours),
        row = key(Command::ReadRow),
        counters = key(Command::ReadCounters),
        clue = key(Command::NextClue),
        mark = key(Command::NextMark),
        safest = key(Command::ReadSafest),
    );
    if !is_practice {
        return always;
    }
    let in_practice =
        text!("key-introduction-practice", hint = key(Command::Hint), pause = key(Command::Pause));
    Text::sentences([always, in_practice])
}
