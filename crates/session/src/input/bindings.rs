//! The board's commands and the key that each has: the player's changes in, a key for every command out.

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
pub const BINDABLE: [(Command, &str, &str, &str); 23] = [
    (Command::Open, "open", "Open", " "),
    (Command::Flag, "flag", "Flag", "f"),
    (Command::Chord, "chord", "Chord", "c"),
    (Command::Hint, "hint", "Hint", "h"),
    (Command::Neighbours, "neighbours", "Read the neighbours", "a"),
    (Command::NextClue, "next_clue", "Next unfinished clue", "n"),
    (Command::Step(0, -1), "up", "Up", "arrowup"),
    (Command::Step(0, 1), "down", "Down", "arrowdown"),
    (Command::Step(-1, 0), "left", "Left", "arrowleft"),
    (Command::Step(1, 0), "right", "Right", "arrowright"),
    (Command::Restart, "restart", "New game", "r"),
    (Command::Zoom(0), "zoom_reset", "Reset the zoom", "0"),
    (Command::Zoom(1), "zoom_in", "Zoom in", "+"),
    (Command::Zoom(-1), "zoom_out", "Zoom out", "-"),
    (Command::Undo, "undo", "Undo", "u"),
    (Command::Pause, "pause", "Pause", "p"),
    (Command::Level(0), "level_1", "Beginner or Hex Easy", "1"),
    (Command::Level(1), "level_2", "Intermediate or Hex Medium", "2"),
    (Command::Level(2), "level_3", "Expert or Hex Hard", "3"),
    (Command::ReadRow, "read_row", "Read the row", "l"),
    (Command::ReadCounters, "read_counters", "Read mines and time", "t"),
    (Command::NextMark, "next_mark", "Jump to the hinted cell", "j"),
    (Command::ReadSafest, "read_safest", "Read the safest cells", "o"),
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
    let changed = BINDABLE.into_iter().zip(after).filter(|&((.., default), key)| key != default);
    changed.map(|((_, name, ..), key)| (name.to_owned(), key.to_owned())).collect()
}

/// A command's key as the player is told it, such as `Space` or `F`.
pub fn key_name(command: Command, rebound: &Rebound) -> String {
    let found = BINDABLE.into_iter().zip(keys(rebound)).find(|&((bound, ..), _)| bound == command);
    match found.map_or("", |(_, key)| key) {
        " " => "Space".to_owned(),
        key => key.trim_start_matches("arrow").to_ascii_uppercase(),
    }
}

/// What a screen reader is told as it comes to a board. `is_practice` adds the keys that only practice has.
pub fn introduction(rebound: &Rebound, is_practice: bool) -> String {
    let uses = [
        (Command::Open, "opens"),
        (Command::Flag, "flags"),
        (Command::Chord, "opens around a number"),
        (Command::Neighbours, "reads the neighbours"),
        (Command::ReadRow, "reads the row"),
        (Command::ReadCounters, "gives mines and time"),
        (Command::NextClue, "goes to the next clue"),
        (Command::NextMark, "jumps to the hinted cell"),
        (Command::ReadSafest, "lists the safest cells when Odds is on"),
    ];
    let in_practice =
        [(Command::Hint, "hints"), (Command::Pause, "pauses")].into_iter().filter(|_| is_practice);
    let sentences = uses.into_iter().chain(in_practice);
    sentences.fold("Arrows move.".to_owned(), |all, (command, does)| {
        format!("{all} {} {does}.", key_name(command, rebound))
    })
}
