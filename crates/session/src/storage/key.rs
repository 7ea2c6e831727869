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
    /// The pointer's path in the game that this tab last finished.
    PointerPath,
    /// The pointer's path in an unfinished game, by that game's id.
    UnfinishedPath(&'a str),
    /// The games that have ended in this tab.
    Sitting,
    /// Where this tab left a page.
    PageState(&'a str),
    /// The id of the account whose data is on the screen. `boot.js` reads it too.
    Owner,
    /// The accounts that have data in this browser.
    Accounts,
    /// The owner whose history has yet to be moved to this one.
    Joining,
    /// How this owner's values stand with the server.
    Synced,
    /// The offer of sync has been taken or dismissed.
    SyncOffered,
    /// The recovery code that this tab has yet to see saved.
    NewCode,
    /// This owner's latest recovery code has not been saved. It holds nothing of the code.
    CodeUnsaved,
}

impl Key<'_> {
    /// Those that are the device's, whoever is signed in. Every other is an owner's.
    pub const OF_DEVICE: [Key<'static>; 5] =
        [Key::Owner, Key::Accounts, Key::FlagMode, Key::BoardView, Key::NewCode];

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
            Self::PointerPath => ("path", ""),
            Self::UnfinishedPath(id) => ("paths.", id),
            Self::Sitting => ("sitting", ""),
            Self::PageState(name) => ("page.", name),
            Self::Owner => ("owner", ""),
            Self::Accounts => ("accounts", ""),
            Self::Joining => ("joining", ""),
            Self::Synced => ("synced", ""),
            Self::SyncOffered => ("sync_offered", ""),
            Self::NewCode => ("new_code", ""),
            Self::CodeUnsaved => ("code_unsaved", ""),
        };
        urls::storage_prefix() + kind + name
    }
}
