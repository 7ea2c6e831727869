//! Every key under which the page stores something. They are stored names, so none can change.

use minesweeper_protocol::urls;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key<'a> {
    /// `boot.js` reads it too.
    Settings,
    /// The Open / Flag switch.
    FlagMode,
    /// The game that was last on a board: in any tab if shared, and otherwise in this one. `boot.js` reads it too.
    CurrentGame,
    /// One copy of a game in the library, by a random name.
    Game(&'a str),
    /// A game that waits for Progress, by the date, a dot and its id.
    EndedGame(&'a str),
    Bests,
    Course,
    /// The one that was last used in a race.
    Nickname,
    /// The board's zoom and scrolling.
    BoardView,
    /// The replay that this tab last opened from a file.
    ImportedReplay,
}

impl Key<'_> {
    pub fn text(self) -> String {
        let (kind, name) = match self {
            Self::Settings => ("settings", ""),
            Self::FlagMode => ("flag_mode", ""),
            Self::CurrentGame => ("game", ""),
            Self::Game(name) => ("games.", name),
            Self::EndedGame(name) => ("ended.", name),
            Self::Bests => ("bests", ""),
            Self::Course => ("course", ""),
            Self::Nickname => ("nickname", ""),
            Self::BoardView => ("view", ""),
            Self::ImportedReplay => ("replay", ""),
        };
        urls::storage_prefix() + kind + name
    }
}
