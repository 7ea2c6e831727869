//! The tutorial's boards, and what it asks for on each. In the words, `{Open}`, `{open}`, `{Flag}` and
//! `{Chord}` stand for the verbs of the player's device.

use minesweeper_core::Action;

pub(super) struct TutorialBoard {
    /// The layout, where `*` is a mine.
    pub rows: &'static [&'static str],
    /// The cells that are opened before the player comes, with spaces between.
    pub opened: &'static str,
    /// With none, the player is on their own.
    pub tasks: &'static [Task],
    /// What is said once it is won.
    pub praise: &'static str,
}

pub(super) struct Task {
    pub words: &'static str,
    pub action: Action,
    /// The cells to do it to, in any order.
    pub cells: &'static str,
    /// The numbers to ring.
    pub highlighted: &'static str,
    /// The cells to mark as mines or as safe, whichever they are.
    pub given_away: &'static str,
}

pub(super) const FREE_PLAY_WORDS: &str = "Now clear this board by yourself. Look for a number that touches only as many \
    covered cells as it has mines, or one that has all its flags. Open and Flag, below, choose what a {open} does.";

pub(super) static TUTORIAL_BOARDS: [TutorialBoard; 4] = [
    TutorialBoard {
        rows: &["....", "....", "...*", "...."],
        opened: "",
        tasks: &[
            Task {
                words: "Mines hide under some of these covered cells. You win by opening all the others. {Open} the \
                    cell with the tick to open it.",
                action: Action::Open,
                cells: "A1",
                highlighted: "",
                given_away: "A1",
            },
            Task {
                words: "Blanks touch no mine, so they opened their neighbours. A number counts the mines at its \
                    sides and corners. The ringed 1 touches one covered cell: the mine. {Open} the other one.",
                action: Action::Open,
                cells: "D4",
                highlighted: "D2",
                given_away: "D3",
            },
        ],
        praise: "Every cell but the mine is open, so you have won. Opening a mine loses the game.",
    },
    TutorialBoard {
        rows: &["...*.", ".....", "....."],
        opened: "A3",
        tasks: &[
            Task {
                words: "The ringed 1 touches only one covered cell, so that is a mine. {Flag} that cell to put \
                    a flag on it, as a reminder.",
                action: Action::Flag,
                cells: "D1",
                highlighted: "C1",
                given_away: "D1",
            },
            Task {
                words: "This ringed 1 touches your flag, so its one mine is found. Its other covered cell must \
                    be safe: {open} it.",
                action: Action::Open,
                cells: "E1",
                highlighted: "E2",
                given_away: "",
            },
        ],
        praise: "That is the whole game: find a mine from one number, and use it to clear around another. \
            If a flag is wrong, {flag} it again to take it off.",
    },
    TutorialBoard {
        rows: &["..*..", "..*..", "....."],
        opened: "A3 C3",
        tasks: &[
            Task {
                words: "The ringed 2 touches two covered cells, so both are mines. {Flag} each to flag it.",
                action: Action::Flag,
                cells: "C1 C2",
                highlighted: "B1",
                given_away: "",
            },
            Task {
                words: "A shortcut: the ringed 1 has its flag, so the rest around it is safe. {Chord} the 1 \
                    itself to open it all at once.",
                action: Action::Chord,
                cells: "C3",
                highlighted: "C3",
                given_away: "",
            },
            Task {
                words: "That is called a chord. The ringed 2 has both its flags, so do it again: {chord} the 2.",
                action: Action::Chord,
                cells: "D2",
                highlighted: "D2",
                given_away: "",
            },
        ],
        praise: "A chord trusts your flags, so be sure of them first.",
    },
    TutorialBoard {
        rows: &["..*..", ".....", "*...*", ".....", ".....", ".*..."],
        opened: "E6",
        tasks: &[],
        praise: "You cleared it, and now you know the rules. In a real game the first cell is always safe.",
    },
];
